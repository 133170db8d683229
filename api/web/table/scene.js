import { sealName } from "../fairness/seal.js";
import { Board } from "../game/board.js";
import { showdownOf } from "../game/history.js";
import { nameAt } from "../game/names.js";
import { narrate } from "../game/narration.js";
import { byId, el, fill } from "../shared/dom.js";
import { Actions } from "./actions.js";
import { announce } from "./announce.js";
import { Clock } from "./clock.js";
import { Corners } from "./corners.js";
import { Invitation } from "./invitation.js";
import { listenForKeys } from "./keys.js";
import { menuName, openMenu } from "./menu.js";
import { Notepad } from "./notepad.js";
import { Notices } from "./notices.js";
import { knockText, phraseText, showBubble } from "./phrases.js";
import { titleOf } from "./status.js";
import { StatusLine } from "./status-line.js";

/** @import { Event } from "../shared/api.js" */
/** @import { Moment, Room } from "./room.js" */
/** @typedef {{sound: import("./sound.js").Sound, menu: HTMLButtonElement}} Tools in the header */

/** Everything that is seen and heard at the table. */
export class Scene {
  notices = new Notices();
  #status = new StatusLine();
  #notepad = new Notepad();
  #invitation = new Invitation();
  /** @type {Moment | undefined} */
  #shown;
  #tools;
  #board;
  #actions;
  #corners;
  #table;

  /** @param {Room} room @param {Tools} tools */
  constructor(room, tools) {
    this.#tools = tools;
    this.#board = new Board(
      room.seat?.seat ?? 0,
      room.seat ? (card) => room.pick(card) : undefined,
    );
    this.clock = new Clock(this.#board);
    this.#actions = new Actions(room);
    this.#corners = new Corners(room, this.notices);
    this.#board.element.append(this.#corners.element);
    const stage = el(
      "div",
      { class: "stage" },
      this.#board.element,
      this.#status.element,
      this.#actions.element,
    );
    this.#table = el("div", { class: "table" }, stage, this.#notepad.element);
    listenForKeys(stage, this.#board, () => this.#shown?.selection.isSwap && this.#actions.focus());
    tools.menu.onclick = () => this.#shown && openMenu(this.#shown, room.seat);
  }

  /** Moves on to a new view, acting out the events that led to it. @param {Moment} moment @param {Event[]} events */
  advance(moment, events) {
    const { view, audits } = moment;
    const part = view.phase === "waiting" ? this.#invitation.element : this.#table;
    const isEntering = !part.isConnected;
    if (isEntering) fill(byId("scene"), part);
    if (view.phase !== "waiting") {
      this.#board.lay(view, events);
      this.clock.set(view);
    }
    announce(narrate(events, view));
    if (showdownOf(events)) {
      announce(sealName(audits[audits.length - 1]));
      for (const { bubble } of this.#board.sides) fill(bubble); // it would hide the lost life
    }
    const knock = events.find((event) => event.type === "knock");
    if (knock?.type === "knock" && view.turn !== null)
      showBubble(this.#board.sides[knock.seat].bubble, knockText());
    this.#tools.sound.play(events, view);
    this.show(moment);
    if (isEntering && part === this.#table) this.#board.focus();
  }

  /** @param {Moment} moment */
  show(moment) {
    const { view, hand, selection, company, isBusy } = moment;
    const { menu } = this.#tools;
    this.#shown = moment;
    document.title = titleOf(view);
    menu.hidden = false;
    menu.ariaLabel = menu.title = menuName();
    if (view.phase === "waiting") return this.#invitation.show(view);

    this.#board.mark(view, {
      showdown: showdownOf(hand),
      picked: selection.picked,
      pickable: view.actions.includes("swap") && !isBusy,
      preview: selection.preview,
      present: company?.rematch ? undefined : company?.present, // they wait at the next table
    });
    this.#status.show(moment);
    this.#actions.show(moment);
    this.#corners.show(moment);
    this.#notepad.show(moment);
  }

  /** @param {number} seat @param {string} phrase */
  showPhrase(seat, phrase) {
    const text = phraseText(phrase);
    if (!text || !this.#shown) return;
    showBubble(this.#board.sides[seat].bubble, text);
    announce(`${nameAt(this.#shown.view, seat)}: ${text}`);
  }
}
