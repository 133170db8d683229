import { el, fill } from "../shared/dom.js";
import { egg } from "./dinosaurs.js";
import { nameOf, PLAYERS } from "./players.js";
import { t } from "./words.js";

/** @typedef {import("./types.js").Player} Player */

// Or a double tap would sweep a hand away before anyone had seen it.
const LOOK_MS = 700;

/**
 * A pile for each player to tap. The buttons are never replaced, so the focus stays put.
 * @param {HTMLElement} parent
 * @param {{turn: (player: Player) => void, again: () => void}} actions
 */
export function mountPiles(parent, { turn, again }) {
  /** @type {import("./moment.js").Moment} */
  let moment;
  let isResting = false;

  const piles = PLAYERS.map((player) => {
    const button = el("button", { class: `own-pile player-${player}` });
    const count = el("b", { "aria-hidden": true });
    const name = el("span", { class: "name" });
    const hint = el("span", { class: "spoken-only" });
    fill(button, egg("45 62 70 78"), count, name, hint);
    button.onclick = () => tap(player);
    // Two fingers on the screen at once make no click.
    button.addEventListener("touchend", (event) => {
      event.preventDefault();
      tap(player);
    });
    return { player, button, count, name, hint };
  });
  const newGame = el("button", { class: "button primary", onclick: again });
  fill(parent, ...piles.map(({ button }) => button), newGame);

  /** @param {Player} player */
  const left = (player) =>
    moment.game.hands.length - moment.played.length - Number(moment.turned === player);
  /** @param {Player} player */
  const canTurn = (player) => !isResting && moment.turned !== player && left(player) > 0;

  /** @param {Player} player */
  function tap(player) {
    if (!canTurn(player)) return;
    if (moment.turned) {
      isResting = true;
      setTimeout(() => {
        isResting = false;
        show(moment);
      }, LOOK_MS);
    }
    turn(player);
  }

  /** @param {import("./moment.js").Moment} shown */
  function show(shown) {
    const hadFocus = parent.contains(document.activeElement);
    moment = shown;
    for (const { player, button, count, name, hint } of piles) {
      count.textContent = String(left(player));
      name.textContent = nameOf(player);
      hint.textContent = t("turnCard", { n: left(player) });
      button.ariaDisabled = String(!canTurn(player));
      button.hidden = moment.isOver;
    }
    newGame.textContent = t("newGame");
    newGame.hidden = !moment.isOver;
    if (hadFocus && moment.isOver) focus();
  }

  const focus = () => (moment.isOver ? newGame : piles[0].button).focus({ preventScroll: true });

  return { show, focus };
}
