import { request } from "../../shared/http.js";

/** @import { Ladder, RatedPlayer } from "../../shared/api.js" */

export const LINES_A_PAGE = 50;

/** @param {number} page @returns {Promise<Ladder>} */
export const getLadder = (page) => request("GET", `ladder?page=${page}`);

/**
 * The page that a player is on. The server counts no ranks, which would cost more as the ladder
 * grows, so this doubles and then halves its way there.
 * @param {RatedPlayer} player
 */
export async function pageOf(player) {
  const holds = (/** @type {Ladder} */ { players }) =>
    players.some(({ player_id }) => player_id === player.player_id);
  let [above, notAbove] = [0, Infinity];
  while (notAbove - above > 1) {
    const page = notAbove === Infinity ? above * 2 || 1 : Math.floor((above + notAbove) / 2);
    const ladder = await getLadder(page);
    if (holds(ladder)) return page;
    if (ladder.more && compare(ladder.players[LINES_A_PAGE - 1], player) > 0) above = page;
    else notAbove = page;
  }
  // Equal ratings may run over several pages.
  for (let page = notAbove; ; page++) {
    const ladder = await getLadder(page);
    if (holds(ladder) || !ladder.more) return page;
    if (compare(ladder.players[LINES_A_PAGE - 1], player) < 0) return page;
  }
}

/** Positive if `a` stands above `b`. @param {RatedPlayer} a @param {RatedPlayer} b */
function compare(a, b) {
  return Number(b.provisional) - Number(a.provisional) || a.rating - b.rating;
}
