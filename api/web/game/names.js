// What cards, hands and players are called.
import { language, translator } from "../shared/i18n.js";

/** @import { CardCode, Value, View } from "../shared/api.js" */

/** @type {Record<string, import("../shared/i18n.js").Wording>} */
const PARTS = {
  A: { en: "ace", it: "asso" },
  F: { en: "jack", it: "fante" },
  C: { en: "knight", it: "cavallo" },
  R: { en: "king", it: "re" },
  b: { en: "batons", it: "bastoni" },
  c: { en: "cups", it: "coppe" },
  d: { en: "coins", it: "denari" },
  s: { en: "swords", it: "spade" },
};

const t = translator({
  card: { en: "{rank} of {suit}", it: "{rank} di {suit}" },
  the: { en: "the {card}", it: "il {card}" },
  theAce: { en: "the {card}", it: "l’{card}" },
  punti: { en: "{points} points", it: "{points} punti" },
  scala: { en: "a scala", it: "una scala" },
  tris: { en: "a tris", it: "un tris" },
  easy: { en: "Easy bot", it: "Bot facile" },
  medium: { en: "Medium bot", it: "Bot medio" },
  master: { en: "Master bot", it: "Bot maestro" },
});

const LONGEST_NAME = 16;

/** "asso di denari" @param {CardCode} card */
export function cardName(card) {
  const [rank, suit] = Array.from(card, (part) => PARTS[part]?.[language()] ?? part);
  return t("card", { rank, suit });
}

/** "the ace of coins and the 2 of cups" @param {CardCode[]} cards */
export function theCards(cards) {
  const named = cards.map((card) =>
    t(card[0] === "A" ? "theAce" : "the", { card: cardName(card) }),
  );
  return new Intl.ListFormat(language()).format(named);
}

/** @param {Value} value */
export function valueName({ kind, points }) {
  return t(kind, { points });
}

/** A name fit for a sentence: short, and unable to reorder the words around it. @param {string} name */
export function shortName(name) {
  const letters = Array.from(name.replace(/\p{Bidi_Control}/gu, ""));
  if (letters.length > LONGEST_NAME) letters.splice(LONGEST_NAME - 1, Infinity, "…");
  const short = letters.join("");
  return /[^\p{Script=Latin}\p{Script=Common}]/u.test(short) ? `\u2068${short}\u2069` : short;
}

/** @param {View} view @param {number} seat */
export function nameAt(view, seat) {
  return view.bot && seat === 1 ? botName(view.bot) : shortName(view.players[seat]?.name ?? "");
}

/** @param {NonNullable<View["bot"]>} level */
export function botName(level) {
  return t(level);
}
