// The house rules in the page's words. The form, the lobby and the table all follow from this list.
import { language } from "../shared/i18n.js";

/** @import { Rules } from "../shared/api.js" */
/** @import { Wording } from "../shared/i18n.js" */

/**
 * @template Value
 * @typedef {object} HouseRule
 * @property {Wording} label in the form
 * @property {Value} usual the server's default
 * @property {Value[]} values those on offer. Two make a checkbox, which is ticked for the second
 * @property {(value: Value) => Wording} [option] a value's name in the form's list
 * @property {(value: Value) => Wording} summary said of a table that does not play the usual way
 */

const DAY = 86_400;
const LONGEST_FAST_TURN = 600;
const RATED = { en: "Rated match", it: "Partita classificata" };

/** @type {{[Name in keyof Rules]: HouseRule<Rules[Name]>}} */
const RULES = {
  lives: {
    label: { en: "Lives", it: "Vite" },
    usual: 3,
    values: [1, 2, 3, 4, 5, 6, 7, 8, 9],
    summary: (lives) =>
      lives === 1 ? { en: "1 life", it: "1 vita" } : { en: `${lives} lives`, it: `${lives} vite` },
  },
  turn_seconds: {
    label: { en: "Time for a turn", it: "Tempo per turno" },
    usual: null,
    values: [null, 10, 20, 30, 60, 120, 300, 600, DAY],
    option(seconds) {
      if (seconds === null) return { en: "No limit", it: "Nessun limite" };
      if (seconds > LONGEST_FAST_TURN) return longTime(seconds);
      const time = seconds < 60 ? `${seconds} s` : `${seconds / 60} min`;
      return { en: time, it: time };
    },
    summary(seconds) {
      const short = { en: `${seconds} s`, it: `${seconds} s` };
      const { en, it } = seconds && seconds > LONGEST_FAST_TURN ? longTime(seconds) : short;
      return { en: `${en} a turn`, it: `${it} a turno` };
    },
  },
  knock: {
    label: { en: "A knock ends the hand at once", it: "La bussata chiude subito la mano" },
    usual: "last_turn",
    values: ["last_turn", "at_once"],
    summary: () => ({ en: "no turn after a knock", it: "nessun turno dopo la bussata" }),
  },
  dealer_looks: {
    label: { en: "The dealer looks before choosing", it: "Il banco guarda prima di scegliere" },
    usual: false,
    values: [false, true],
    summary: () => ({ en: "the dealer looks first", it: "il banco guarda prima" }),
  },
};

export const HOUSE_RULES = /** @type {[keyof Rules, HouseRule<any>][]} */ (Object.entries(RULES));

export const USUAL_RULES = /** @type {Rules} */ (
  Object.fromEntries(HOUSE_RULES.map(([name, { usual }]) => [name, usual]))
);

/** @param {Rules} rules */
export function areUsual(rules) {
  return HOUSE_RULES.every(([name, { usual }]) => rules[name] === usual);
}

/** Whether its players need not be there together. @param {Rules} rules */
export function isSlow({ turn_seconds }) {
  return turn_seconds !== null && turn_seconds > LONGEST_FAST_TURN;
}

/** "1 day", "1 day 12 hours" @param {number} seconds @returns {Wording} */
export function longTime(seconds) {
  const counts = Object.entries({
    day: Math.floor(seconds / DAY),
    hour: Math.floor((seconds % DAY) / 3600),
    minute: Math.floor((seconds % 3600) / 60),
    second: seconds % 60,
  }).filter(([, count]) => count > 0);
  const spelt = (/** @type {string} */ tongue) =>
    counts
      .map(([unit, n]) => n.toLocaleString(tongue, { style: "unit", unit, unitDisplay: "long" }))
      .join(" ");
  return { en: spelt("en"), it: spelt("it") };
}

/** @param {number} lives */
export function livesName(lives) {
  return RULES.lives.summary(lives)[language()];
}

/** The lives, and each house rule that is not the usual one. @param {Rules} rules */
export function rulesName(rules) {
  return HOUSE_RULES.filter(([name, { usual }]) => name === "lives" || rules[name] !== usual)
    .map(([name, { summary }]) => summary(rules[name])[language()])
    .join(" · ");
}

/** The same, after a word that the match is rated if it is. @param {{rules: Rules, rated?: boolean | null}} table */
export function termsName({ rules, rated }) {
  return rated ? `${RATED[language()]} · ${rulesName(rules)}` : rulesName(rules);
}
