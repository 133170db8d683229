// The coach's review, and its decisions in words.
import { asSeenIn, choiceName, percent } from "../game/advice.js";
import { nameAt } from "../game/names.js";
import { translator } from "../shared/i18n.js";
import { WORDS } from "./words.js";

/** @import { DecisionReview as Decision } from "../shared/api.js" */

const t = translator(WORDS);

/** Anything less is within the coach's own error. @param {Decision} decision */
export function wasCostly(decision) {
  return decision.cost >= 0.02;
}

/** @param {Decision} decision @param {import("../shared/api.js").View} view as it was made in */
export function judgement(decision, view) {
  const { seat, played, chance, best, best_chance } = decision;
  const name = nameAt(view, seat);
  const chose = t(seat === view.seat ? "choseYou" : "chose", {
    name,
    choice: choiceName(asSeenIn(view, played)),
    chance: percent(chance),
  });
  const better = t("better", {
    choice: choiceName(asSeenIn(view, best)),
    chance: percent(best_chance),
  });
  return `${chose} ${wasCostly(decision) ? better : t("wasBest")}`;
}
