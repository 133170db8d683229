import { COOKIE, ensurePlayer, isNobody, keepsCookies, whoAmINow } from "../people/me.js";
import { ignoreProblem, Problem, request } from "../shared/http.js";
import { randomHex } from "../shared/random.js";
import { inBrowser } from "../shared/storage.js";

/** @import { Seated } from "../shared/api.js" */

/**
 * Asks for a seat as this browser's player, whom it makes if need be. Where there can be no player,
 * as with cookies blocked, the seat is an anonymous one.
 * @param {string} route @param {{name: string} & Record<string, unknown>} json
 * @returns {Promise<Seated>}
 */
export async function takeSeat(route, json) {
  const anonymously = () =>
    request("POST", route, { json }).catch((error) => {
      throw isNobody(error) ? new Problem({ code: "needs_player" }) : error;
    });
  if (!keepsCookies()) return anonymously();
  try {
    await ensurePlayer(json.name);
  } catch (error) {
    if (!(error instanceof Problem) || ["offline", "bad_request"].includes(error.code)) throw error;
    return anonymously();
  }
  try {
    const seat = await request("POST", route, { json, token: COOKIE });
    inBrowser.remove("name"); // the server has it now, and can erase it
    return seat;
  } catch (error) {
    if (!isNobody(error)) throw error;
    await whoAmINow().catch(ignoreProblem);
    return anonymously();
  }
}

/**
 * Takes the free seat. A table that you opened on another device gives you its own seat instead.
 * @param {string} roomId @param {string} name @returns {Promise<Seated>}
 */
export function join(roomId, name) {
  return takeSeat(`rooms/${roomId}/join`, repeatable(roomId, name)).catch((error) => {
    if (!(error instanceof Problem) || error.code !== "own_table") throw error;
    return { room_id: roomId, seat: 0, token: COOKIE };
  });
}

/**
 * Takes it for nobody, as a second person at the host's browser must.
 * @param {string} roomId @param {string} name @returns {Promise<Seated>}
 */
export function joinAnonymously(roomId, name) {
  return request("POST", `rooms/${roomId}/join`, { json: repeatable(roomId, name) });
}

/** Takes the seat that a challenge or a rematch keeps for you. @param {string} roomId @returns {Promise<Seated>} */
export function accept(roomId) {
  return request("POST", `rooms/${roomId}/join`, { json: {}, token: COOKIE });
}

/** The seat of a join whose reply never came, if there was one. @param {string} roomId */
export async function seatOfLostReply(roomId) {
  const asked = inBrowser.read(`join.${roomId}`);
  return asked ? joinAnonymously(roomId, asked.name).catch(() => null) : null;
}

/** The key is stored first, so that asking again gives the same seat. @param {string} roomId @param {string} name */
function repeatable(roomId, name) {
  const json = { name, key: inBrowser.read(`join.${roomId}`)?.key ?? randomHex() };
  inBrowser.write(`join.${roomId}`, json);
  return json;
}
