import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";

/** Stands beside a real bot's name, where no name that a person types can put it. */
export function botMark() {
  return el(
    "span",
    { class: "bot-mark", role: "img", "aria-label": "Bot", title: "Bot" },
    icon("bot"),
  );
}
