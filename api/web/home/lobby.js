import { areUsual, rulesName } from "../game/house-rules.js";
import { shortName } from "../game/names.js";
import { join } from "../seats/joining.js";
import { mySeats } from "../seats/my-seats.js";
import { byId, el, fill } from "../shared/dom.js";
import { request } from "../shared/http.js";
import { inEachLanguage, translator } from "../shared/i18n.js";
import { entry } from "./entry.js";
import { WORDS } from "./words.js";

/** @import { SitDown } from "./main.js" */
/** @import { Listing } from "../shared/api.js" */

const t = translator(WORDS);

const REFRESH_MS = 4000;

/** @param {SitDown} sitDown */
export function mountLobby(sitDown) {
  /** @type {Listing[]} */
  let tables = [];
  const lobby = byId("lobby");

  function render() {
    const focused = lobby.querySelector(":focus")?.id;
    const list = el("ul", { class: "entries" }, ...tables.map((table) => offer(table, sitDown)));
    fill(lobby, tables.length > 0 ? list : el("p", { class: "faded" }, t("nobodyWaits")));
    if (focused) (document.getElementById(focused) ?? byId("quick-match")).focus();
  }
  async function refresh() {
    const latest = document.hidden ? tables : await openTables().catch(() => tables);
    if (JSON.stringify(latest) !== JSON.stringify(tables)) {
      tables = latest;
      render();
    }
    setTimeout(refresh, REFRESH_MS);
  }

  byId("quick-match").onclick = () => sitDown(quickMatch);
  inEachLanguage(render);
  refresh();
}

/** @returns {Promise<Listing[]>} */
async function openTables() {
  return (await request("GET", "lobby")).rooms;
}

/** @param {Listing} table @param {SitDown} sitDown */
function offer({ room_id, name, rules }, sitDown) {
  const [mine] = mySeats(room_id);
  const onclick = () => sitDown(async (myName) => mine ?? join(room_id, myName));
  const mark = t(mine ? "yourTable" : "sit");
  const text = { title: shortName(name), note: rulesName(rules), mark, kind: "running" };
  return entry("button", { id: `table-${room_id}`, onclick }, text);
}

/** The server cannot tell whose table is whose, and would seat one against oneself. @param {string} name */
async function quickMatch(name) {
  const usual = (await openTables()).filter(({ rules }) => areUsual(rules));
  const [mine] = usual.flatMap((table) => mySeats(table.room_id));
  if (!mine) return request("POST", "lobby/quick-match", { json: { name } });
  const strangers = usual.find((table) => mySeats(table.room_id).length === 0);
  return strangers ? join(strangers.room_id, name) : mine;
}
