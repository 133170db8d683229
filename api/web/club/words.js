// What more than one of the club's pages says.
import { language, translator } from "../shared/i18n.js";

/** @import { TournamentView } from "../shared/api.js" */

export const say = translator({
  you: { en: "you", it: "tu" },
  place: { en: "Place", it: "Posto" },
  player: { en: "Player", it: "Giocatore" },
  points: { en: "Points", it: "Punti" },
  tieBreak: { en: "Tie-break", it: "Spareggio" },
  standings: { en: "Standings", it: "Classifica" },
  finalStandings: { en: "Final standings", it: "Classifica finale" },
  rating: { en: "Rating", it: "Punteggio" },
  provisional: { en: "Provisional", it: "Provvisori" },
  provisionalMeans: {
    en: "The cards are mostly luck, so a rating is provisional until it has seen many matches, against several opponents.",
    it: "A carte conta molto la fortuna: un punteggio resta provvisorio finché non ha alle spalle molte partite, contro avversari diversi.",
  },
  open: { en: "Not started", it: "Da iniziare" },
  running: { en: "Under way", it: "In corso" },
  finished: { en: "Finished", it: "Concluso" },
  roundOf: { en: "Round {round} of {rounds}", it: "Turno {round} di {rounds}" },
  sitting_out: { en: "sitting out", it: "in pausa" },
  removed: { en: "out", it: "fuori" },
  bye: { en: "{name} has a bye", it: "{name} riposa" },
  andMore: { en: "and {count} more", it: "e altri {count}" },
  shortOfPlayers: {
    en: "The next round starts as soon as two players are in.",
    it: "Il prossimo turno comincia appena ci sono due giocatori.",
  },
  neverBegan: {
    en: "The tournament was ended before anyone had a point.",
    it: "Il torneo è stato chiuso prima che qualcuno facesse punti.",
  },
  toTable: { en: "Go to your table", it: "Vai al tuo tavolo" },
  tableReady: { en: "Your table is ready", it: "Il tuo tavolo è pronto" },
  back: { en: "Back to the tournament", it: "Torna al torneo" },
});

const UNITS = {
  points: { en: ["point", "points"], it: ["punto", "punti"] },
  players: { en: ["player", "players"], it: ["giocatore", "giocatori"] },
  rounds: { en: ["round", "rounds"], it: ["turno", "turni"] },
};

/** "3 points" @param {number} count @param {keyof typeof UNITS} unit */
export function counted(count, unit) {
  return `${count}\u00a0${UNITS[unit][language()][count === 1 ? 0 : 1]}`;
}

/** "2nd" @param {number} place */
export function ordinal(place) {
  if (language() === "it") return `${place}º`;
  /** @type {Record<string, string>} */
  const endings = { one: "st", two: "nd", few: "rd", other: "th" };
  return place + endings[new Intl.PluralRules("en", { type: "ordinal" }).select(place)];
}

/** "+12" @param {number} change */
export function signed(change) {
  return change < 0 ? `−${-change}` : `+${change}`;
}

/** How far a tournament has come. @param {TournamentView} tournament */
export function progressOf({ state, round, rounds }) {
  if (state === "running") return say("roundOf", { round: round || 1, rounds });
  return state === "open" ? counted(rounds, "rounds") : say("finished");
}
