import { el, svg } from "../shared/dom.js";
import { mentionOf, nameOf, PLAYERS } from "./players.js";
import { t } from "./words.js";

const [RIGHT, TOP, BOTTOM] = [306, 10, 130];
const DIGIT_WIDTH = 8;

/** The smallest of 1, 2, 5, 10, 20... that spans `most` in `count` steps. @param {number} most @param {number} count */
function roundStep(most, count) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(most / count)));
  return power * ([1, 2, 5].find((factor) => factor * power * count >= most) ?? 10);
}

/** @param {number} most @param {number} step */
const ticks = (most, step) =>
  Array.from({ length: Math.floor(most / step) + 1 }, (_, i) => i * step);

/** The scores so far, on axes that hold the whole game. @param {import("./moment.js").Moment} moment */
export function plot({ game, played, scores }) {
  const best = Math.max(...game.scores, 4);
  const pointStep = roundStep(best, 4);
  const top = Math.ceil(best / pointStep) * pointStep;
  const left = 14 + DIGIT_WIDTH * String(top).length;
  const x = (/** @type {number} */ hand) => left + ((RIGHT - left) * hand) / game.hands.length;
  const y = (/** @type {number} */ points) => BOTTOM - ((BOTTOM - TOP) * points) / top;

  const rules = ticks(top, pointStep).flatMap((points) => [
    svg("path", { class: "rule", d: `M${left} ${y(points)}H${RIGHT}` }),
    svg("text", { x: left - 7, y: y(points) + 4, "text-anchor": "end" }, String(points)),
  ]);
  const hands = ticks(game.hands.length, roundStep(game.hands.length, 5)).map((hand) =>
    svg("text", { x: x(hand), y: BOTTOM + 17, "text-anchor": "middle" }, String(hand)),
  );
  const lines = [0, 1].map((seat) => {
    const corners = played.map((hand) => `${x(hand.number)},${y(hand.scores[seat])}`);
    return svg(
      "g",
      { class: `player-${seat + 1}` },
      svg("polyline", { class: "course", points: [`${x(0)},${y(0)}`, ...corners].join(" ") }),
      svg("circle", { cx: x(played.length), cy: y(scores[seat]), r: 4 }),
    );
  });
  const [first, second] = PLAYERS.map(mentionOf);
  const label = t("plot", { n: played.length, first, second, one: scores[0], two: scores[1] });
  const key = PLAYERS.map((n) => el("span", { class: `player-${n}` }, nameOf(n)));
  return [
    svg(
      "svg",
      { class: "plot", viewBox: "0 0 324 152", role: "img", "aria-label": label },
      ...rules,
      ...hands,
      ...lines,
    ),
    el("p", { class: "key", "aria-hidden": true }, ...key),
  ];
}
