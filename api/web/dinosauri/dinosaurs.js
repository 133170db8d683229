// The three dinosaurs face right on a ground line at y = 135. Their outlines tell them apart.

import { dot, group, node, picture, shape, WHITE } from "../cards/pen.js";
import { gialla } from "./gialla.js";
import { rossa } from "./rossa.js";
import { verde } from "./verde.js";

const KINDS = { Rossa: rossa, Verde: verde, Gialla: gialla };

/** @param {import("./types.js").Card} card @param {import("./face.js").Mood} mood */
export function dinosaur(card, mood = "calm") {
  const shadow = node("ellipse", {
    cx: 82,
    cy: 135,
    rx: card === "Gialla" ? 30 : 48,
    ry: 4,
    opacity: 0.18,
    stroke: "none",
  });
  return picture(
    "0 0 160 140",
    shadow,
    node("g", { class: "creature", "stroke-width": 1.6 }, KINDS[card](mood)),
  );
}

/** A card small enough for the pile: a portrait. @param {import("./types.js").Card} card */
export function portrait(card) {
  const crop = { Rossa: "76 -12 88 116", Verde: "72 36 88 116", Gialla: "60 50 69 91" }[card];
  return picture(crop, node("g", { "stroke-width": 2 }, KINDS[card]("calm")));
}

/** Stands for a card that is not yet turned. */
export function egg(crop = "0 0 160 140") {
  const spots = [
    [72, 96, 5],
    [92, 108, 6],
    [70, 119, 4],
    [88, 84, 3],
  ];
  const shell = group(
    shape("M80 70C98 70 106 98 106 111C106 143 54 143 54 111C54 98 62 70 80 70", WHITE),
    ...spots.map(([x, y, r]) => dot(x, y, r, "#9cc9d6")),
  );
  return picture(crop, node("g", { class: "creature egg", "stroke-width": 1.6 }, shell));
}
