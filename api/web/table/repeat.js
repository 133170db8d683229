import { ignoreProblem } from "../shared/http.js";

const PAUSE_MS = 1500;

/**
 * Asks the server something again and again, for news that the room's socket does not carry.
 * @param {() => boolean} isWanted @param {() => Promise<unknown>} ask
 */
export async function repeatWhile(isWanted, ask) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    if (!isWanted()) return;
    await ask().catch(ignoreProblem);
  }
}
