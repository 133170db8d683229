/** @import { Event } from "../shared/api.js" */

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
