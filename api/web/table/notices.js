import { byId, el } from "../shared/dom.js";
import { siteUrl } from "../shared/http.js";
import { translator } from "../shared/i18n.js";
import { Notice } from "../shared/notice.js";
import { explain } from "../shared/problems.js";

const t = translator({
  offline: { en: "Connection lost. Reconnecting…", it: "Connessione persa. Mi ricollego…" },
  busy: { en: "The server is busy. Trying again…", it: "Il server è occupato. Riprovo…" },
  signedOut: {
    en: "This device no longer has this seat: it was signed out, or the player was erased.",
    it: "Questo dispositivo non ha più il posto: è stato scollegato, o il giocatore è stato cancellato.",
  },
  home: { en: "Home", it: "Esci" },
  historyLost: {
    en: "The server lost the last moves. This is the table as it now stands.",
    it: "Il server ha perso le ultime mosse. Si riprende da qui.",
  },
});

/** What interrupts the game: trouble on the line, or a refusal. */
export class Notices {
  #trouble = new Notice();
  #passing = new Notice();

  constructor() {
    byId("notices").append(this.#trouble.element, this.#passing.element);
  }

  /** @param {import("../shared/http.js").Problem | null} trouble */
  showTrouble(trouble) {
    if (!trouble) return this.#trouble.clear();
    if (!trouble.isPassing) {
      const action = el("a", { class: "button", href: siteUrl("") }, t("home"));
      const why = trouble.code === "bad_token" ? t("signedOut") : explain(trouble);
      return this.#trouble.show(why, { action, seconds: Infinity });
    }
    const text = t(trouble.code === "offline" ? "offline" : "busy");
    if (this.#trouble.element.textContent !== text) this.#trouble.show(text, { seconds: Infinity });
  }

  /** @param {unknown} refusal */
  showRefusal(refusal) {
    this.#passing.show(explain(refusal));
  }

  showHistoryLost() {
    this.#passing.show(t("historyLost"));
  }
}
