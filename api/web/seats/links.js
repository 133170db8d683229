// The ways to a table. A token travels only in a fragment, which never reaches the server.
import { siteUrl } from "../shared/http.js";
import { inTab } from "../shared/storage.js";
import { rememberSeat } from "./my-seats.js";

/** @import { Seated } from "../shared/api.js" */

/** @param {string} roomId */
export const tableLink = (roomId) => siteUrl(`t/${roomId}`);

/** @param {string} roomId */
export const watchLink = (roomId) => `${tableLink(roomId)}#watch`;

/** @param {string} roomId */
export const replayLink = (roomId) => siteUrl(`replay/${roomId}`);

/** @param {Seated} seat */
export const seatLink = ({ room_id, token }) => `${tableLink(room_id)}#seat=${token}`;

/** The room that this page's address names. */
export function roomInAddress() {
  return location.pathname.split("/").findLast(Boolean) ?? "";
}

/** Takes this tab to a seat, keeping the token out of its history if it can. @param {Seated} seat */
export function goToSeat(seat) {
  rememberSeat(seat);
  const handedOver = inTab.write(`arriving.${seat.room_id}`, seat.token);
  location.assign(handedOver ? tableLink(seat.room_id) : seatLink(seat));
}

/**
 * The token that this tab came with, or had before a reload. Null for one that came to watch.
 * @param {string} roomId @returns {string | null | undefined}
 */
export function tokenOfTab(roomId) {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const handedOver = inTab.read(`arriving.${roomId}`);
  inTab.remove(`arriving.${roomId}`);
  if (fragment.has("watch")) return null;
  return fragment.get("seat") ?? handedOver ?? history.state?.token;
}

/**
 * Ties a token to this tab, and leaves an address that is safe to pass on.
 * @param {string | null | undefined} token
 */
export function keepInTab(token) {
  history.replaceState({ token }, "", location.pathname);
}
