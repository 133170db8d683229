import { siteUrl } from "../shared/http.js";

export const clubLink = () => siteUrl("club");

/** @param {string} id */
export const playerLink = (id) => siteUrl(`p/${id}`);

/** @param {string} id */
export const tournamentLink = (id) => siteUrl(`c/${id}`);

/** @param {string} id */
export const televisionLink = (id) => siteUrl(`tv/${id}`);

/** @param {string} id */
export const standingsLink = (id) => siteUrl(`tournaments/${id}/standings.csv`);

/** The player or the tournament that this page's address names. */
export function idInAddress() {
  return location.pathname.split("/").findLast(Boolean) ?? "";
}
