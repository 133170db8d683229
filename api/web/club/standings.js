// What the phone and the television both read from a tournament.
import { ERASED, shortName, toldApart } from "../game/names.js";

/** @import { TournamentStanding, TournamentView } from "../shared/api.js" */

/**
 * Each player's name, whole and short, with a number if another's looks the same.
 * @param {TournamentView} tournament
 * @returns {(playerId: string | null) => {whole: string, mark: string, short: string}}
 */
export function namesIn({ standings }) {
  // In this order a player's number does not change with their place.
  const players = [...standings].sort((a, b) => (a.player_id < b.player_id ? -1 : 1));
  const marks = toldApart(players.map(({ name }) => name));
  const names = new Map(
    players.map(({ player_id, name }, index) => {
      const mark = name === ERASED ? "" : marks[index].mark;
      const short = shortName(name);
      const whole = name === ERASED ? short : name.replace(/\p{Bidi_Control}/gu, "");
      return [player_id, { whole, mark, short: short + mark }];
    }),
  );
  return (playerId) => names.get(playerId ?? "") ?? { whole: "…", mark: "", short: "…" };
}

/** The first three places among those who stayed, each with all who share it. @param {TournamentView} tournament */
export function podiumOf({ standings }) {
  const scorers = standings.filter(({ points, status }) => points > 0 && status !== "removed");
  const placeOf = (/** @type {TournamentStanding} */ player) =>
    scorers.findIndex(({ place }) => place === player.place) + 1;
  return [1, 2, 3]
    .map((place) => ({ place, players: scorers.filter((player) => placeOf(player) === place) }))
    .filter(({ players }) => players.length > 0);
}

/** Whether another round is to come, so that joining or leaving still means something. @param {TournamentView} tournament */
export function hasRoundsLeft({ state, round, rounds }) {
  return state !== "finished" && round < rounds;
}

/** Those who will be paired in the next round. @param {TournamentView} tournament */
export function activeIn({ standings }) {
  return standings.filter(({ status }) => status === "playing");
}

/** Whether the next round waits for someone to join or rejoin. @param {TournamentView} tournament */
export function isShortOfPlayers(tournament) {
  const isIdle =
    tournament.state === "running" && tournament.pairings.every(({ finished }) => finished);
  return isIdle && hasRoundsLeft(tournament) && activeIn(tournament).length < 2;
}
