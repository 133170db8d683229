// All of a person's matches: the player's, which the server lists, and any held by a token alone.
import { isTimeout, wasClosed } from "../game/history.js";
import { isSlow, USUAL_RULES } from "../game/house-rules.js";
import { myMatches } from "../people/lists.js";
import { COOKIE, isNobody, whoAmI, whoAmINow } from "../people/me.js";
import { lookFrom } from "../seats/adoption.js";
import { isDismissed, mySeats } from "../seats/my-seats.js";
import { ignoreProblem, request } from "../shared/http.js";

/** @import { MySeat } from "../seats/my-seats.js" */
/** @import { Event, MyMatch, View } from "../shared/api.js" */

/**
 * @typedef {object} Details what only the room itself can tell
 * @property {boolean} [isUndealt]
 * @property {"closed" | "onTime" | "byResignation"} [ending]
 * @property {number} [deadline] of a slow match's turn, by this device's clock
 */
/** @typedef {MyMatch & Details & {token: string}} Match */
/** @typedef {{urgent: Match[], others: Match[], more: boolean}} Matches */

/** By room and moment. @type {Map<string, Details>} */
const knownDetails = new Map();
/** The views of finished rooms, asked for once a visit. @type {Map<string, View | undefined>} */
const lastViews = new Map();

/** @param {number} shown how many of those that are not urgent @returns {Promise<Matches>} */
export async function listMatches(shown) {
  const me = await whoAmI();
  const loose = mySeats().filter(
    ({ seat, standing }) => !me || standing?.owners?.[seat] !== me.player_id,
  );
  const [owned, held] = await Promise.all([
    me ? ownedMatches(shown) : { items: [], more: false },
    heldMatches(loose, shown),
  ]);
  // A seat may just have been adopted, and a match may move between two pages of the list.
  const once = new Map([...held, ...owned.items].map((match) => [idOf(match), match]));
  const all = [...once.values()]
    .filter(isListed)
    .sort((a, b) => Number(isOver(a)) - Number(isOver(b)) || b.changed_at - a.changed_at);
  const others = all.filter((match) => !needsMe(match));
  const [urgent, first] = await Promise.all(
    [all.filter(needsMe), others.slice(0, shown)].map((some) => Promise.all(some.map(detailed))),
  );
  return { urgent, others: [...first, ...others.slice(shown)], more: owned.more };
}

/** @param {Match} match */
export const idOf = ({ room_id, seat }) => `${room_id}-${seat}`;

/** @param {Pick<MyMatch, "state">} match */
export function isOver({ state }) {
  return ["won", "lost", "ended"].includes(state);
}

/** A bot does not mind waiting. @param {MyMatch} match */
function needsMe({ state, bot }) {
  return state === "invited" || (state === "your_turn" && !bot);
}

/** @param {MyMatch} match */
function isListed({ state, opponent, room_id }) {
  return state !== "ended" || (opponent !== null && !isDismissed(room_id));
}

/** @param {number} shown @returns {Promise<{items: Match[], more: boolean}>} */
async function ownedMatches(shown) {
  const isPastUrgent = (/** @type {MyMatch} */ match) =>
    !["your_turn", "invited"].includes(match.state) && isListed(match);
  try {
    const { items, more } = await myMatches((some) => some.filter(isPastUrgent).length > shown);
    return { items: items.map((match) => ({ ...match, token: COOKIE })), more };
  } catch (error) {
    if (!isNobody(error) || (await whoAmINow())) throw error;
    return { items: [], more: false };
  }
}

/** @param {MySeat[]} seats newest first @param {number} shown @returns {Promise<Match[]>} */
async function heldMatches(seats, shown) {
  const finished = seats.filter(({ standing }) => standing?.phase === "finished");
  const look = async (/** @type {MySeat} */ seat) => {
    const rank = finished.indexOf(seat);
    if (rank < 0) return lookFrom(seat);
    if (rank < shown && !lastViews.has(seat.room_id)) {
      lastViews.set(seat.room_id, await lookFrom(seat));
    }
    return lastViews.get(seat.room_id);
  };
  const views = await Promise.all(seats.map(look));
  const kept = new Set(mySeats().map(({ token }) => token));
  return seats.flatMap((seat, index) => (kept.has(seat.token) ? matchOf(seat, views[index]) : []));
}

/** @param {MySeat} held @param {View} [view] or else the match is as it was last seen @returns {Match} */
function matchOf(held, view) {
  const { room_id, seat, token, since, standing } = held;
  const lives = view?.players.map((player) => player.lives) ?? standing?.lives ?? [];
  const name = view?.players[1 - seat]?.name ?? standing?.names?.[1 - seat] ?? "…";
  return {
    room_id,
    seat,
    token,
    lives,
    opponent: lives.length > 1 ? { name, player_id: null } : null,
    state: stateOf(held, view),
    rules: view?.rules ?? USUAL_RULES,
    bot: (view ?? standing)?.bot ?? null,
    rematch_of: view?.rematch_of ?? null,
    rated: Boolean(view?.rated),
    tournament_id: view?.tournament_id ?? null,
    changed_at: since / 1000,
  };
}

/** @param {MySeat} held @param {View} [view] @returns {MyMatch["state"]} */
function stateOf({ seat, standing }, view) {
  const { phase, winner } = view ?? standing ?? { phase: "waiting" };
  if (phase === "waiting") return "waiting";
  if (phase === "finished") return winner === null ? "ended" : winner === seat ? "won" : "lost";
  return view?.actions.some((action) => action !== "resign") ? "your_turn" : "their_turn";
}

/** Asks the room only where the list leaves a doubt, and only once. @param {Match} match */
async function detailed(match) {
  const { room_id, state, lives, rules, changed_at } = match;
  const mayBeUndealt = state === "their_turn" && lives.every((left) => left === rules.lives);
  const isOnTheClock = state === "your_turn" && isSlow(rules);
  if (!(isOver(match) ? !lives.includes(0) : mayBeUndealt || isOnTheClock)) return match;
  const key = `${room_id} ${state} ${changed_at}`;
  const details = knownDetails.get(key) ?? (await detailsOf(room_id).catch(ignoreProblem)) ?? {};
  knownDetails.set(key, details);
  return { ...match, ...details };
}

/** @param {string} roomId @returns {Promise<Details>} */
async function detailsOf(roomId) {
  /** @type {View} */
  const { phase, hand_number, version, seconds_left } = await request("GET", `rooms/${roomId}`);
  const isUndealt = hand_number === 0;
  if (phase !== "finished") {
    return { isUndealt, deadline: seconds_left ? Date.now() + seconds_left * 1000 : undefined };
  }
  /** @type {{events: Event[]}} */
  const { events } = await request("GET", `rooms/${roomId}/events?after=${version - 1}`);
  const resignation = events.find(({ type }) => type === "resign");
  const byPlayer = resignation && (isTimeout(resignation) ? "onTime" : "byResignation");
  return { isUndealt, ending: wasClosed(events) ? "closed" : byPlayer };
}
