// The address holds the deck, a letter for each card. It is in the fragment, which has room for
// the largest deck: dinosauri#deck=VGRV&file=mazzo.txt

import { Problem } from "../shared/http.js";

/** @typedef {{file?: string | null, shuffled?: boolean}} Origin neither, for a typed list */

/** @type {Record<string, string>} */
const CARDS = { R: "Rossa", V: "Verde", G: "Gialla" };

/** @param {string[]} cards @param {Origin} origin */
export function putInAddress(cards, { file, shuffled }) {
  const fields = new URLSearchParams({ deck: cards.map((card) => card[0]).join("") });
  if (file) fields.set("file", file);
  if (shuffled) fields.set("shuffled", "1");
  history.replaceState(null, "", `#${fields}`);
}

/** @returns {{deck: Promise<string>, origin: Origin} | undefined} */
export function readAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const letters = fields.get("deck");
  if (letters === null) return undefined;
  const origin = { file: fields.get("file"), shuffled: fields.has("shuffled") };
  return { deck: spelledOut(letters.toUpperCase()), origin };
}

/** @param {string} letters */
async function spelledOut(letters) {
  if (!/^([RVG]{2})+$/.test(letters)) throw new Problem({ code: "bad_link" });
  return [...letters].map((letter) => CARDS[letter]).join("\n");
}
