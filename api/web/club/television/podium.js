import { el } from "../../shared/dom.js";
import { nameTag } from "../name-tag.js";
import { namesIn, podiumOf } from "../standings.js";
import { counted, say } from "../words.js";

const MOST_ON_A_STEP = 4;

/** @param {import("../../shared/api.js").TournamentView} tournament */
export function podium(tournament) {
  const nameOf = namesIn(tournament);
  const steps = podiumOf(tournament).map(({ place, players }) => {
    const names = players
      .slice(0, MOST_ON_A_STEP)
      .map(({ player_id }) => nameTag(nameOf(player_id)));
    const others = players.length - names.length;
    const isLong = /\S{9}|.{20}/u.test(players[0].name);
    return el(
      "li",
      { class: `step step-${place} ${players.length > 1 ? "shared" : isLong ? "long" : ""}` },
      el(
        "div",
        { class: "holders" },
        ...names,
        others > 0 && el("i", {}, say("andMore", { count: others })),
      ),
      el(
        "div",
        { class: "block" },
        el("span", { class: `medal medal-${place}` }, String(place)),
        counted(players[0].points, "points"),
      ),
    );
  });
  return el(
    "section",
    { class: "podium", "data-theme": "dark" },
    steps.length > 0 ? el("ol", {}, ...steps) : el("h2", {}, say("neverBegan")),
  );
}
