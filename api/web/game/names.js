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
// A flag, or a character with all that is attached to it. Firefox 115 has no Intl.Segmenter.
const LETTER = /\p{RI}{2}|.(?:\p{M}|\p{Emoji_Modifier}|[\u{e0020}-\u{e007f}]|\u200d.?)*/gsu;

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
  const letters = [...(name.replace(/\p{Bidi_Control}/gu, "").match(LETTER) ?? [])];
  if (letters.length > LONGEST_NAME) letters.splice(LONGEST_NAME - 1, Infinity, "…");
  const short = letters.join("");
  return /[^\p{Script=Latin}\p{Script=Common}]/u.test(short) ? `\u2068${short}\u2069` : short;
}

/**
 * Each name shortened, and a mark to put after it, which is a number if another looks the same.
 * @param {string[]} names
 */
export function toldApart(names) {
  const short = names.map(shortName);
  const looks = short.map((name) =>
    name
      .normalize("NFKC")
      .replace(/[\p{Default_Ignorable_Code_Point}\s]/gu, "")
      .toLowerCase(),
  );
  return short.map((name, index) => {
    const alike = [...looks.keys()].filter((other) => looks[other] === looks[index]);
    return { name, mark: alike.length > 1 ? `\u00a0(${alike.indexOf(index) + 1})` : "" };
  });
}

/** @param {View} view @param {number} seat */
export function markedNameAt({ players, bot }, seat) {
  const names = players.map(({ name }, index) => (bot && index === 1 ? botName(bot) : name));
  return toldApart(names)[seat] ?? { name: "", mark: "" };
}

/** @param {View} view @param {number} seat */
export function nameAt(view, seat) {
  const { name, mark } = markedNameAt(view, seat);
  return name + mark;
}

/** @param {NonNullable<View["bot"]>} level */
export function botName(level) {
  return t(level);
}
