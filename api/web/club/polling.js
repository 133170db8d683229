import { Problem } from "../shared/http.js";

const LASTING = ["no_such_tournament", "no_such_player", "not_found", "bad_token", "other_origin"];

/**
 * Asks now, and again after each pause while the page is in sight. Coming back to it asks at once.
 * @param {number} seconds
 * @param {() => Promise<boolean>} ask resolves to whether to go on
 * @param {(trouble: Problem) => void} [onTrouble] asking ends only if nothing can come of it
 * @returns {() => void} cuts the pause short
 */
export function poll(seconds, ask, onTrouble) {
  let [timer, isAsking, isOwed] = [0, false, false];

  async function run() {
    clearTimeout(timer);
    isOwed = isAsking;
    if (isAsking) return;
    isAsking = true;
    const pauses = await askOnce();
    isAsking = false;
    if (isOwed) run();
    // The spread keeps a room full of phones from asking in step.
    else if (pauses) timer = setTimeout(runInSight, pauses * seconds * (900 + 200 * Math.random()));
  }
  /** @returns {Promise<number>} how many pauses to wait, or 0 to stop */
  async function askOnce() {
    try {
      return Number(await ask());
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      onTrouble?.(error);
      return error.code === "too_fast" ? 2 : Number(!LASTING.includes(error.code));
    }
  }
  function runInSight() {
    if (!document.hidden) run();
  }

  document.addEventListener("visibilitychange", runInSight);
  addEventListener("online", runInSight);
  run();
  return run;
}
