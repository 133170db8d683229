import { cardsOf } from "../game/advice.js";
import { request } from "../shared/http.js";

/** @import { Choice } from "../game/advice.js" */
/** @import { CardCode, Seated, Value, View } from "../shared/api.js" */
/** @import { Hint } from "../shared/api.js" */

/** What a player is weighing in one version of the match: picked cards, their worth, a hint. */
export class Selection {
  /** @type {CardCode[]} */
  picked = [];
  /** @type {Hint | undefined} */
  hint;
  /** @type {{give: CardCode[], take: CardCode[], value: Value}[]} */
  #swaps = [];
  #view;
  #seat;

  /** @param {View} view @param {Seated | null} seat */
  constructor(view, seat) {
    this.#view = view;
    this.#seat = seat;
  }

  get give() {
    return this.picked.filter((card) => !this.#view.table.includes(card));
  }

  get take() {
    return this.picked.filter((card) => this.#view.table.includes(card));
  }

  get isSwap() {
    return this.give.length > 0 && this.give.length === this.take.length;
  }

  /** What the hand would be worth after the picked swap. */
  get preview() {
    const { picked } = this;
    return this.#swaps.find(({ give, take }) => {
      const cards = [...give, ...take];
      return cards.length === picked.length && cards.every((card) => picked.includes(card));
    })?.value;
  }

  /** @param {CardCode} card */
  toggle(card) {
    const others = this.picked.filter((picked) => picked !== card);
    this.picked = others.length < this.picked.length ? others : [...others, card];
  }

  /** Fetches the previews unless it has them. Without them one can still play. */
  async loadPreviews() {
    if (this.#swaps.length > 0 || !this.#view.actions.includes("swap")) return;
    const reply = await this.#ask("swaps").catch(() => undefined);
    if (reply?.version === this.#view.version) this.#swaps = reply.swaps;
  }

  async loadHint() {
    /** @type {Hint} */
    const hint = await this.#ask("hint");
    if (hint.version !== this.#view.version) return;
    this.hint = hint;
    this.picked = cardsOf(hint.move);
  }

  /** @param {string} route */
  #ask(route) {
    return request("GET", `rooms/${this.#view.room_id}/${route}`, { token: this.#seat?.token });
  }
}
