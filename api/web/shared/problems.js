import { Problem } from "./http.js";
import { translator } from "./i18n.js";

const WORDS = {
  offline: {
    en: "The server cannot be reached. Check your connection and try again.",
    it: "Il server non risponde. Controlla la connessione e riprova.",
  },
  unavailable: {
    en: "The server is busy or restarting. Try again in a moment.",
    it: "Il server è occupato o si sta riavviando. Riprova tra un attimo.",
  },
  too_fast: {
    en: "That was too much at once. Wait a moment and try again.",
    it: "Troppe richieste in una volta. Aspetta un attimo e riprova.",
  },
  too_large: { en: "That is too large to send.", it: "È troppo grande da inviare." },
  bad_request: {
    en: "The server could not accept that. Check what you typed.",
    it: "Il server ha rifiutato la richiesta. Controlla quello che hai scritto.",
  },
  bad_token: {
    en: "That seat link does not fit this table.",
    it: "Quel link non vale per un posto a questo tavolo.",
  },
  no_such_room: {
    en: "There is no such table. The link may be cut short, or nobody came and it was cleared.",
    it: "Questo tavolo non esiste. Forse il link è incompleto, oppure non è venuto nessuno e il tavolo è stato tolto.",
  },
  room_full: { en: "Both seats are taken.", it: "I due posti sono già occupati." },
  stale_version: {
    en: "The table changed before your move arrived. Look again.",
    it: "Il tavolo è cambiato prima che arrivasse la tua mossa. Guarda di nuovo.",
  },
  illegal_move: { en: "That move is not open to you now.", it: "Ora non puoi fare questa mossa." },
  not_finished: { en: "This match is not over yet.", it: "Questa partita non è ancora finita." },
  too_long: {
    en: "This match is too long to review.",
    it: "Questa partita è troppo lunga da analizzare.",
  },
  no_hint: { en: "There is nothing to decide now.", it: "Ora non c’è niente da decidere." },
  too_early: {
    en: "It is too early to claim the win.",
    it: "È ancora presto per chiedere la vittoria.",
  },
  too_late: {
    en: "The cards have been dealt, so the table can no longer be called off.",
    it: "Le carte sono già state date: il tavolo non si può più annullare.",
  },
  not_stored: {
    en: "The server could not save that, so nothing has changed. Tell whoever runs this site.",
    it: "Il server non è riuscito a salvare, quindi non è cambiato nulla. Avvisa chi gestisce il sito.",
  },
  damaged_match: {
    en: "This match is damaged on the server, and cannot be opened. Tell whoever runs this site.",
    it: "Questa partita è danneggiata sul server e non si può aprire. Avvisa chi gestisce il sito.",
  },
  needs_player: {
    en: "A rated match has to know who you are, and this browser keeps no cookie to tell it.",
    it: "Una partita classificata deve sapere chi sei, ma questo browser non conserva il cookie che serve.",
  },
  own_table: {
    en: "This is your own table, and you cannot take both seats.",
    it: "Questo tavolo è tuo, e non puoi occupare entrambi i posti.",
  },
  cannot_challenge: {
    en: "You cannot invite this player to a match now.",
    it: "Ora non puoi invitare questa persona a giocare.",
  },
  other_origin: {
    en: "The server does not recognise the address of this page. Tell whoever runs this site.",
    it: "Il server non riconosce l’indirizzo di questa pagina. Avvisa chi gestisce il sito.",
  },
  signed_in: {
    en: "This browser is already another player. Reload the page.",
    it: "Questo browser è già di un altro giocatore. Ricarica la pagina.",
  },
  bad_code: {
    en: "That code is mistyped, used or too old. Check it, or make a new one on your other device.",
    it: "Il codice è sbagliato, già usato o scaduto. Controllalo, o creane uno nuovo sull’altro dispositivo.",
  },
  no_such_player: {
    en: "There is no such player. They may have erased themselves.",
    it: "Questo giocatore non esiste. Forse ha cancellato il suo profilo.",
  },
  too_many: {
    en: "You have reached the limit for these. Remove one, and try again.",
    it: "Hai raggiunto il limite. Togline uno e riprova.",
  },
  unknown: { en: "Something went wrong. Try again.", it: "Qualcosa è andato storto. Riprova." },
};
const t = translator(WORDS);

/** A refusal in plain words. Any other error is a bug, and is thrown on. @param {unknown} error */
export function explain(error) {
  if (!(error instanceof Problem)) throw error;
  return t(error.code in WORDS ? /** @type {keyof typeof WORDS} */ (error.code) : "unknown");
}
