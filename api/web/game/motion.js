// The cards are already where they belong. Each one that changed is played in from where it was.
import { isRealKnock } from "./history.js";

/** @import { Event } from "../shared/api.js" */
/** @import { Board } from "./board.js" */
/** @import { Lying } from "./row.js" */

const EASING = "cubic-bezier(.25, .8, .3, 1)";

/** @param {Board} board @param {Lying[][]} before by row @param {Event[]} events */
export function animate(board, before, events) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  if (events.some((event) => event.type === "deal")) deal(board);
  else rearrange(board, before, events);
  for (const event of events) {
    if (isRealKnock(event)) shake(board.plate.element);
    if (event.type === "life_lost") shake(board.sides[event.seat].row.element, 900);
    if (event.type === "match_over" && event.winner !== null)
      cheer(board.rows[event.winner].places);
  }
}

/** @param {Board} board */
function deal(board) {
  const places = [0, 1, 2].flatMap((index) => board.rows.map((row) => row.places[index]));
  for (const [order, place] of places.entries()) fly(place, board.deck, order * 70);
}

/** @param {Board} board @param {Lying[][]} before @param {Event[]} events */
function rearrange(board, before, events) {
  const { rows } = board;
  const places = rows.flatMap((row) => row.places);
  const exchange = events.findLast((event) => event.type === "swap" || event.type === "take");
  const taker = exchange?.type === "take" ? rows[exchange.seat] : undefined;

  rows.forEach((row, rowIndex) => {
    row.cards.forEach((card, index) => {
      if (card === before[rowIndex][index] && row !== taker) return;
      const place = row.places[index];
      const lastSeenAt = card && places[before.flat().indexOf(card)];
      if (lastSeenAt) fly(place, lastSeenAt);
      else if (row === board.plate && exchange && "seat" in exchange)
        fly(place, rows[exchange.seat].places[index]);
      else if (row === board.plate || row === taker) fly(place, board.deck);
      else turnOver(place, index * 120);
    });
  });
}

/** @param {Element} place @param {Element} origin */
function fly(place, origin, delay = 0) {
  const from = origin.getBoundingClientRect();
  const to = place.getBoundingClientRect();
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  const start = `translate(${x}px, ${y}px) scale(${from.width / to.width}) rotate(-5deg)`;
  place.firstElementChild?.animate(
    {
      transform: [start, "none"],
      zIndex: [3, 3],
      opacity: delay ? [0, 1, 1, 1] : [1, 1],
      pointerEvents: ["none", "none"], // or it would catch taps on the places that it crosses
    },
    { duration: 620, delay, easing: EASING, fill: "backwards" },
  );
}

/** @param {Element} place @param {number} delay */
function turnOver(place, delay) {
  place.firstElementChild?.animate(
    { transform: ["perspective(30rem) rotateY(90deg)", "perspective(30rem) rotateY(0)"] },
    { duration: 420, delay, easing: EASING, fill: "backwards" },
  );
}

/** @param {Element[]} places */
function cheer(places) {
  for (const [index, place] of places.entries()) {
    const timing = {
      duration: 520,
      delay: 1200 + index * 130,
      iterations: 2,
      easing: "ease-in-out",
    };
    place.animate({ translate: ["0 0", "0 -12%", "0 0"] }, timing);
  }
}

/** @param {Element} element */
function shake(element, delay = 0) {
  element.animate({ translate: ["0 0", "0 4px", "0 0", "0 4px", "0 0"] }, { duration: 340, delay });
}
