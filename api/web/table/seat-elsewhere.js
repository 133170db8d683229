import { el } from "../shared/dom.js";
import { siteUrl } from "../shared/http.js";
import { translator } from "../shared/i18n.js";
import { openSheet } from "../shared/sheet.js";

const t = translator({
  question: { en: "Already have a seat?", it: "Hai già un posto?" },
  why: {
    en: "Your seat stays in the browser where you sat down, which may be the one inside a chat app, or on another device.",
    it: "Il tuo posto resta nel browser in cui l’hai preso, che può essere quello interno di un’app di chat o di un altro dispositivo.",
  },
  how: {
    en: "Open Bussa there, and choose “Add a device” in a table’s menu or in your profile. Its code brings all your matches here. For one seat alone, the menu may also have “Move my seat to another device”.",
    it: "Apri lì Bussa e scegli «Aggiungi un dispositivo» nel menu di un tavolo o nel tuo profilo. Il codice porta qui tutte le tue partite. Per un solo posto, nel menu può esserci anche «Porta il mio posto su un altro dispositivo».",
  },
  code: { en: "I have a code", it: "Ho un codice" },
});

/** For a player whom this browser takes for a stranger. */
export function seatElsewhere() {
  const onclick = () =>
    openSheet(
      t("question"),
      el("p", {}, t("why")),
      el("p", {}, t("how")),
      el("a", { class: "button", href: siteUrl("link") }, t("code")),
    );
  return el("button", { class: "link", type: "button", onclick }, t("question"));
}
