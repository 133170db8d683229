// Works out who has come to the table, and asks only when it must. Looking takes no seat.
import { picturedHand } from "../game/card.js";
import { rulesName } from "../game/house-rules.js";
import { nameAt } from "../game/names.js";
import { join, seatOfLostReply } from "../seats/joining.js";
import { keepInTab, tokenOfTab } from "../seats/links.js";
import { mySeats } from "../seats/my-seats.js";
import { explainSeating, offerName, takeName } from "../seats/name.js";
import { el, fill } from "../shared/dom.js";
import { Problem, request, siteUrl } from "../shared/http.js";
import { inEachLanguage, translator } from "../shared/i18n.js";
import { explain } from "../shared/problems.js";

/** @import { Seated, View } from "../shared/api.js" */

const t = translator({
  invited: { en: "{name} has saved you a seat", it: "{name} ti ha tenuto un posto" },
  yours: { en: "This is your table", it: "Questo è il tuo tavolo" },
  name: { en: "Your name", it: "Il tuo nome" },
  sit: { en: "Sit down and play", it: "Siediti e gioca" },
  sitFree: { en: "Take the free seat", it: "Prendi il posto libero" },
  back: { en: "Back to my seat as {name}", it: "Torna al posto di {name}" },
  watch: { en: "Just watch", it: "Guarda soltanto" },
  home: { en: "Find another table", it: "Cerca un altro tavolo" },
  retrying: {
    en: "The server cannot be reached. Trying again…",
    it: "Il server non risponde. Riprovo…",
  },
});

/**
 * Never settles if there is no such room.
 * @param {string} roomId @param {HTMLElement} scene @returns {Promise<Seated | null>} null to watch
 */
export async function findSeat(roomId, scene) {
  const token = tokenOfTab(roomId);
  keepInTab(token);
  const view = await look(roomId, token ?? undefined, scene);
  if (token === null) return null;
  if (token && view.seat !== null) return { room_id: roomId, seat: view.seat, token };

  const mine = mySeats(roomId).filter((seat) => seat.token !== token);
  if (view.phase !== "waiting" && mine.length === 1) return mine[0];
  if (view.phase !== "waiting" && mine.length === 0 && !token) return seatOfLostReply(roomId);
  return ask(view, mine, scene, token ? new Problem({ code: "bad_token" }) : undefined);
}

/**
 * The view, as a spectator if the token does not fit. Waits out an outage.
 * @param {string} roomId @param {string | undefined} token @param {HTMLElement} scene
 * @returns {Promise<View>}
 */
async function look(roomId, token, scene) {
  try {
    if (token && !/^[!-~]+$/.test(token)) throw new Problem({ code: "bad_token" });
    return await request("GET", `rooms/${roomId}`, { token });
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    if (error.code === "bad_token") return look(roomId, undefined, scene);
    if (!error.isPassing) return turnAway(error, scene);
    fill(scene, el("p", { class: "panel doorway", role: "alert" }, t("retrying")));
    await new Promise((resolve) => setTimeout(resolve, 2000));
    return look(roomId, token, scene);
  }
}

/** @param {Problem} problem @param {HTMLElement} scene @returns {Promise<never>} */
function turnAway(problem, scene) {
  inEachLanguage(() => {
    const home = el("a", { class: "button primary", href: siteUrl("") }, t("home"));
    const why = el("p", { role: "alert" }, explain(problem));
    fill(scene, el("div", { class: "panel stack doorway" }, why, home));
  });
  return new Promise(() => {});
}

/**
 * @param {View} view @param {Seated[]} mine @param {HTMLElement} scene @param {unknown} refusal
 * @returns {Promise<Seated | null>}
 */
function ask(view, mine, scene, refusal) {
  const form = el("form", { class: "panel stack doorway" });
  const name = el("input", { type: "text", maxlength: 40, autocomplete: "nickname" });
  const isFree = view.phase === "waiting";
  fill(scene, form);

  return new Promise((resolve) => {
    /** @param {string} label @param {Seated | null} seat */
    const choice = (label, seat) => {
      const kind = seat ? "button primary" : "button";
      return el("button", { class: kind, type: "button", onclick: () => resolve(seat) }, label);
    };
    const render = () => {
      const isHost = mine.length > 0;
      const title = isHost ? t("yours") : t("invited", { name: nameAt(view, 0) });
      offerName(name);
      fill(
        form,
        el("div", { class: "fan" }, picturedHand(["Cc", "Rc", "Ac"])),
        (isHost || isFree) && el("h2", {}, title),
        el("p", { class: "faded" }, `Petrangola · ${rulesName(view.rules)}`),
        ...mine.map((seat) => choice(t("back", { name: nameAt(view, seat.seat) }), seat)),
        isFree && el("label", { class: "field" }, t("name"), name),
        refusal !== undefined &&
          el("p", { class: "error", role: "alert" }, explainSeating(refusal)),
        isFree &&
          el(
            "button",
            { class: isHost ? "button" : "button primary" },
            t(isHost ? "sitFree" : "sit"),
          ),
        !isHost && choice(t("watch"), null),
      );
    };
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      join(view.room_id, takeName(name)).then(resolve, (error) => {
        refusal = error;
        render();
        name.focus();
      });
    });
    inEachLanguage(render);
  });
}
