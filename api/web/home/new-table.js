import { HOUSE_RULES } from "../game/house-rules.js";
import { takeSeat } from "../seats/joining.js";
import { byId, el } from "../shared/dom.js";
import { inEachLanguage, language } from "../shared/i18n.js";

/** @import { HouseRule } from "../game/house-rules.js" */

/** The form that makes a room, for a friend or a bot. @param {import("./main.js").SitDown} sitDown */
export function mountNewTable(sitDown) {
  byId("house-rules").append(...HOUSE_RULES.map(([name, rule]) => field(name, rule)));
  const form = /** @type {HTMLFormElement} */ (byId("new-table"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const chosen = new FormData(form);
    const bot = event.submitter?.getAttribute("value") ?? undefined;
    const room = { rules: chosenRules(), bot, public: chosen.has("public") && !bot };
    sitDown((name) => takeSeat("rooms", { name, ...room }));
  });
}

/** The house rules as the form has them. */
export function chosenRules() {
  const chosen = new FormData(/** @type {HTMLFormElement} */ (byId("new-table")));
  const rules = Object.fromEntries(
    HOUSE_RULES.map(([name, { values }]) => [
      name,
      values.find((value) => String(value) === chosen.get(name)) ?? values[0],
    ]),
  );
  return /** @type {import("../shared/api.js").Rules} */ (rules);
}

/** @param {string} name @param {HouseRule<unknown>} rule */
function field(name, { label, usual, values, option }) {
  const caption = translated(el("span"), label);
  if (values.length === 2) {
    const [value, checked] = [String(values[1]), usual === values[1]];
    const box = el("input", { type: "checkbox", name, value, checked });
    return el("label", { class: "check" }, box, caption);
  }
  const options = values.map((value) => {
    const item = el("option", { value: String(value), selected: value === usual }, String(value));
    return option ? translated(item, option(value)) : item;
  });
  return el("label", { class: "field" }, caption, el("select", { name }, ...options));
}

/** @param {HTMLElement} element @param {import("../shared/i18n.js").Wording} wording */
function translated(element, wording) {
  inEachLanguage(() => element.replaceChildren(wording[language()]));
  return element;
}
