// The server's refusals and warnings, in the reader's language.

import { el } from "../shared/dom.js";
import { Problem } from "../shared/http.js";
import { translator } from "../shared/i18n.js";
import { explain } from "../shared/problems.js";

const WORDS = {
  unknown_word: {
    en: "On line {line}, “{word}” is not a card. The cards are Rossa, Verde and Gialla.",
    it: "Alla riga {line}, «{word}» non è una carta. Le carte sono Rossa, Verde e Gialla.",
  },
  missing_cards: {
    en: "On line {line}, “{word}” is not a card, and a standard deck needs {cards} more. Correct the line, or start it with # if it is a title.",
    it: "Alla riga {line}, «{word}» non è una carta, e per un mazzo standard serve ancora: {cards}. Correggi la riga, o falla iniziare con # se è un titolo.",
  },
  near_miss: {
    en: "On line {line}, “{word}” is not a card. The closest is {suggestion}.",
    it: "Alla riga {line}, «{word}» non è una carta. La più simile è {suggestion}.",
  },
  stray_number: {
    en: "On line {line}, the number {word} might be a count. Write each card out, and number the rows 1, 2, 3… with no gap, or not at all.",
    it: "Alla riga {line}, il numero {word} potrebbe essere una quantità. Scrivi le carte una per una, e numera le righe 1, 2, 3… senza salti, o non numerarle.",
  },
  missing_number: {
    en: "Line {line} has no number, so those above might be counts. Number all the rows or none.",
    it: "La riga {line} non ha un numero, quindi quelli sopra potrebbero essere quantità. Numera tutte le righe o nessuna.",
  },
  odd_count: {
    en: "The number of cards, {count}, is odd, so two players cannot share them. Add a card or take one away.",
    it: "Il numero delle carte, {count}, è dispari: non si dividono in due. Aggiungine o togline una.",
  },
  skipped: {
    en: "Line {line} was skipped as a title.",
    it: "La riga {line} è stata saltata come titolo.",
  },
  no_cards: {
    en: "There are no cards here. Write one per line: Rossa, Verde or Gialla.",
    it: "Qui non ci sono carte. Scrivine una per riga: Rossa, Verde o Gialla.",
  },
  too_many_titles: {
    en: "There are no cards in the first {limit} lines of text.",
    it: "Nelle prime {limit} righe di testo non ci sono carte.",
  },
  too_many_cards: {
    en: "A deck may have at most {limit} cards.",
    it: "Un mazzo può avere al massimo {limit} carte.",
  },
  too_large: {
    en: "A deck file may take at most 1 MiB.",
    it: "Il file di un mazzo può pesare al massimo 1 MiB.",
  },
  not_text: {
    en: "This file is not plain text. Save the deck as .txt or .csv.",
    it: "Questo file non è testo semplice. Salva il mazzo come .txt o .csv.",
  },
  other_format: {
    en: "This file is in {format} format. Save the deck as .txt or .csv.",
    it: "Questo file è in formato {format}. Salva il mazzo come .txt o .csv.",
  },
  unreadable: { en: "That cannot be opened as a file.", it: "Non si riesce ad aprirlo come file." },
  bad_link: {
    en: "The deck in this link is damaged or cut short. Ask for the link again.",
    it: "Il mazzo in questo link è rovinato o incompleto. Fatti rimandare il link.",
  },
  several_files: { en: "Drop one file at a time.", it: "Trascina un file alla volta." },
  title_skipped: {
    en: "Skipped “{text}” on line {line} as a title.",
    it: "Alla riga {line}, «{text}» è stato saltato come titolo.",
  },
  not_standard: {
    en: "This deck has {Rossa} Rossa, {Verde} Verde and {Gialla} Gialla; the standard one has 10 of each.",
    it: "Questo mazzo ha {Rossa} Rossa, {Verde} Verde e {Gialla} Gialla; quello standard ne ha 10 per colore.",
  },
};
const t = translator(WORDS);

/** @param {import("./types.js").Warning} warning */
export const warningText = (warning) =>
  t(warning.code, warning.code === "not_standard" ? warning.counts : { ...warning });

/** The cause in words and, if it lies on one line, that line. @param {unknown} error */
export function refusalView(error) {
  const facts = error instanceof Problem ? error.fields : undefined;
  const key = facts && wordingFor(facts);
  const cards = Object.entries(facts?.missing ?? {}).map(([card, count]) => `${count} ${card}`);
  const cause = key in WORDS ? t(key, { ...facts, cards: cards.join(", ") }) : explain(error);
  const skipped = facts?.skipped?.length ? ` ${t("skipped", { line: facts.skipped.at(-1) })}` : "";
  const message = el("p", { class: "error" }, cause + skipped);
  if (!facts?.excerpt) return [message];
  const [before, after] = facts.excerpt;
  const number = el("span", { class: "line-number" }, String(facts.line));
  const text = el("code", {}, before, el("mark", {}, facts.word), after);
  return [message, el("p", { class: "faulty-line" }, number, text)];
}

/** @param {Record<string, any>} facts */
function wordingFor(facts) {
  if (facts.format) return "other_format";
  if (facts.missing) return "missing_cards";
  return facts.near_miss ? "near_miss" : (facts.reason ?? facts.code);
}
