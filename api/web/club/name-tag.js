import { el } from "../shared/dom.js";

/**
 * A name that gives way to an ellipsis, and keeps the number that tells it from another.
 * @param {{whole: string, mark?: string}} name
 */
export function nameTag({ whole, mark }) {
  return el("span", { class: "name-tag" }, el("bdi", {}, whole), mark);
}
