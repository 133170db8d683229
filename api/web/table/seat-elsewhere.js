import { el } from "../shared/dom.js";
import { translator } from "../shared/i18n.js";
import { openSheet } from "../shared/sheet.js";

const t = translator({
  question: { en: "Already have a seat?", it: "Hai già un posto?" },
  why: {
    en: "Your seat stays in the browser where you sat down, which may be the one inside a chat app, or on another device.",
    it: "Il tuo posto resta nel browser in cui l’hai preso, che può essere quello interno di un’app di chat o di un altro dispositivo.",
  },
  how: {
    en: "Open this table there, tap the menu at the top right, and choose “Move my seat to another device”. Then open that link here.",
    it: "Apri lì questo tavolo, tocca il menu in alto a destra e scegli «Porta il mio posto su un altro dispositivo». Poi apri qui quel link.",
  },
});

/** For a player whom this browser takes for a stranger. */
export function seatElsewhere() {
  const onclick = () => openSheet(t("question"), el("p", {}, t("why")), el("p", {}, t("how")));
  return el("button", { class: "link", type: "button", onclick }, t("question"));
}
