import { el, fill } from "./dom.js";

/** A strip at the top of the page for refusals and other passing news. */
export class Notice {
  element = el("div", { class: "notice", role: "alert" });
  #timer = 0;

  /** @param {string | Node} text @param {{action?: Node, seconds?: number}} [options] */
  show(text, { action, seconds = 7 } = {}) {
    clearTimeout(this.#timer);
    fill(this.element, el("span", {}, text), action);
    if (seconds < Infinity) this.#timer = setTimeout(() => this.clear(), seconds * 1000);
  }

  clear() {
    fill(this.element);
  }
}
