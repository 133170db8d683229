import { botMark } from "../game/bot-mark.js";
import { el, fill } from "../shared/dom.js";

/** @import { Attributes, Child } from "../shared/dom.js" */

/**
 * A line of the lobby or of my matches, all of it one link or button.
 * @param {"a" | "button"} tag @param {Attributes} attributes
 * @param {{title: string, note: string, mark: string, kind: string, isBot?: boolean}} text
 * @param {Child} [tool] a button beside it
 */
export function entry(tag, attributes, { title, note, mark, kind, isBot }, tool) {
  const badge = el("span", { class: `badge ${kind}` }, mark);
  const words = caption(title, note, isBot);
  return el("li", {}, el(tag, { class: "entry", ...attributes }, words, " ", badge), tool);
}

/** @param {string} title @param {string} note @param {boolean} [isBot] */
export function caption(title, note, isBot) {
  const heading = el("b", {}, title);
  return el(
    "span",
    { class: "caption" },
    isBot && botMark(),
    " ",
    heading,
    " ",
    el("small", {}, note),
  );
}

/**
 * Replaces a list. The focus stays with the element of the same id.
 * @param {HTMLElement} list @param {...Child} children
 */
export function redraw(list, ...children) {
  const focused = list.querySelector(":focus")?.id;
  fill(list, ...children);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}
