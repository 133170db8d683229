import { el, fill } from "./dom.js";
import { siteUrl } from "./http.js";
import { inEachLanguage, language, setLanguage, translator } from "./i18n.js";
import { icon } from "./icons.js";
import { inBrowser } from "./storage.js";

const t = translator({
  otherCode: { en: "IT", it: "EN" },
  otherLanguage: { en: "IT: in italiano", it: "EN: in English" },
  dark: { en: "Dark theme", it: "Tema scuro" },
});

/**
 * Puts the wordmark and the two switches at the top of the page.
 * @param {...Node} tools the page's own buttons, shown after the switches
 */
export function mountHeader(...tools) {
  const wordmark = el("a", { class: "wordmark", href: siteUrl("") }, "Bussa");
  const switches = el("div", { class: "tools" }, languageSwitch(), themeSwitch(), ...tools);
  document.body.prepend(el("header", { class: "masthead" }, wordmark, switches));
  // Notifications are in the language that this switch chooses, on whichever page.
  if ("Notification" in window && Notification.permission === "granted") {
    import("../people/push.js").then(
      (push) => push.keepCurrent(),
      () => {}, // the next page will see to it
    );
  }
}

function languageSwitch() {
  const other = () => (language() === "it" ? "en" : "it");
  const button = el("button", { class: "tool", onclick: () => setLanguage(other()) });
  inEachLanguage(() => {
    fill(button, t("otherCode"));
    button.lang = other();
    button.ariaLabel = t("otherLanguage");
  });
  return button;
}

function themeSwitch() {
  const root = document.documentElement;
  const isDark = () => root.dataset.theme === "dark";
  const button = el("button", { class: "tool", onclick: toggle }, icon("theme"));

  function describe() {
    button.ariaLabel = button.title = t("dark");
    button.ariaPressed = String(isDark());
  }
  function toggle() {
    root.dataset.theme = isDark() ? "light" : "dark";
    inBrowser.write("theme", root.dataset.theme);
  }
  new MutationObserver(describe).observe(root, { attributeFilter: ["data-theme"] });
  inEachLanguage(describe);
  return button;
}
