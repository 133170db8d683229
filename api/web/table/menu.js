import { seatLink, watchLink } from "../seats/links.js";
import { el, fill } from "../shared/dom.js";
import { translator } from "../shared/i18n.js";
import { openSheet } from "../shared/sheet.js";
import { notes } from "./notepad.js";
import { sharing } from "./sharing.js";

const t = translator({
  title: { en: "This table", it: "Questo tavolo" },
  watch: { en: "Invite someone to watch", it: "Invita qualcuno a guardare" },
  watchMeans: {
    en: "Spectators see only what both players see.",
    it: "Gli spettatori vedono solo ciò che vedono entrambi i giocatori.",
  },
  move: { en: "Move my seat to another device", it: "Porta il mio posto su un altro dispositivo" },
  moveMeans: {
    en: "Keep this link to yourself: whoever opens it sees your cards and plays as you.",
    it: "Tieni questo link per te: chi lo apre vede le tue carte e gioca al posto tuo.",
  },
});

export const menuName = () => t("title");

/** @param {import("./room.js").Moment} moment @param {import("../shared/api.js").Seated | null} seat */
export function openMenu(moment, seat) {
  openSheet(
    t("title"),
    folded(t("watch"), t("watchMeans"), () => sharing(watchLink(moment.view.room_id))),
    seat && folded(t("move"), t("moveMeans"), () => sharing(seatLink(seat))),
    ...notes(moment),
  );
}

/** A part that is made only when it is opened. @param {string} title @param {string} note @param {() => Node} make */
function folded(title, note, make) {
  const body = el("div", { class: "stack" });
  const details = el("details", { class: "folded" }, el("summary", {}, title), body);
  const open = () => fill(body, el("p", { class: "faded" }, note), make());
  details.addEventListener("toggle", open, { once: true });
  return details;
}
