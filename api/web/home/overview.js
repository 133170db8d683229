// Keeps the page's three lists of matches and people current, for as long as it is in view.
import { myOpponents } from "../people/lists.js";
import { isInstalled, whoAmI, whoAmINow } from "../people/me.js";
import { adoptSeats } from "../seats/adoption.js";
import { byId } from "../shared/dom.js";
import { ignoreProblem } from "../shared/http.js";
import { explain } from "../shared/problems.js";
import { absorbTaps } from "../shared/taps.js";
import { listMatches } from "./match-list.js";
import { showMatches } from "./matches.js";
import { showNeedsYou } from "./needs-you.js";
import { showOpponents } from "./opponents.js";

/** @import { Rival } from "../shared/api.js" */
/** @import { Notice } from "../shared/notice.js" */
/** @import { SitDown } from "./main.js" */
/** @import { Matches } from "./match-list.js" */

/**
 * @typedef {object} Desk what a line of a list can do
 * @property {SitDown} sitDown
 * @property {(act: () => Promise<unknown>) => Promise<void>} change shows its result, or its refusal
 * @property {Notice} notice
 */

const REFRESH_MS = 3000;
const PAGE = 6;

/** @implements {Desk} */
export class Overview {
  /** @type {{matches: Matches, opponents: Rival[], isNobody: boolean} | undefined} */
  #now;
  #shown = { matches: PAGE, opponents: PAGE };
  /** What the lists were last drawn from. */
  #drawn = "";
  #timer = 0;
  #rounds = 0;

  /** @param {SitDown} sitDown @param {Notice} notice */
  constructor(sitDown, notice) {
    this.notice = notice;
    /** @type {SitDown} */
    this.sitDown = (find) => sitDown(find).then(() => this.#refresh());
    document.addEventListener("languagechosen", () => this.#draw());
    document.addEventListener("visibilitychange", () => document.hidden || this.#comeBack());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#comeBack());
    this.#refresh().then(adoptSeats);
  }

  /** @param {() => Promise<unknown>} act */
  async change(act) {
    await act().catch((error) => this.notice.show(explain(error)));
    this.#drawn = "";
    await this.#refresh();
    absorbTaps(); // the next line has moved under the finger
  }

  /** Another tab may have made a player meanwhile, or changed it. */
  #comeBack() {
    whoAmINow().catch(ignoreProblem);
    this.#drawn = "";
    this.#refresh();
  }

  async #refresh() {
    clearTimeout(this.#timer);
    const round = ++this.#rounds;
    await this.#load(round).catch(ignoreProblem);
    if (round !== this.#rounds) return;
    this.#timer = setTimeout(() => document.hidden || this.#refresh(), REFRESH_MS);
  }

  /** @param {number} round */
  async #load(round) {
    const matches = await listMatches(this.#shown.matches);
    const me = await whoAmI();
    const source = JSON.stringify([matches, me, this.#shown]);
    if (source === this.#drawn) return;
    const unblocked = (/** @type {Rival[]} */ all) => all.filter(({ blocked }) => !blocked);
    const found = me && (await myOpponents((all) => unblocked(all).length > this.#shown.opponents));
    if (round !== this.#rounds) return;
    this.#drawn = source;
    this.#now = { matches, opponents: unblocked(found?.items ?? []), isNobody: !me };
    this.#draw();
  }

  #draw() {
    if (!this.#now) return;
    const { matches, opponents, isNobody } = this.#now;
    const shown = this.#shown;
    const more = opponents.length > shown.opponents ? () => this.#showMore("opponents") : undefined;
    const all = [...matches.urgent, ...matches.others];
    showNeedsYou(matches.urgent, this);
    showMatches(matches, shown.matches, () => this.#showMore("matches"), this);
    showOpponents(opponents.slice(0, shown.opponents), more, all, this);
    // A copy on an iPhone's Home Screen has cookies of its own, and starts as nobody.
    byId("installed").hidden = !(isNobody && isInstalled());
    byId("elsewhere").hidden = !isNobody || isInstalled();
  }

  /** @param {"matches" | "opponents"} list */
  async #showMore(list) {
    const first = this.#shown[list];
    this.#shown[list] += PAGE;
    await this.#refresh();
    /** @type {HTMLElement | null | undefined} */ (
      byId(list).querySelectorAll("li")[first]?.querySelector("a, button")
    )?.focus();
  }
}
