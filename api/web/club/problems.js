import { el } from "../shared/dom.js";
import { Problem } from "../shared/http.js";
import { translator } from "../shared/i18n.js";
import { explain } from "../shared/problems.js";
import { clubLink } from "./links.js";

// At a table, too_early and too_late mean something else.
const WORDS = {
  no_such_tournament: {
    en: "There is no such tournament. The link may be cut short.",
    it: "Questo torneo non esiste. Forse il link è incompleto.",
  },
  not_organiser: {
    en: "Only the organiser can do that.",
    it: "Può farlo solo chi organizza il torneo.",
  },
  joining_closed: {
    en: "Joining is closed. The organiser can open it again.",
    it: "Le iscrizioni sono chiuse. Chi organizza può riaprirle.",
  },
  removed: {
    en: "The organiser has removed you from this tournament.",
    it: "Chi organizza ti ha escluso da questo torneo.",
  },
  tournament_full: {
    en: "This tournament is full: it has 256 players.",
    it: "Il torneo è al completo: ha 256 giocatori.",
  },
  too_early: {
    en: "It takes two players to start.",
    it: "Per cominciare servono due giocatori.",
  },
  too_late: {
    en: "It is too late for that: the tournament has moved on.",
    it: "Troppo tardi: il torneo è già andato avanti.",
  },
  bad_token: {
    en: "This browser has been signed out, or does not keep cookies.",
    it: "Questo browser è stato scollegato, oppure non conserva i cookie.",
  },
  bad_request: {
    en: "A name takes 1 to 40 characters that can be seen. Try typing it again.",
    it: "Un nome ha da 1 a 40 caratteri visibili. Prova a riscriverlo.",
  },
};
const refusal = translator(WORDS);

const t = translator({
  club: { en: "Go to the club", it: "Vai al circolo" },
  retrying: {
    en: "The server cannot be reached. Trying again…",
    it: "Il server non risponde. Riprovo…",
  },
});

/** A refusal in plain words. Any other error is a bug, and is thrown on. @param {unknown} error */
export function explainInClub(error) {
  return error instanceof Problem && error.code in WORDS
    ? refusal(/** @type {keyof typeof WORDS} */ (error.code))
    : explain(error);
}

/** For a page that asks again by itself. @param {Problem} trouble */
export function explainTrouble(trouble) {
  return trouble.isPassing ? t("retrying") : explainInClub(trouble);
}

/** Stands in for a page that has had no answer yet. @param {Problem} trouble */
export function troublePanel(trouble) {
  return el(
    "div",
    { class: "panel stack refusal" },
    el("h1", {}, "Bussa"),
    el("p", { role: "alert" }, explainTrouble(trouble)),
    !trouble.isPassing && el("a", { class: "button primary", href: clubLink() }, t("club")),
  );
}
