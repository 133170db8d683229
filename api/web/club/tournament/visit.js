import { COOKIE, isNobody, whoAmI, whoAmINow } from "../../people/me.js";
import { request } from "../../shared/http.js";
import { stayAwake } from "../awake.js";
import { hasBeenAt, leadTo } from "../leading.js";
import { poll } from "../polling.js";
import { getPlace, getTables, getTournament, PLACE_SECONDS } from "../requests.js";

/** @import { Problem } from "../../shared/http.js" */
/** @import { MyPlace, TournamentView } from "../../shared/api.js" */

/**
 * @typedef {object} Moment all that the page shows
 * @property {TournamentView} tournament which may lag behind `place`
 * @property {import("../../people/me.js").Me | null} me
 * @property {MyPlace} [place] unless this browser is nobody
 */

// A bar has one address, and so one rate limit. This much of it goes on whole tournaments.
const FETCHES_A_SECOND = 8;

/** One visit to a tournament: keeps up with it, and takes the phone to its table. */
export class Visit {
  /** @type {TournamentView | undefined} */
  #tournament;
  #fetchedAt = -Infinity;
  #id;
  #onMoment;
  #askNow;

  /** @param {string} id @param {(moment: Moment) => void} onMoment @param {(trouble: Problem) => void} onTrouble */
  constructor(id, onMoment, onTrouble) {
    this.#id = id;
    this.#onMoment = onMoment;
    this.#askNow = poll(PLACE_SECONDS, () => this.#ask(), onTrouble);
  }

  /**
   * @param {"join" | "leave" | "start" | "joining" | "remove" | "settle" | "end"} route
   * @param {object} [json]
   */
  async post(route, json) {
    try {
      await request("POST", `tournaments/${this.#id}/${route}`, { json, token: COOKIE });
    } finally {
      // After a refusal too, which most often means that the page is behind.
      this.#fetchedAt = -Infinity;
      this.#askNow();
    }
  }

  async #ask() {
    const place = await this.#place();
    if (place?.room_id && !hasBeenAt(place.room_id)) {
      leadTo(place.room_id, { keepThisPage: true });
      return true;
    }
    if (!this.#tournament || (await this.#isWorthFetching(this.#tournament, place))) {
      this.#tournament = await getTournament(this.#id);
      this.#fetchedAt = performance.now();
    }
    const { state, pairings } = this.#tournament;
    const isOver = state === "finished" && pairings.every(({ finished }) => finished);
    stayAwake(!isOver && place?.status === "playing");
    this.#onMoment({ tournament: this.#tournament, me: await whoAmI(), place });
    return !isOver;
  }

  async #place() {
    if (!(await whoAmI())) return undefined;
    try {
      return await getPlace(this.#id);
    } catch (error) {
      if (!isNobody(error)) throw error;
      await whoAmINow();
      return undefined;
    }
  }

  /** @param {TournamentView} known @param {MyPlace} [place] */
  async #isWorthFetching(known, place) {
    const age = (performance.now() - this.#fetchedAt) / 1000;
    const isDue = age >= known.standings.length / FETCHES_A_SECOND;
    if (!place) return isDue && (await getTables(this.#id)).version !== known.version;
    const isUrgent = place.organiser || place.state !== known.state || place.round !== known.round;
    return place.version !== known.version && (isDue || isUrgent);
  }
}
