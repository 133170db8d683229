import { isCalledOff } from "../game/history.js";
import { botName, shortName } from "../game/names.js";
import { callOff } from "../seats/call-off.js";
import { goToSeat, replayLink } from "../seats/links.js";
import { forgetSeat, mySeats, rememberSeat } from "../seats/my-seats.js";
import { byId, el, fill } from "../shared/dom.js";
import { Problem, request } from "../shared/http.js";
import { inEachLanguage, language, translator } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { explain } from "../shared/problems.js";
import { absorbTaps, oneAtATime } from "../shared/taps.js";
import { entry } from "./entry.js";
import { WORDS } from "./words.js";

/** @import { MySeat } from "../seats/my-seats.js" */

const t = translator(WORDS);

const PAGE = 6;
/** @type {Intl.DateTimeFormatOptions} */
const WHEN = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };

/** The matches played in this browser, the running ones first. @param {import("../shared/notice.js").Notice} notice */
export function mountMatches(notice) {
  let shown = PAGE;
  const listed = () => mySeats().sort((a, b) => Number(isOver(a)) - Number(isOver(b)));

  function render() {
    const seats = listed();
    const count = (/** @type {string} */ kind) => seats.filter((s) => resultOf(s) === kind).length;
    fill(
      byId("tally"),
      count("won") + count("lost") > 0 && t("tally", { won: count("won"), lost: count("lost") }),
    );
    if (seats.length === 0)
      return fill(byId("matches"), el("p", { class: "faded" }, t("noMatches")));
    fill(
      byId("matches"),
      el("ul", { class: "entries" }, ...seats.slice(0, shown).map((seat) => line(seat, remove))),
      seats.length > shown && el("button", { class: "button", onclick: showOlder }, t("older")),
    );
  }
  async function refreshShown() {
    const unsettled = listed()
      .slice(0, shown)
      .filter((seat) => !isOver(seat) || seat.standing?.endedOnTime === undefined);
    await Promise.all(unsettled.map(refresh));
    render();
  }
  /** @param {MySeat} seat */
  async function remove(seat) {
    if (isOver(seat)) forgetSeat(seat);
    else await callOff(seat).catch((error) => notice.show(explain(error)));
    await refreshShown();
    absorbTaps(); // the next line has moved under the finger
  }
  async function showOlder() {
    shown += PAGE;
    await refreshShown();
    /** @type {HTMLElement | undefined} */ (
      byId("matches").querySelectorAll(".entry")[shown - PAGE]
    )?.focus();
  }

  inEachLanguage(render);
  addEventListener("pageshow", refreshShown);
}

/** @param {MySeat} seat */
async function refresh(seat) {
  try {
    const room = `rooms/${seat.room_id}`;
    const view = await request("GET", room);
    const isFinished = view.phase === "finished";
    const last = isFinished ? await request("GET", `${room}/events?after=${view.version - 1}`) : {};
    rememberSeat(seat, view, last.events);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    // Only a room that nobody joined is ever cleared. Any other may come back with its database.
    const wasUnplayed = (seat.standing?.phase ?? "waiting") === "waiting";
    if (error.code === "no_such_room" && wasUnplayed) forgetSeat(seat);
  }
}

/** @param {MySeat} seat */
function isOver(seat) {
  return resultOf(seat) !== "running";
}

/** @param {MySeat} seat */
function resultOf({ seat, standing }) {
  if (standing?.phase !== "finished") return "running";
  if (standing.winner === null) return isCalledOff(standing) ? "calledOff" : "abandoned";
  return standing.winner === seat ? "won" : "lost";
}

/** @param {MySeat} held */
function outcomeOf({ seat, standing }) {
  if (!standing || standing.names.length < 2 || isCalledOff(standing)) return undefined;
  const { lives, winner, endedOnTime } = standing;
  if (winner === null || lives.includes(0))
    return t("livesLeft", { mine: lives[seat], theirs: lives[1 - seat] });
  return endedOnTime === undefined ? undefined : t(endedOnTime ? "onTime" : "byResignation");
}

/** @param {MySeat} held @param {(seat: MySeat) => Promise<void>} remove */
function line(held, remove) {
  const { seat, standing, since, room_id } = held;
  const kind = resultOf(held);
  const opponent = standing?.bot ? botName(standing.bot) : standing?.names[1 - seat];
  const day = new Date(since).toLocaleString(language(), WHEN);
  const title = opponent
    ? t("against", { name: shortName(opponent) })
    : t(held.isRematch ? "rematchOffered" : "emptySeat");
  const note = [day, outcomeOf(held)].filter(Boolean).join(" · ");
  const text = { title, note, mark: t(kind), kind };
  if (isOver(held) && kind !== "calledOff") return entry("a", { href: replayLink(room_id) }, text);

  const label = t(kind === "calledOff" ? "remove" : "callOff");
  const onclick = oneAtATime(() => remove(held));
  const isUndealt = !opponent || standing?.hand_number === 0;
  const cross = el(
    "button",
    { class: "tool", "aria-label": label, title: label, onclick },
    icon("close"),
  );
  return entry("button", { onclick: () => goToSeat(held) }, text, isUndealt && cross);
}
