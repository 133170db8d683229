// A move as a thing one could do, for hints and reviews.
import { language, translator } from "../shared/i18n.js";
import { isLastTurn } from "./history.js";
import { theCards } from "./names.js";

const t = translator({
  keep: { en: "keep the cards dealt", it: "tenere le proprie carte" },
  take: { en: "take the table’s cards", it: "prendere il piatto" },
  knock: { en: "knock", it: "bussare" },
  stand: { en: "keep the same cards", it: "stare così" },
  swap: { en: "swap {give} for {take}", it: "cambiare {give} con {take}" },
  swapAll: { en: "swap all three cards", it: "cambiare tutte e tre le carte" },
});

/** @typedef {{move: "keep" | "take" | "knock" | "stand" | "swap", give?: string[], take?: string[]}} Choice */

/**
 * On a last turn a knock closes nothing, and the table does not call it one.
 * @param {import("../shared/api.js").View} view @param {Choice} choice @returns {Choice}
 */
export function asSeenIn(view, choice) {
  return choice.move === "knock" && isLastTurn(view) ? { move: "stand" } : choice;
}

/** @param {Choice} choice */
export function choiceName({ move, give, take }) {
  if (give?.length === 3) return t("swapAll");
  return t(move, { give: theCards(give ?? []), take: theCards(take ?? []) });
}

/** @param {Choice} choice */
export function cardsOf({ give, take }) {
  return [...(give ?? []), ...(take ?? [])];
}

/** @param {number} chance from 0 to 1 */
export function percent(chance) {
  return chance.toLocaleString(language(), { style: "percent" });
}
