// The door comes first and alone. All that the table needs loads while the visitor reads it.
import { roomInAddress } from "../seats/links.js";
import { byId, el } from "../shared/dom.js";
import { mountHeader } from "../shared/header.js";
import { siteUrl } from "../shared/http.js";
import { inEachLanguage, translator } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { openSheet } from "../shared/sheet.js";
import { oneAtATime } from "../shared/taps.js";
import { enter, offerReload } from "./door.js";
import { Sound } from "./sound.js";

const t = translator({ rules: { en: "How to play", it: "Come si gioca" } });

const TABLE_STYLES = ["game/board", "game/side", "game/stage", "fairness/seal", "rules/rules"];

/** @type {import("../shared/api.js").Rules | undefined} */
let houseRules;

async function openRules() {
  const { lesson } = await import("../rules/lesson.js");
  openSheet(t("rules"), lesson("h3", houseRules));
}

/** @param {string} name */
function loadStyle(name) {
  const href = siteUrl(`static/${name}.css`);
  return new Promise((onload, onerror) => {
    document.head.append(el("link", { rel: "stylesheet", href, onload, onerror }));
  });
}

/** Null if it could not be fetched. */
const loadClub = () => import("../club/table/additions.js").catch(() => null);

async function main() {
  const sound = new Sound();
  const rules = el("button", { class: "tool", onclick: oneAtATime(openRules) }, icon("help"));
  const menu = el("button", { class: "tool", hidden: true }, icon("menu"));
  inEachLanguage(() => {
    rules.ariaLabel = rules.title = t("rules");
  });
  mountHeader(sound.button, rules, menu);

  // A seat link pasted into a tab that is already here changes only the fragment.
  addEventListener("hashchange", () => location.reload());

  /** @type {ReturnType<typeof loadClub> | undefined} */
  let clubLoading;
  const entering = enter(roomInAddress(), byId("scene"), (view) => {
    houseRules = view.rules;
    if (view.rated || view.tournament_id) clubLoading = loadClub();
  });
  const loading = Promise.all([import("./room.js"), ...TABLE_STYLES.map(loadStyle)]);
  const [{ roomId, seat }, loaded] = await Promise.all([entering, loading.catch(() => undefined)]);
  const club = await clubLoading;
  if (loaded && club !== null) new loaded[0].Room(roomId, seat, { sound, menu, club });
  else offerReload(byId("scene"));
}

if (!document.documentElement.dataset.tooOld) main();
