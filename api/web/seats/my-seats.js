// The seats that this browser holds. Each has a key of its own, so tabs never overwrite each other.
import { inBrowser } from "../shared/storage.js";

/** @import { Seated, View } from "../shared/api.js" */
/** @typedef {Pick<View, "phase" | "winner" | "bot"> & {names: string[], lives: number[]}} Standing */
/** @typedef {Seated & {since: number, isRematch?: boolean, standing?: Standing}} MySeat */

/** @param {Seated} seat */
const keyOf = ({ room_id, seat }) => `seat.${room_id}.${seat}`;

/** @param {string} [roomId] only those of one room @returns {MySeat[]} newest first */
export function mySeats(roomId) {
  return inBrowser
    .keys(roomId ? `seat.${roomId}.` : "seat.")
    .map((key) => inBrowser.read(key))
    .filter((seat) => typeof seat?.token === "string" && typeof seat.room_id === "string")
    .sort((a, b) => b.since - a.since);
}

/** @param {Seated & Partial<MySeat>} seat @param {View} [view] how its match stands */
export function rememberSeat(seat, view) {
  const known = { since: Date.now(), ...seat, ...inBrowser.read(keyOf(seat)), token: seat.token };
  inBrowser.write(keyOf(seat), view ? { ...known, standing: standingOf(view) } : known);
}

/** @param {Seated} seat */
export function forgetSeat(seat) {
  inBrowser.remove(keyOf(seat));
}

/** @param {View} view @returns {Standing} */
function standingOf({ phase, players, winner, bot }) {
  const names = players.map((player) => player.name);
  return { phase, names, lives: players.map((player) => player.lives), winner, bot };
}
