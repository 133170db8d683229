// An audit's result as a small mark, which opens to say just what was proved.
import { el } from "../shared/dom.js";
import { translator } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { openSheet } from "../shared/sheet.js";
import { sha256 } from "./sha256.js";

/** @import { Audit } from "./audit.js" */

const t = translator({
  verified: { en: "Shuffle verified", it: "Mescolata verificata" },
  witnessed: { en: "Shuffle matches its seal", it: "Mescolata conforme al sigillo" },
  consistent: { en: "Shuffle matches the record", it: "Mescolata conforme al registro" },
  failed: { en: "Shuffle check failed", it: "Verifica della mescolata fallita" },
  verifiedMeans: {
    en: "The server sealed its seed before this browser added randomness of its own. Your browser has repeated the shuffle from both and found the same cards. Nobody chose them, not even the server.",
    it: "Il server ha sigillato il suo numero segreto prima che questo browser aggiungesse un proprio numero casuale. Partendo dai due numeri, il browser ha rimescolato il mazzo e ha ottenuto le stesse carte. Nessuno le ha scelte, nemmeno il server.",
  },
  witnessedMeans: {
    en: "The cards follow from the seed that this browser saw sealed before the deal. None of its own randomness went in (you were watching or away, or the clock or another device said ready), so it cannot prove that nobody chose them.",
    it: "Le carte derivano dal numero segreto che questo browser ha visto sigillare prima della distribuzione. Il browser però non ha aggiunto un proprio numero casuale (stavi guardando, non c’eri, era scaduto il tempo o hai chiesto le carte da un altro dispositivo), quindi non può dimostrare che nessuno le abbia scelte.",
  },
  consistentMeans: {
    en: "The cards follow from the seed in the server’s record. This browser was not there before the deal, so it cannot prove that the seed was sealed in time.",
    it: "Le carte derivano dal numero segreto registrato dal server. Questo browser è arrivato dopo la distribuzione, quindi non può dimostrare che quel numero fosse già sigillato.",
  },
  failedMeans: {
    en: "Do not trust this hand: {fault}.",
    it: "Non fidarti di questa mano: {fault}.",
  },
  withoutYou: { en: "{mark}, made without you", it: "{mark}, fatta senza di te" },
  serverAlone: { en: "{mark}, by the server alone", it: "{mark}, del solo server" },
  youAway: {
    en: "You were away, so the server said ready for you and added nothing in your name. Only your opponent’s browser can prove that nobody chose these cards.",
    it: "Non c’eri, quindi il server ha chiesto le carte per te senza aggiungere nulla a tuo nome. Solo il browser del tuo avversario può dimostrare che nessuno le abbia scelte.",
  },
  otherAway: {
    en: "Your opponent was away, so the server said ready for them and added nothing in their name.",
    it: "Il tuo avversario non c’era, quindi il server ha chiesto le carte al suo posto senza aggiungere nulla a suo nome.",
  },
  oneAway: {
    en: "One player was away, so the server said ready for them and added nothing in their name.",
    it: "Un giocatore non c’era, quindi il server ha chiesto le carte al suo posto senza aggiungere nulla a suo nome.",
  },
  unmixed: {
    en: "The server said ready for whoever was away, and neither player added any randomness. So it could have chosen these cards with its seed, and nobody can prove that it did not.",
    it: "Il server ha chiesto le carte per chi non c’era, e nessuno dei due giocatori ha aggiunto un numero casuale. Avrebbe quindi potuto scegliere le carte con il suo numero segreto, e nessuno può dimostrare il contrario.",
  },
  commitment: {
    en: "the seed is not the one that was sealed",
    it: "il numero segreto non è quello sigillato",
  },
  entropy: {
    en: "a player’s randomness was changed",
    it: "il numero casuale di un giocatore è stato alterato",
  },
  dealer: { en: "the draw or the dealer is wrong", it: "l’alzata o il banco non tornano" },
  cards: {
    en: "the cards are not those of the shuffle",
    it: "le carte non sono quelle del mazzo mescolato",
  },
  seed: { en: "Seed", it: "Numero segreto (seed)" },
  seal: { en: "Its SHA-256, the seal", it: "Il suo SHA-256, il sigillo" },
  added: { en: "The players’ randomness", it: "I numeri casuali dei giocatori" },
});

/** @param {Audit} audit */
export function sealName(audit) {
  const mark = t(audit.grade);
  const absence = absenceIn(audit);
  if (absence === "unmixed") return t("serverAlone", { mark });
  return absence === "youAway" ? t("withoutYou", { mark }) : mark;
}

/** What it means for the proof that someone was away. @param {Audit} audit */
function absenceIn({ away, fault, showdown }) {
  if (!away || fault) return undefined;
  if (away === "both" || showdown.entropy.every((entropy) => !entropy)) return "unmixed";
  return /** @type {const} */ (`${away}Away`);
}

/** @param {Audit} audit */
export function seal(audit) {
  return el(
    "button",
    { class: `seal ${audit.grade}`, onclick: () => explainAudit(audit) },
    icon(audit.fault ? "warning" : "check"),
    sealName(audit),
  );
}

/** @param {Audit} audit */
function explainAudit(audit) {
  const { grade, fault, showdown } = audit;
  const absence = absenceIn(audit);
  const facts = [
    [t("seed"), showdown.seed],
    [t("seal"), sha256(showdown.seed)],
    [t("added"), showdown.entropy.map((entropy) => entropy || "–").join(" : ")],
  ];
  const terms = facts.flatMap(([term, fact]) => [el("dt", {}, term), el("dd", {}, fact)]);
  openSheet(
    t(grade),
    el("p", {}, t(`${grade}Means`, { fault: fault ? t(fault) : "" })),
    absence && el("p", {}, t(absence)),
    el("dl", { class: "proof" }, ...terms),
  );
}
