import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { livesName } from "./house-rules.js";

const MOST_HEARTS = 5;

/** @param {number} lives @param {number} atStart */
export function hearts(lives, atStart) {
  const count = Math.max(lives, atStart);
  const heart = (/** @type {boolean} */ full) =>
    el("span", { class: full ? "life" : "life spent" }, icon("heart"));
  const drawn =
    count > MOST_HEARTS
      ? [heart(lives > 0), String(lives)]
      : Array.from({ length: count }, (_, index) => heart(index < lives));
  return el("span", { class: "lives", role: "img", "aria-label": livesName(lives) }, ...drawn);
}
