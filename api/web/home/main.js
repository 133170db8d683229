import { picturedHand } from "../game/card.js";
import { goToSeat } from "../seats/links.js";
import { explainSeating, offerName, takeName } from "../seats/name.js";
import { byId, fill } from "../shared/dom.js";
import { mountHeader } from "../shared/header.js";
import { inEachLanguage, translatePage, translator } from "../shared/i18n.js";
import { Notice } from "../shared/notice.js";
import { mountLobby } from "./lobby.js";
import { mountMatches } from "./matches.js";
import { mountNewTable } from "./new-table.js";
import { WORDS } from "./words.js";

/** @typedef {(find: (name: string) => Promise<import("../shared/api.js").Seated>) => Promise<void>} SitDown */

const name = /** @type {HTMLInputElement} */ (byId("name"));
const notice = new Notice();

/** Every way to a seat goes through here, one at a time. @type {SitDown} */
async function sitDown(find) {
  if (document.body.ariaBusy === "true") return;
  document.body.ariaBusy = "true";
  try {
    goToSeat(await find(takeName(name)));
  } catch (error) {
    document.body.ariaBusy = "false";
    notice.show(explainSeating(error));
  }
}

// The back button may bring the page back just as it was left.
addEventListener("pageshow", () => document.body.removeAttribute("aria-busy"));

mountHeader();
translatePage(translator(WORDS));
inEachLanguage(() => {
  offerName(name);
  fill(byId("fan"), picturedHand(["Cd", "Rd", "Ad"]));
});
byId("notices").append(notice.element);
mountNewTable(sitDown);
mountLobby(sitDown);
mountMatches(notice);
