import { rulesName } from "../game/house-rules.js";
import { nameAt } from "../game/names.js";
import { goToSeat, tableLink } from "../seats/links.js";
import { mySeats } from "../seats/my-seats.js";
import { el, fill } from "../shared/dom.js";
import { request } from "../shared/http.js";
import { language, translator } from "../shared/i18n.js";
import { explain } from "../shared/problems.js";
import { sharing } from "./sharing.js";

/** @import { View } from "../shared/api.js" */

const t = translator({
  invite: { en: "Send this to a friend", it: "Mandalo a un amico" },
  starts: {
    en: "The cards are dealt as soon as they sit down.",
    it: "Si danno le carte appena si siede.",
  },
  listed: { en: "Waiting for someone to sit down", it: "Aspettiamo che qualcuno si sieda" },
  listedMeans: {
    en: "Your table is listed while this page stays open.",
    it: "Il tuo tavolo resta in elenco finché tieni aperta la pagina.",
  },
  rematch: { en: "Rematch offered", it: "Rivincita proposta" },
  rematchMeans: {
    en: "The other seat is kept for your opponent, who has only to accept.",
    it: "L’altro posto è tenuto per il tuo avversario: deve solo accettare.",
  },
  watching: { en: "{name} is waiting for a player", it: "{name} aspetta un giocatore" },
  bot: { en: "Play a bot instead", it: "Gioca invece con un bot" },
});

/** The room while its second seat is empty. */
export class Invitation {
  element = el("div", { class: "panel stack doorway" });
  #language = "";

  /** @param {View} view */
  show(view) {
    if (this.#language === language()) return;
    this.#language = language();
    const rules = el("p", { class: "faded" }, rulesName(view.rules));
    if (view.seat === null) {
      return fill(this.element, el("h2", {}, t("watching", { name: nameAt(view, 0) })), rules);
    }
    const isRematch = mySeats(view.room_id).some((seat) => seat.isRematch);
    const kind = isRematch ? "rematch" : view.public ? "listed" : undefined;
    fill(
      this.element,
      el("h2", {}, t(kind ?? "invite")),
      el("p", { class: "waiting" }, t(kind ? `${kind}Means` : "starts")),
      kind && botOffer(view),
      !isRematch && sharing(tableLink(view.room_id)),
      rules,
    );
  }
}

/** @param {View} view */
function botOffer({ players, rules }) {
  const refusal = el("p", { class: "error", role: "alert", hidden: true });
  const json = { name: players[0].name, rules, bot: "medium" };
  const onclick = () =>
    request("POST", "rooms", { json }).then(goToSeat, (error) => {
      refusal.hidden = false;
      refusal.textContent = explain(error);
    });
  return el(
    "div",
    { class: "stack" },
    el("button", { class: "button", onclick }, t("bot")),
    refusal,
  );
}
