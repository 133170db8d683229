import { el } from "../shared/dom.js";

/**
 * A line of the lobby or of my matches, all of it one link or button.
 * @param {"a" | "button"} tag @param {import("../shared/dom.js").Attributes} attributes
 * @param {{title: string, note: string, mark: string, kind: string}} text
 * @param {import("../shared/dom.js").Child} [tool] a button beside it
 */
export function entry(tag, attributes, { title, note, mark, kind }, tool) {
  const words = el("span", {}, el("b", {}, title), " ", el("small", {}, note));
  const badge = el("span", { class: `badge ${kind}` }, mark);
  return el("li", {}, el(tag, { class: "entry", ...attributes }, words, " ", badge), tool);
}
