import { ratedOption } from "../club/home/rated-option.js";
import { chosenRules, ruleFields } from "../game/rules-form.js";
import { takeSeat } from "../seats/joining.js";
import { byId } from "../shared/dom.js";

const form = /** @type {HTMLFormElement} */ (byId("new-table"));

/** The form that makes a room, for a friend or a bot. @param {import("./main.js").SitDown} sitDown */
export function mountNewTable(sitDown) {
  byId("house-rules").append(...ruleFields());
  byId("rated").append(...ratedOption(form));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const bot = event.submitter?.getAttribute("value") ?? undefined;
    const { rules, rated } = chosenTerms();
    const isPublic = new FormData(form).has("public");
    const room = bot ? { rules, bot } : { rules, rated, public: isPublic };
    sitDown((name) => takeSeat("rooms", { name, ...room }));
  });
}

/** The house rules as the form has them, and whether the match is to be rated. */
export function chosenTerms() {
  return { rules: chosenRules(form), rated: new FormData(form).has("rated") };
}
