// The game on show: it plays by itself, or two players turn its cards.

import { byId, el, fill } from "../shared/dom.js";
import { inEachLanguage } from "../shared/i18n.js";
import { inTab } from "../shared/storage.js";
import { deckOf, lastStep, momentOf, sentence, spokenAside } from "./moment.js";
import { mountPiles } from "./piles.js";
import { mountPlayback } from "./playback.js";
import { mountNames } from "./players.js";
import { plot } from "./plot.js";
import { scenery } from "./scenery.js";
import { lineUp, scene } from "./stage.js";

/** @typedef {import("./types.js").Game} Game */
/** @typedef {import("./types.js").Player} Player */

const PLACE = "dinosauri.place"; // where a reload goes on from

/** @param {() => void} shuffle asks for a new deck */
export function mountTheatre(shuffle) {
  /** @type {Game | undefined} */
  let game;
  let step = 0;
  /** Who has turned a card of the next hand, and waits for the other. @type {Player | undefined} */
  let turned;
  let byHand = false;
  let wasRefused = false;

  const backdrop = scenery();
  const piles = mountPiles(byId("piles"), { turn, again: shuffle });
  const playback = mountPlayback(byId("controls"), (reached) => {
    step = reached;
    turned = undefined;
    show();
  });

  function show() {
    if (!game) return fill(byId("stage"), backdrop, ...lineUp(wasRefused ? "sad" : "calm"));
    const moment = momentOf(game, step, turned);
    const aside = el("span", { class: "spoken-only" }, ` ${spokenAside(moment)}`);
    fill(byId("stage"), backdrop, ...scene(moment));
    fill(byId("caption"), sentence(moment, byHand), aside);
    fill(byId("plot"), ...plot(moment));
    piles.show(moment);
    byId("controls").hidden = byHand;
    byId("piles").hidden = byId("just-watch").hidden = !byHand;
    inTab.write(PLACE, { deck: deckOf(game).join(), step, turned, byHand });
  }

  /** It leads on to the result by itself, as no card is left to tap. @param {number} hand */
  const isLastHand = (hand) => hand === game?.hands.length;

  /** @param {Player} player */
  function turn(player) {
    if (turned) return playback.go(step + 1, isLastHand(step + 1));
    turned = player;
    show();
  }

  /** @param {Game} next @param {boolean} resume whether to go on from where this tab left it */
  function start(next, resume) {
    const saved = inTab.read(PLACE);
    const place = resume && saved?.deck === deckOf(next).join() ? saved : undefined;
    game = next;
    byHand = place?.byHand ?? byHand;
    document.body.classList.add("watching");
    const from = place?.step ?? 0;
    const mayMove = !place && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    playback.start(lastStep(game), from, byHand ? isLastHand(from) : mayMove);
    if (place?.turned) turn(place.turned);
    (byHand ? piles : playback).focus();
    scrollTo(0, 0);
  }

  /** @param {boolean} wanted */
  function playByHand(wanted) {
    byHand = wanted;
    if (game) start(game, false);
    else shuffle();
  }

  byId("together").onsubmit = (event) => {
    event.preventDefault();
    playByHand(true);
  };
  byId("just-watch").onclick = () => playByHand(false);
  mountNames(show);
  inEachLanguage(show);

  return {
    start,
    pause: () => byHand || playback.pause(),
    refused() {
      wasRefused = true;
      if (!game) show();
    },
  };
}
