// A game is watched in steps: 0 is the deal, then one for each hand, then the result.

import { mentionOf, nameOf, PLAYERS } from "./players.js";
import { t } from "./words.js";

/** @typedef {import("./types.js").Game} Game */
/** @typedef {ReturnType<typeof momentOf>} Moment */

/** @param {Game} game */
export const lastStep = (game) => game.hands.length + 1;

/** @param {Game} game */
export const deckOf = (game) => game.hands.flatMap((hand) => hand.cards);

/**
 * What there is to see at a step.
 * @param {Game} game @param {number} step
 * @param {import("./types.js").Player} [turned] who has already turned a card of the next hand
 */
export function momentOf(game, step, turned) {
  const played = game.hands.slice(0, step);
  const isOver = step === lastStep(game);
  const hand = isOver || turned ? undefined : played.at(-1);
  const scores = played.at(-1)?.scores ?? [0, 0];
  const before = played.at(-2)?.scores ?? [0, 0];
  // The ties that a hand's winner has just taken, or those that still wait for one.
  const upToTies = hand?.winner ? played.slice(0, -1) : played;
  const ties = upToTies.slice(upToTies.findLastIndex((earlier) => earlier.winner) + 1);
  return {
    game,
    played,
    isOver,
    hand,
    turned,
    faceUp: hand?.cards ?? PLAYERS.map((n) => n === turned && game.hands[step].cards[n - 1]),
    scores,
    winner: isOver ? game.winner : (hand?.winner ?? null),
    taken: hand?.winner ? scores[hand.winner - 1] - before[hand.winner - 1] : 0,
    pile: ties.flatMap((tie) => tie.cards),
    onTable: played.at(-1)?.on_table ?? 0,
  };
}

/** @param {Moment} moment @param {boolean} byHand */
export function sentence({ game, hand, turned, faceUp, isOver, scores, taken, onTable }, byHand) {
  if (isOver) {
    const [high, low] = [Math.max(...scores), Math.min(...scores)];
    const result = game.winner
      ? t("wins", { name: nameOf(game.winner), player: mentionOf(game.winner), high, low })
      : t("draw", { high });
    return onTable ? `${result} ${t("leftOver", { n: onTable })}` : result;
  }
  if (turned) {
    const other = mentionOf(turned === 1 ? 2 : 1);
    return t("turned", { name: nameOf(turned), card: String(faceUp[turned - 1]), other });
  }
  if (!hand) return t(byHand ? "tapToTurn" : "dealt", { n: 2 * game.hands.length });
  if (!hand.winner) return t("tie", { card: hand.cards[0], n: onTable });
  const [big, small] = [hand.cards[hand.winner - 1], hand.cards[2 - hand.winner]];
  return t("beats", { big, small, player: mentionOf(hand.winner), n: taken });
}

/** What the eye takes in beside the sentence. @param {Moment} moment */
export function spokenAside({ game, played, scores, taken }) {
  if (taken) return t("standing", { one: scores[0], two: scores[1] });
  return played.length === 0 && game.warning_details.length ? t("seeWarnings") : "";
}
