import { obstacle, turnOff, turnOn } from "../people/push.js";
import { actionButton } from "../shared/action-button.js";
import { el, fill } from "../shared/dom.js";
import { translator } from "../shared/i18n.js";
import { note, panel, refusalLine } from "./parts.js";

const t = translator({
  title: { en: "Notifications", it: "Notifiche" },
  means: {
    en: "For your turn, a friend who sits down, a challenge or a rematch. None comes while you are at that table.",
    it: "Quando tocca a te, un amico si siede, o arriva una sfida o una rivincita. Mai mentre sei a quel tavolo.",
  },
  on: { en: "They are on for this device.", it: "Sono attive su questo dispositivo." },
  turnOn: { en: "Turn notifications on", it: "Attiva le notifiche" },
  turnOff: { en: "Turn notifications off", it: "Disattiva le notifiche" },
  install: {
    en: "Tap Share, and then “Add to Home Screen”.",
    it: "Tocca Condividi e poi «Aggiungi alla schermata Home».",
  },
  code: {
    en: "On this page, tap “Add a device” to get a code.",
    it: "In questa pagina tocca «Aggiungi un dispositivo» per avere un codice.",
  },
  type: {
    en: "Open Bussa from the Home Screen, tap “I have a code”, and type it.",
    it: "Apri Bussa dalla schermata Home, tocca «Ho un codice» e scrivilo.",
  },
  nudge: {
    en: "While you wait at a table, “Nudge” sends the other player a message instead.",
    it: "Mentre aspetti a un tavolo, puoi comunque mandare un messaggio con «Sollecita».",
  },
});

/** @param {import("../people/push.js").PushState} state @param {() => Promise<void>} refresh */
export function notificationsPanel(state, refresh) {
  if (state !== "on" && state !== "off") {
    const steps = [t("install"), t("code"), t("type")].map((step) => el("li", {}, step));
    const advice = state === "notInstalled" ? el("ol", {}, ...steps) : note(t("nudge"));
    return panel("notifications", t("title"), el("p", {}, obstacle(state)), advice);
  }
  const refusal = refusalLine();
  async function subscribe() {
    const result = await turnOn();
    if (result === "on" || result === "off") await refresh();
    else fill(refusal, obstacle(result));
  }
  return panel(
    "notifications",
    t("title"),
    note(t("means")),
    state === "on" && el("p", {}, t("on")),
    state === "on"
      ? actionButton(t("turnOff"), () => turnOff().then(refresh), refusal)
      : actionButton(t("turnOn"), subscribe, refusal),
    refusal,
  );
}
