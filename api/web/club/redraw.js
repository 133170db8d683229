import { el } from "../shared/dom.js";

/**
 * Fills an element, for a page that changes by itself under a reader's finger. If nothing differs
 * nothing is touched, and otherwise the focus stays on the control with the same `id`.
 * @param {Element} parent @param {...import("../shared/dom.js").Child} children
 */
export function redraw(parent, ...children) {
  const draft = el("div", {}, ...children);
  if (draft.innerHTML === parent.innerHTML) return;
  const focused = parent.querySelector(":focus")?.id;
  parent.replaceChildren(...draft.childNodes);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}
