// What the two players are called. The tab remembers their names; the server never has them.

import { byId } from "../shared/dom.js";
import { inEachLanguage } from "../shared/i18n.js";
import { inTab } from "../shared/storage.js";
import { t } from "./words.js";

/** @typedef {import("./types.js").Player} Player */

export const PLAYERS = /** @type {const} */ ([1, 2]);

/** @param {Player} player */
const field = (player) => /** @type {HTMLInputElement} */ (byId(`name-${player}`));

/** As a label, or at the start of a sentence. @param {Player} n */
export const nameOf = (n) => field(n).value.trim() || t("player", { n });

/** Within a sentence. @param {Player} n */
export const mentionOf = (n) => field(n).value.trim() || t("thePlayer", { n });

/** @param {() => void} onChange */
export function mountNames(onChange) {
  for (const n of PLAYERS) {
    field(n).value = inTab.read(`dinosauri.name.${n}`) ?? "";
    field(n).oninput = () => {
      inTab.write(`dinosauri.name.${n}`, field(n).value);
      onChange();
    };
    inEachLanguage(() => {
      byId(`name-${n}-label`).textContent = t("player", { n });
    });
  }
}
