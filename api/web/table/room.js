import { auditMatch } from "../fairness/audit.js";
import { Witness } from "../fairness/witness.js";
import { handOnTable, showdownOf } from "../game/history.js";
import { goToSeat } from "../seats/links.js";
import { rememberSeat } from "../seats/my-seats.js";
import { Problem, request } from "../shared/http.js";
import { Connection } from "./connection.js";
import { Scene } from "./scene.js";
import { Selection } from "./selection.js";

/** @import { Audit } from "../fairness/audit.js" */
/** @import { CardCode, Company, Event, Move, Seated, Step, View } from "../shared/api.js" */

/**
 * @typedef {object} Moment all that the page shows
 * @property {View} view
 * @property {Event[]} history the whole match
 * @property {Event[]} hand the part of it that lies on the table
 * @property {Audit[]} audits
 * @property {Selection} selection
 * @property {Company} [company]
 * @property {boolean} isBusy whether a move is on its way
 * @property {boolean} [isShowingDown] whether the cards are still being turned over
 */

const SHOWDOWN_MS = 900;

/** One visit to a room: takes in what the server says and what the player does. */
export class Room {
  /** @type {Moment | undefined} */
  #now;
  #roomId;
  #witness;
  #scene;
  #connection;

  /** @param {string} roomId @param {Seated | null} seat @param {import("./scene.js").Tools} tools */
  constructor(roomId, seat, tools) {
    this.seat = seat;
    this.#roomId = roomId;
    this.#witness = new Witness(roomId, seat?.seat ?? null);
    this.#scene = new Scene(this, tools);
    this.#connection = new Connection(roomId, seat?.token, {
      update: (update) => this.#update(update),
      clock: (secondsLeft) => this.#scene.clock.restart(secondsLeft),
      company: (company) => this.#change({ company }),
      said: (speaker, phrase) => this.#scene.showPhrase(speaker, phrase),
      trouble: (trouble) => this.#scene.notices.showTrouble(trouble),
      refused: (refusal) => this.#scene.notices.showRefusal(refusal),
    });
    document.addEventListener("languagechosen", () => this.#change({}));
  }

  /** @param {CardCode} card */
  pick(card) {
    if (!this.#now?.view.actions.includes("swap") || this.#now.isBusy) return;
    this.#now.selection.hint = undefined;
    this.#now.selection.toggle(card);
    this.#change({});
    this.#loadPreviews(this.#now.selection);
  }

  /** @param {Move} move */
  play(move) {
    const version = this.#now?.view.version;
    return this.#attempt(() => this.#connection.play({ ...move, version }));
  }

  async sayReady() {
    const view = this.#now?.view;
    if (!view) return;
    await this.#attempt(async () => {
      try {
        await this.#witness.sayReady(view, (move) => this.#connection.play(move));
      } catch (error) {
        // The same seat's other tab, or the clock, has said it first.
        if (!(error instanceof Problem) || this.#now?.view.version === view.version) throw error;
      }
    });
  }

  askForHint() {
    return this.#attempt(async () => this.#now?.selection.loadHint());
  }

  rematch() {
    const path = `rooms/${this.#roomId}/rematch`;
    const token = this.seat?.token;
    return this.#attempt(async () => {
      const seat = await request("POST", path, { token });
      rememberSeat({ ...seat, isRematch: true });
      goToSeat(seat);
    });
  }

  /** @param {string} phrase */
  say(phrase) {
    this.#connection.say(phrase);
  }

  /** @param {Step} update */
  #update({ events, view }) {
    const before = this.#now;
    const history = [...(before?.history ?? []), ...events];
    const isNew = view.version !== before?.view.version;
    this.#witness.see(view);
    if (this.seat) rememberSeat(this.seat, view);
    const isShowingDown = before && showdownOf(events) !== undefined;
    if (isShowingDown) setTimeout(() => this.#change({ isShowingDown: false }), SHOWDOWN_MS);
    this.#now = {
      isBusy: false,
      ...before,
      ...(isShowingDown && { isShowingDown }),
      view,
      history,
      hand: handOnTable(history),
      audits: before && !showdownOf(events) ? before.audits : auditMatch(history, this.#witness),
      selection: before && !isNew ? before.selection : new Selection(view, this.seat),
    };
    this.#scene.advance(this.#now, before ? events : []);
    this.#loadPreviews(this.#now.selection);
    const isFirstDealDue = view.hand_number === 0 && view.actions.includes("ready");
    if (isFirstDealDue && !this.#now.isBusy) this.sayReady();
  }

  /** @param {Selection} selection */
  async #loadPreviews(selection) {
    await selection.loadPreviews();
    if (selection.picked.length > 0) this.#change({});
  }

  /** @param {() => Promise<unknown>} act */
  async #attempt(act) {
    this.#change({ isBusy: true });
    try {
      await act();
    } catch (error) {
      this.#scene.notices.showRefusal(error);
    } finally {
      this.#change({ isBusy: false });
    }
  }

  /** @param {Partial<Moment>} change */
  #change(change) {
    if (!this.#now) return;
    this.#now = { ...this.#now, ...change };
    this.#scene.show(this.#now);
  }
}
