import { areUsual, USUAL_RULES } from "../game/house-rules.js";

/** A rated match has the usual rules, with any clock. @param {import("../shared/api.js").Rules} rules */
export function canBeRated(rules) {
  return areUsual({ ...rules, turn_seconds: USUAL_RULES.turn_seconds });
}
