import { el } from "../../shared/dom.js";
import { tournamentLink } from "../links.js";
import { say } from "../words.js";

/** For the menu, which is there in the middle of a match too. @param {import("../../shared/api.js").View} view */
export function wayBack({ tournament_id }) {
  return (
    tournament_id && el("a", { class: "button", href: tournamentLink(tournament_id) }, say("back"))
  );
}
