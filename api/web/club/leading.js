// Taking a phone to its table. A tab is taken to each table once, so the back button is no trap.
import { tableLink } from "../seats/links.js";
import { inTab } from "../shared/storage.js";

/** @param {string} roomId */
export function hasBeenAt(roomId) {
  return inTab.read(`been.${roomId}`) === true;
}

/** @param {string} roomId @returns {boolean} whether the tab will remember */
export function noteBeingAt(roomId) {
  return inTab.write(`been.${roomId}`, true);
}

/** @param {string} roomId @param {{keepThisPage: boolean}} options in the tab's history */
export function leadTo(roomId, { keepThisPage }) {
  if (noteBeingAt(roomId) && keepThisPage) location.assign(tableLink(roomId));
  else location.replace(tableLink(roomId));
}
