import { ignoreProblem, request } from "../shared/http.js";

/** @import { Claim, View } from "../shared/api.js" */

/**
 * @typedef {object} Countdown to when the win may be claimed
 * @property {number} seat who may claim it
 * @property {number} seconds
 * @property {boolean} isNear whether a third of the wait has gone, so that it is no mere pause
 */

const FIRST_TICK = 2; // most moves come sooner, and cost no request
const TICKS_BETWEEN_ASKING = 15; // an outage stops the server's count

/** Follows how long a match with no clock has stood still. */
export class ClaimCountdown {
  #timer = 0;
  #onTick;

  /** @param {(countdown: Countdown | undefined) => void} onTick */
  constructor(onTick) {
    this.#onTick = onTick;
  }

  /** @param {View} view */
  restart({ room_id, version, phase, hand_number, rules, bot }) {
    clearInterval(this.#timer);
    this.#timer = 0;
    if (phase === "finished" || hand_number === 0 || rules.turn_seconds || bot) return;
    /** @type {Claim | undefined} */
    let claim;
    let [ticks, askedAt] = [0, 0];
    const timer = setInterval(async () => {
      if (++ticks % TICKS_BETWEEN_ASKING === FIRST_TICK) {
        claim = await request("GET", `rooms/${room_id}/claim`).catch(ignoreProblem);
        askedAt = performance.now();
      }
      if (timer !== this.#timer) return;
      if (claim?.version !== version || claim.seat === null || claim.seconds_left === null) {
        return this.#onTick(undefined);
      }
      const seconds = Math.max(0, claim.seconds_left - (performance.now() - askedAt) / 1000);
      const isNear = seconds <= (claim.seconds_allowed * 2) / 3;
      this.#onTick({ seat: claim.seat, seconds: Math.ceil(seconds), isNear });
    }, 1000);
    this.#timer = timer;
  }
}
