// Checks a hand that has been shown against its seed, and against what this browser witnessed.
import { isAbsentReady, isTimeout, showdownOf, splitIntoHands } from "../game/history.js";
import { sha256 } from "./sha256.js";
import { drawForDealer, shuffled } from "./shuffle.js";

/** @import { CardCode, Event, ShowdownEvent } from "../shared/api.js" */
/** @import { Testimony, Witness } from "./witness.js" */

/**
 * @typedef {object} Audit
 * @property {number} hand
 * @property {ShowdownEvent} showdown
 * @property {"verified" | "witnessed" | "consistent" | "failed"} grade how much has been proved
 * @property {"you" | "other" | "one" | "both"} [away] whom the server readied. `one` is for a spectator
 * @property {"commitment" | "entropy" | "dealer" | "cards"} [fault]
 */

/**
 * @param {Event[]} events the match from its start @param {Witness} witness
 * @returns {Audit[]} one for each showdown
 */
export function auditMatch(events, witness) {
  const hands = splitIntoHands(events);
  return hands.flatMap((hand, index) => {
    const showdown = showdownOf(hand);
    if (!showdown) return [];
    const testimony = witness.of(index + 1);
    const fault = findFault(hand, hands[index - 1], showdown, testimony, witness.seat);
    const hasOurEntropy =
      witness.seat !== null && testimony.sent.includes(showdown.entropy[witness.seat]);
    const proved = testimony.beforeDeal ? (hasOurEntropy ? "verified" : "witnessed") : "consistent";
    const away = whoWasAway(hand, witness.seat);
    return [{ hand: index + 1, showdown, grade: fault ? "failed" : proved, away, fault }];
  });
}

/** @param {Event[]} hand @param {number | null} seat @returns {Audit["away"]} */
function whoWasAway(hand, seat) {
  const away = hand.filter((event) => event.type === "ready").filter(isAbsentReady);
  if (away.length === 0) return undefined;
  if (away.length > 1) return "both";
  if (seat === null) return "one";
  return away[0].seat === seat ? "you" : "other";
}

/**
 * @param {Event[]} hand @param {Event[] | undefined} previous @param {ShowdownEvent} showdown
 * @param {Testimony} testimony @param {number | null} seat @returns {Audit["fault"]}
 */
function findFault(hand, previous, showdown, testimony, seat) {
  const { seed, entropy } = showdown;
  const readies = hand.filter((event) => event.type === "ready");
  const commitments = [...testimony.commitments, ...readies.map((ready) => ready.commitment)];
  if (commitments.some((commitment) => commitment !== sha256(seed))) return "commitment";

  const announced = [0, 1].map((at) => readies.find((ready) => ready.seat === at));
  if (announced.some((ready, at) => ready?.entropy !== entropy[at])) return "entropy";
  const byServer = readies.filter((ready) => isTimeout(ready) || isAbsentReady(ready));
  if (byServer.some((ready) => ready.entropy)) return "entropy";
  if (seat !== null && testimony.accepted && testimony.accepted !== entropy[seat]) return "entropy";

  const dealer = dealerOf(hand);
  if (dealer === undefined || dealer !== rightfulDealer(hand, previous, showdown)) return "dealer";
  return cardsFollow(hand, shuffled(seed, entropy, "deal"), dealer) ? undefined : "cards";
}

/** @param {Event[]} hand */
function dealerOf(hand) {
  return hand.find((event) => event.type === "deal")?.dealer;
}

/**
 * Undefined if the draw that was shown is not the seed's.
 * @param {Event[]} hand @param {Event[] | undefined} previous @param {ShowdownEvent} showdown
 */
function rightfulDealer(hand, previous, { seed, entropy }) {
  if (previous) return dealerOf(previous) === 0 ? 1 : 0;
  const { pairs, dealer } = drawForDealer(shuffled(seed, entropy, "draw"));
  const shown = hand.find((event) => event.type === "draw");
  return String(shown?.cards) === String(pairs) && shown?.dealer === dealer ? dealer : undefined;
}

/**
 * Follows the nine cards from the deck to the showdown.
 * @param {Event[]} hand @param {CardCode[]} deck @param {number} dealer
 */
function cardsFollow(hand, deck, dealer) {
  const held = [deck.slice(0, 3), deck.slice(3, 6)];
  if (dealer === 0) held.reverse();
  let table = deck.slice(6, 8);

  for (const event of hand) {
    if (event.type === "keep") table = deck.slice(6, 9);
    if (event.type === "take") [table, held[dealer]] = [held[dealer], deck.slice(6, 9)];
    if (event.type === "swap") {
      const { seat, give, take } = event;
      if (!among(give, held[seat]) || !among(take, table)) return false;
      held[seat] = [...held[seat].filter((card) => !give.includes(card)), ...take];
      table = [...table.filter((card) => !take.includes(card)), ...give];
    }
    if ("table" in event) {
      if (!same(event.table, table)) return false;
      if (!event.cards.every((cards, seat) => among(cards, held[seat]))) return false;
    }
    if (event.type === "showdown") return held.every((cards, at) => same(event.cards[at], cards));
  }
  return false;
}

/** @param {(CardCode | null)[]} seen @param {CardCode[]} cards */
function among(seen, cards) {
  return seen.every((card) => card === null || cards.includes(card));
}

/** @param {CardCode[]} some @param {CardCode[]} others */
function same(some, others) {
  return String([...some].sort()) === String([...others].sort());
}
