import { byId, el } from "../shared/dom.js";

const KEPT = 12;

/** Has a screen reader say something, after whatever it is saying. @param {string} text */
export function announce(text) {
  const log = byId("announcements");
  if (text) log.append(el("p", {}, text));
  if (log.childElementCount > KEPT) log.firstElementChild?.remove();
}

export function clearAnnouncements() {
  byId("announcements").replaceChildren();
}
