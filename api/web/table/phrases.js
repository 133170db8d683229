import { el, fill } from "../shared/dom.js";
import { language, translator } from "../shared/i18n.js";
import { openSheet } from "../shared/sheet.js";

const PHRASES = {
  hello: { en: "Hello!", it: "Ciao!" },
  good_luck: { en: "Good luck!", it: "In bocca al lupo!" },
  well_played: { en: "Well played!", it: "Bella giocata!" },
  ouch: { en: "Ouch!", it: "Ahia!" },
  your_turn: { en: "Your turn!", it: "Tocca a te!" },
  thanks: { en: "Thanks!", it: "Grazie!" },
  bye: { en: "Bye!", it: "A presto!" },
};
const t = translator(/** @type {Record<string, import("../shared/i18n.js").Wording>} */ (PHRASES));

const KNOCK = { en: "Knock, knock!", it: "Toc, toc!" };
const BUBBLE_MS = 2800;

/** A knock, for those who cannot hear it. */
export const knockText = () => KNOCK[language()];

/** Undefined for a phrase of a later release. @param {string} phrase */
export function phraseText(phrase) {
  return Object.hasOwn(PHRASES, phrase) ? t(phrase) : undefined;
}

/** @param {string} title @param {(phrase: string) => void} say */
export function offerPhrases(title, say) {
  const buttons = Object.keys(PHRASES).map((phrase) => {
    const onclick = () => {
      say(phrase);
      sheet.close();
    };
    return el("button", { class: "button", onclick }, t(phrase));
  });
  const sheet = openSheet(title, el("div", { class: "row" }, ...buttons));
}

/** @param {HTMLElement} bubble @param {string} text */
export function showBubble(bubble, text) {
  const words = document.createTextNode(text);
  fill(bubble, words);
  setTimeout(() => words.remove(), BUBBLE_MS);
}
