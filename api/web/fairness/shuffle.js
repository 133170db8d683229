// The published shuffle, repeated here so that the page need not take the server's word for it.
import { sha256 } from "./sha256.js";

/** @import { CardCode } from "../shared/api.js" */

const RANKS = "234567FCRA"; // lowest first
const DECK = [..."bcds"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/** @param {string} seed @param {string[]} entropy by seat @param {"draw" | "deal"} purpose */
export function shuffled(seed, [e0, e1], purpose) {
  const keyed = DECK.map((card) => sha256(`${seed}:${e0}:${e1}:${purpose}:${card}`) + card);
  return keyed.sort().map((key) => key.slice(-2));
}

/** The pairs drawn until their ranks differ, and who drew the higher card. @param {CardCode[]} deck */
export function drawForDealer(deck) {
  const pairs = [];
  for (let top = 0; top < deck.length; top += 2) {
    const pair = deck.slice(top, top + 2);
    const [first, second] = pair.map((card) => RANKS.indexOf(card[0]));
    pairs.push(pair);
    if (first !== second) return { pairs, dealer: first > second ? 0 : 1 };
  }
  return { pairs, dealer: 0 };
}
