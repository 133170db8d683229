import { request } from "../shared/http.js";
import { randomHex } from "../shared/random.js";
import { inBrowser } from "../shared/storage.js";

/** @import { Seated } from "../shared/api.js" */

/**
 * Takes the free seat. The key is stored first, so that asking again gives the same seat.
 * @param {string} roomId @param {string} name @returns {Promise<Seated>}
 */
export function join(roomId, name) {
  const json = { name, key: inBrowser.read(`join.${roomId}`)?.key ?? randomHex() };
  inBrowser.write(`join.${roomId}`, json);
  return request("POST", `rooms/${roomId}/join`, { json });
}

/** The seat of a join whose reply never came, if there was one. @param {string} roomId */
export async function seatOfLostReply(roomId) {
  const asked = inBrowser.read(`join.${roomId}`);
  return asked ? join(roomId, asked.name).catch(() => null) : null;
}
