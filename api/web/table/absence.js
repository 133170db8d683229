// Who is there, and what follows from that.
import { isSlow } from "../game/house-rules.js";

/** @import { Moment } from "./room.js" */

/**
 * By seat; undefined while it is not known. Whoever offers a rematch waits at the next table.
 * @param {Moment} moment @returns {(boolean | undefined)[]}
 */
export function presentAt({ company, isMakerWaiting }) {
  const offer = company?.rematch;
  if (!company || offer?.accepted) return [];
  return company.present.map(
    (isHere, seat) => isHere || (seat === offer?.offered_by && isMakerWaiting),
  );
}

/** Whether a player who leaves may soon lose for it. @param {Moment} moment */
export function isHurried({ view, isAmongFriends }) {
  if (view.rules.turn_seconds !== null) return !isSlow(view.rules);
  return view.public || (Boolean(view.rematch_of) && !isAmongFriends);
}

/**
 * Whether the page should now ask for the first deal, which it does for its player. A `ready`
 * cannot be taken back, so where leaving may lose the match, the host says it only with the guest
 * there, and the guest only after the host.
 * @param {Moment} moment
 */
export function isFirstDealDue(moment) {
  const { view, company } = moment;
  if (view.seat === null || view.hand_number > 0 || !view.actions.includes("ready")) return false;
  if (view.tournament_id) return false; // there it takes a tap
  if (!isHurried(moment)) return true;
  const isOtherReady = view.players[1 - view.seat].ready;
  return !document.hidden && (isOtherReady || (view.seat === 0 && company?.present[1] === true));
}

/** The seat that the first deal has to wait for, if any. @param {Moment} moment */
export function awaitedForDeal({ view, company, isStalled }) {
  if (view.phase !== "ready" || view.hand_number > 0) return undefined;
  const unready = [0, 1].filter((seat) => seat !== view.seat && !view.players[seat].ready);
  const absent = unready.find((seat) => company?.present[seat] === false);
  return absent ?? (isStalled ? unready[0] : undefined);
}

/** Whether the match waits for a person who may be a long time coming. @param {Moment} moment */
export function isLongWait(moment) {
  const { view, company } = moment;
  if (view.seat === null || view.bot || view.phase === "finished") return false;
  if (view.tournament_id && !isSlow(view.rules)) return false;
  if (view.hand_number === 0) return awaitedForDeal(moment) !== undefined;
  const isAwaited = view.actions.some((action) => action !== "resign");
  return !isAwaited && (isSlow(view.rules) || company?.present[1 - view.seat] === false);
}
