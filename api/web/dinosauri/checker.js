// A student pastes what their program printed, and the server compares it as `bussa grade` does.

import { byId, el, fill } from "../shared/dom.js";
import { request } from "../shared/http.js";
import { inEachLanguage, language, translator } from "../shared/i18n.js";
import { explain } from "../shared/problems.js";

const t = translator({
  agrees: {
    en: "Your output agrees with the transcript.",
    it: "Il tuo output coincide con il resoconto.",
  },
  differs: { en: "{place}, line {line} differs.", it: "{place}, la riga {line} è diversa." },
  stops: { en: "{place}, your output ends.", it: "{place}, il tuo output finisce." },
  before: { en: "Before the first hand", it: "Prima della prima mano" },
  during: { en: "In hand {hand}", it: "Nella mano {hand}" },
  after: { en: "After the last hand", it: "Dopo l’ultima mano" },
  expected: { en: "Expected", it: "Atteso" },
  got: { en: "Got", it: "Ottenuto" },
  rule: { en: "Rule", it: "Regola" },
  nothing: { en: "nothing", it: "niente" },
});

// The server explains each rule in English.
const RULES_IN_ITALIAN = {
  wording: "Stampa le righe dell’esercizio, nel suo ordine e con le sue parole, e nessun’altra.",
  start: "Prima vengono i due punteggi, che partono da 0.",
  hands: "Le mani si contano da 1, e continuano finché ci sono carte.",
  deal: "Le carte di mazzo.txt si danno a turno, dall’alto, cominciando dal giocatore 1.",
  bigger_wins: "Rossa batte Verde e Gialla, e Verde batte Gialla.",
  tie: "Carte uguali pareggiano: nessuno fa punti, e restano in tavola.",
  points: "Chi vince la mano conta le due carte, una volta sola: Rossa 5, Verde 3, Gialla 1.",
  ties_taken: "Chi vince la mano conta anche le carte dei pareggi: Rossa 5, Verde 3, Gialla 1.",
  loser: "Il punteggio di chi perde la mano non cambia.",
  winner: "L’ultima riga nomina il giocatore con più punti, e quei punti.",
  left_on_table: "Vince chi ha più punti. Le carte rimaste in tavola non vanno a nessuno.",
  draw: "A parità di punti è pareggio: finisci con una riga che non nomini un vincitore.",
  end: "Dopo il risultato della partita non viene altro.",
};

/** Returns the function that names the deck to compare with. */
export function mountChecker() {
  const output = /** @type {HTMLTextAreaElement} */ (byId("output"));
  let deck = "";
  let view = () => /** @type {Node[]} */ ([]);

  /** @param {() => Node[]} next */
  function show(next = () => []) {
    view = next;
    fill(byId("verdict"), ...view());
  }

  output.oninput = () => show();
  byId("check").onsubmit = async (event) => {
    event.preventDefault();
    const json = { deck, output: output.value };
    const next = await request("POST", "dinosauri/compare", { json }).then(
      (reply) => () => verdict(reply.difference),
      (error) => () => [el("p", { class: "error" }, explain(error))],
    );
    if (json.deck !== deck || json.output !== output.value) return;
    show(next);
    byId("verdict").scrollIntoView({ block: "nearest" });
  };
  inEachLanguage(() => show(view));

  return (/** @type {string} */ playing) => {
    deck = playing;
    show();
  };
}

/** @param {import("./types.js").Difference | null} difference */
function verdict(difference) {
  if (!difference) return [el("p", { class: "agrees" }, t("agrees"))];
  const { hand, line, expected, got, rule, explanation } = difference;
  const place = hand ? t("during", { hand }) : t(hand === 0 ? "before" : "after");
  /** @param {string | null} text */
  const quoted = (text) => (text ? el("samp", { lang: "it" }, text) : t("nothing"));
  /** @param {"expected" | "got" | "rule"} term @param {Node | string} value */
  const entry = (term, value) => [el("dt", {}, t(term)), el("dd", {}, value)];
  return [
    el("p", { class: "error" }, line ? t("differs", { place, line }) : t("stops", { place })),
    el(
      "dl",
      {},
      ...entry("expected", quoted(expected)),
      ...entry("got", quoted(got)),
      ...entry("rule", language() === "it" ? RULES_IN_ITALIAN[rule] : explanation),
    ),
  ];
}
