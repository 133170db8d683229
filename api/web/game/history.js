/** @import { Event, View } from "../shared/api.js" */

export const MOST_TURNS = 100; // in one hand

/**
 * A match's events hand by hand. Each hand runs from its first `ready` to the lives it cost.
 * @param {Event[]} events
 */
export function splitIntoHands(events) {
  /** @type {Event[][]} */
  const hands = [[]];
  for (const event of events) {
    if (event.type === "ready" && showdownOf(hands[hands.length - 1])) hands.push([]);
    hands[hands.length - 1].push(event);
  }
  return hands;
}

/** The events of the hand whose cards lie on the table. @param {Event[]} events */
export function handOnTable(events) {
  const isDealt = (/** @type {Event[]} */ hand) => hand.some(({ type }) => type === "deal");
  return splitIntoHands(events).findLast(isDealt) ?? [];
}

/** @param {Event[]} hand */
export function showdownOf(hand) {
  return hand.find((event) => event.type === "showdown");
}

/** Whether the clock made this move. @param {Event} event */
export function isTimeout(event) {
  return "timeout" in event;
}

/** Whether the server said ready for a player who was away from a slow match. @param {Event} event */
export function isAbsentReady(event) {
  return event.type === "ready" && "absent" in event;
}

/** Whether the host or an organiser ended the match. @param {Event[]} events */
export function wasClosed(events) {
  return events.some((event) => event.type === "match_over" && "closed" in event);
}

/** @param {Pick<View, "phase" | "winner" | "tournament_id"> & {hand_number?: number}} view */
export function isCalledOff({ phase, winner, hand_number, tournament_id }) {
  return phase === "finished" && winner === null && hand_number === 0 && !tournament_id;
}

/** Whether the hand ends after the turn that is due, whatever is played. @param {View} view */
export function isLastTurn(view) {
  return view.closed_by !== null || view.turns_played === MOST_TURNS - 1;
}

/**
 * A match's events with two marks, which only what came before can tell: `last` on a turn that
 * was bound to end its hand, and `hundredth` if that was for want of turns.
 * @param {Event[]} history @returns {Event[]}
 */
export function markLastTurns(history) {
  let [isClosed, turns] = [false, 0];
  return history.map((event) => {
    if (event.type === "keep" || event.type === "take")
      [isClosed, turns] = [event.type === "take", 0];
    if (event.type !== "swap" && event.type !== "knock") return event;
    turns += 1;
    if (isClosed) return { ...event, last: true };
    isClosed = event.type !== "swap" || event.give.length === 3;
    return turns === MOST_TURNS ? { ...event, last: true, hundredth: true } : event;
  });
}

/** On a last turn the same move only keeps the cards. @param {Event} event */
export function isRealKnock(event) {
  return event.type === "knock" && !("last" in event);
}
