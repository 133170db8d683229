// The player's own lists, which the server gives 50 at a time.
import { request } from "../shared/http.js";
import { COOKIE } from "./me.js";

/** @import { Rules, View } from "../shared/api.js" */

/**
 * @typedef {object} MyMatch
 * @property {string} room_id
 * @property {number} seat
 * @property {{name: string, player_id: string | null} | null} opponent
 * @property {"your_turn" | "invited" | "their_turn" | "waiting" | "won" | "lost" | "ended"} state
 * @property {number[]} lives
 * @property {Rules} rules
 * @property {View["bot"]} bot
 * @property {string | null} rematch_of
 * @property {number} changed_at
 */
/** @typedef {{player_id: string, name: string, wins: number, losses: number, blocked: boolean}} Opponent */

const MOST_PAGES = 40;

/**
 * @param {(matches: MyMatch[]) => boolean} isEnough
 * @returns {Promise<{items: MyMatch[], more: boolean}>}
 */
export const myMatches = (isEnough) => firstPages("matches", isEnough);

/**
 * @param {(opponents: Opponent[]) => boolean} isEnough
 * @returns {Promise<{items: Opponent[], more: boolean}>}
 */
export const myOpponents = (isEnough) => firstPages("opponents", isEnough);

/** @param {string} playerId @param {boolean} isBlocked */
export function setBlocked(playerId, isBlocked) {
  return request(isBlocked ? "PUT" : "DELETE", `me/blocks/${playerId}`, { token: COOKIE });
}

/** @param {string} list @param {(items: any[]) => boolean} isEnough */
async function firstPages(list, isEnough) {
  const items = [];
  for (let page = 1; ; page++) {
    const reply = await request("GET", `me/${list}?page=${page}`, { token: COOKIE });
    items.push(...reply[list]);
    if (!reply.more || isEnough(items) || page === MOST_PAGES) return { items, more: reply.more };
  }
}
