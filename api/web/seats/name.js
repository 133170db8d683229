import { Problem } from "../shared/http.js";
import { translator } from "../shared/i18n.js";
import { explain } from "../shared/problems.js";
import { inBrowser } from "../shared/storage.js";

const t = translator({
  guest: { en: "Guest", it: "Ospite" },
  badName: {
    en: "A name takes 1 to 40 characters that can be seen. Try typing it again.",
    it: "Un nome ha da 1 a 40 caratteri visibili. Prova a riscriverlo.",
  },
});

/** Fills a name field with the name last used here. @param {HTMLInputElement} input */
export function offerName(input) {
  input.value ||= inBrowser.read("name") ?? "";
  input.placeholder = t("guest");
}

/** The name to play under, remembered for next time. @param {HTMLInputElement} input */
export function takeName(input) {
  const name = input.value.replace(/\s+/g, " ").trim();
  inBrowser.write("name", name);
  return name || t("guest");
}

/** A refusal to seat someone, where the name is all that was typed. @param {unknown} error */
export function explainSeating(error) {
  return error instanceof Problem && error.code === "bad_request" ? t("badName") : explain(error);
}
