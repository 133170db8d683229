// Keeps a second tap from doing what nobody meant.
import { el } from "./dom.js";

/**
 * A handler that ignores a double tap, and any tap while it is still at work.
 * @param {() => unknown} act @returns {(event: Event) => Promise<void>}
 */
export function oneAtATime(act) {
  let isBusy = false;
  return async (event) => {
    if (isBusy || (event instanceof MouseEvent && event.detail > 1)) return;
    isBusy = true;
    try {
      await act();
    } finally {
      isBusy = false;
    }
  };
}

/** For a moment after an overlay comes or goes, taps land on nothing. @param {Element} parent */
export function absorbTaps(parent = document.body) {
  const cover = el("div", { class: "tap-cover" });
  cover.addEventListener("animationend", () => cover.remove());
  parent.append(cover);
}
