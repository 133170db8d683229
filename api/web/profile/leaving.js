import { unsubscribe } from "../people/push.js";
import { leaveFor } from "../seats/links.js";
import { siteUrl } from "../shared/http.js";
import { inBrowser, inTab } from "../shared/storage.js";

const PREFERENCES = ["language", "theme", "muted"];

/** After signing out or erasing: leaves nothing of the person in this browser, and goes home. */
export async function leaveBrowser() {
  await unsubscribe();
  for (const shelf of [inBrowser, inTab]) {
    for (const key of shelf.keys("")) if (!PREFERENCES.includes(key)) shelf.remove(key);
  }
  await leaveFor(siteUrl(""));
}
