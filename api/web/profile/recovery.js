import { linkWith } from "../people/device-link.js";
import { COOKIE } from "../people/me.js";
import { actionButton } from "../shared/action-button.js";
import { el } from "../shared/dom.js";
import { request } from "../shared/http.js";
import { translator } from "../shared/i18n.js";
import { sharing } from "../shared/sharing.js";
import { openSheet } from "../shared/sheet.js";
import { note, panel, refusalLine } from "./parts.js";

const t = translator({
  title: { en: "Recovery link", it: "Link di recupero" },
  none: {
    en: "There is no password. If you lose your devices or clear their cookies, only this link brings you back.",
    it: "Non c’è una password. Se perdi i dispositivi o ne cancelli i cookie, solo questo link ti fa rientrare.",
  },
  some: {
    en: "You have one. It works until you revoke it, or make a new one in its place.",
    it: "Ne hai uno. Vale finché non lo revochi o non lo sostituisci con uno nuovo.",
  },
  make: { en: "Make a recovery link", it: "Crea un link di recupero" },
  replace: { en: "Make a new one", it: "Creane uno nuovo" },
  revoke: { en: "Revoke it", it: "Revocalo" },
  keep: {
    en: "Save it somewhere safe now: it is not shown again. Whoever opens it becomes you.",
    it: "Salvalo ora in un posto sicuro: non verrà più mostrato. Chi lo apre gioca a tuo nome.",
  },
});

/** @param {boolean} hasOne @param {() => Promise<void>} refresh */
export function recoveryPanel(hasOne, refresh) {
  const refusal = refusalLine();
  const revoke = () => request("DELETE", "me/recovery", { token: COOKIE }).then(refresh);
  return panel(
    "recovery",
    t("title"),
    note(t(hasOne ? "some" : "none")),
    recoveryButton(hasOne, refresh, refusal),
    hasOne && actionButton(t("revoke"), revoke, refusal),
    refusal,
  );
}

/** @param {boolean} hasOne @param {() => Promise<void>} refresh @param {HTMLElement} refusal */
export function recoveryButton(hasOne, refresh, refusal) {
  async function make() {
    const { code } = await request("POST", "me/recovery", { token: COOKIE });
    openSheet(t("title"), el("p", {}, t("keep")), sharing(linkWith(code)));
    await refresh();
  }
  return actionButton(t(hasOne ? "replace" : "make"), make, refusal);
}
