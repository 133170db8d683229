// Who this browser is. Its key is an HttpOnly cookie, which no script sees.
import { Problem, request } from "../shared/http.js";

/** @typedef {{player_id: string, name: string}} Me */

/** Stands in for a token, in a request or a hello, and has the server look at the cookie. */
export const COOKIE = "cookie";

/** @type {Promise<Me | null> | undefined} */
let known;

/**
 * Asks the server once a page, which also renews the cookie. Throws a Problem if no answer comes.
 * @returns {Promise<Me | null>} null if this browser is nobody yet
 */
export function whoAmI() {
  known ??= request("GET", "me", { token: COOKIE }).catch((error) => {
    if (isNobody(error)) return null;
    known = undefined;
    throw error;
  });
  return known;
}

/** The same, for when another tab or device may have changed the answer. */
export function whoAmINow() {
  known = undefined;
  return whoAmI();
}

/**
 * The present player, renamed if the name differs, or else a new one.
 * @param {string} name @returns {Promise<Me>}
 */
export async function becomePlayer(name) {
  const me = await whoAmI();
  if (me?.name === name) return me;
  try {
    const { player_id, name: accepted } = await (me
      ? request("PATCH", "me", { token: COOKIE, json: { name } })
      : request("POST", "players", { token: COOKIE, json: { name, device: deviceLabel() } }));
    known = Promise.resolve({ player_id, name: accepted });
    return { player_id, name: accepted };
  } catch (error) {
    const isOutdated = me
      ? isNobody(error)
      : error instanceof Problem && error.code === "signed_in";
    if (!isOutdated || Boolean(await whoAmINow()) === Boolean(me)) throw error;
    return becomePlayer(name);
  }
}

/** Whether a refusal says that this browser has no cookie that counts. @param {unknown} error */
export function isNobody(error) {
  return error instanceof Problem && ["bad_token", "other_origin"].includes(error.code);
}

/** Such as "Safari · iPhone", for the list of a player's devices. */
export function deviceLabel() {
  const first = (/** @type {Record<string, RegExp>} */ signs) =>
    Object.keys(signs).find((name) => signs[name].test(navigator.userAgent));
  const browser = first({
    Edge: /Edg/,
    "Samsung Internet": /SamsungBrowser/,
    Firefox: /Firefox|FxiOS/,
    Chrome: /Chrome|CriOS/,
    Safari: /Safari/,
  });
  const system = first({
    iPhone: /iPhone/,
    // An iPad says that it is a Mac.
    iPad: navigator.maxTouchPoints > 1 ? /iPad|Macintosh/ : /iPad/,
    Android: /Android/,
    Mac: /Macintosh/,
    Windows: /Windows/,
    Chromebook: /CrOS/,
    Linux: /Linux/,
  });
  return [isInstalled() ? "App" : browser, system].filter(Boolean).join(" · ") || "Browser";
}

/** Whether the site was opened from a home screen. */
export function isInstalled() {
  return matchMedia("(display-mode: standalone)").matches;
}
