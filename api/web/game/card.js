import { cardBack, cardFace } from "../cards/draw.js";
import { el } from "../shared/dom.js";
import { cardName } from "./names.js";

/** @import { CardCode } from "../shared/api.js" */

/** A card as a thing on the table. It is mute: what holds it names it. @param {CardCode | null} card */
export function drawnCard(card) {
  return el("span", { class: "card", "data-card": card }, card ? cardFace(card) : cardBack());
}

/** A few cards side by side, as an illustration. @param {CardCode[]} cards */
export function picturedHand(cards) {
  const label = cards.map(cardName).join(", ");
  return el(
    "div",
    { class: "pictured", role: "img", "aria-label": label },
    ...cards.map(drawnCard),
  );
}
