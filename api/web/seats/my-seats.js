// The seats that this browser holds. Each has a key of its own, so tabs never overwrite each other.
import { isCalledOff, isTimeout } from "../game/history.js";
import { inBrowser } from "../shared/storage.js";

/** @import { Event, Seated, View } from "../shared/api.js" */
/** @typedef {{hand_number?: number, endedOnTime?: boolean}} Later what the first release did not keep */
/** @typedef {Pick<View, "phase" | "winner" | "bot"> & {names: string[], lives: number[]} & Later} Standing */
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

/**
 * @param {Seated} seat @param {View} [view] how its match stands
 * @param {Event[]} [events] the latest, which tell how it ended
 */
export function rememberSeat(seat, view, events) {
  const stored = inBrowser.read(keyOf(seat));
  // A table that was called off stays only as news, for a player who had an opponent at it.
  if (view && isCalledOff(view) && (!stored || view.players.length < 2)) return forgetSeat(seat);
  const known = { since: Date.now(), ...seat, ...stored, token: seat.token };
  const news = view && { isRematch: Boolean(view.rematch_of), standing: standingOf(view, events) };
  inBrowser.write(keyOf(seat), { ...known, ...news });
}

/** @param {Seated} seat */
export function forgetSeat(seat) {
  inBrowser.remove(keyOf(seat));
}

/** @param {View} view @param {Event[]} [events] @returns {Standing} */
function standingOf({ phase, players, winner, bot, hand_number }, events) {
  return {
    phase,
    names: players.map((player) => player.name),
    lives: players.map((player) => player.lives),
    winner,
    bot,
    hand_number,
    endedOnTime: events?.some((event) => event.type === "resign" && isTimeout(event)),
  };
}
