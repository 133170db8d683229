// The ways a deck arrives. The bytes go to the server untouched: it alone reads decks.

import { byId } from "../shared/dom.js";
import { Problem, request } from "../shared/http.js";
import { readAddress } from "./address.js";

/**
 * @callback Offer
 * @param {Promise<BodyInit>} deck @param {import("./address.js").Origin} origin
 * @param {{resume?: boolean}} [options]
 */

// One byte over the server's limit earns its refusal, without uploading a whole film.
const ENOUGH_BYTES = 1024 * 1024 + 1;

/** @param {Offer} offer */
export function mountSources(offer) {
  const list = /** @type {HTMLTextAreaElement} */ (byId("list"));
  const chooser = /** @type {HTMLInputElement} */ (byId("file"));

  /** Leaves the list in the box, where it can be mended and played again. @param {string} text */
  function offerList(text) {
    list.value = text;
    offer(Promise.resolve(text), {});
  }

  /** @param {File[]} files */
  const offerFiles = (files) => offer(bytesOf(files), { file: files[0].name });

  function followAddress() {
    const linked = readAddress();
    if (linked) offer(linked.deck, linked.origin, { resume: true });
  }

  /** @param {DataTransfer | null} data */
  function receive(data) {
    // Cells copied from a spreadsheet come both as text and as a picture of themselves.
    const text = data?.getData("text/plain") ?? "";
    const files = [...(data?.files ?? [])].filter(
      (file) => !text || !file.type.startsWith("image/"),
    );
    if (files.length) offerFiles(files);
    else if (text) offerList(text);
  }

  byId("shuffle").onclick = () => offer(request("GET", "dinosauri/deck"), { shuffled: true });
  byId("choose").onclick = () => chooser.click();
  chooser.onchange = () => {
    if (chooser.files?.length) offerFiles([...chooser.files]);
    chooser.value = ""; // so that the same file, once mended, can be chosen again
  };
  byId("typed").onsubmit = (event) => {
    event.preventDefault();
    offerList(list.value);
  };
  document.addEventListener("paste", (event) => {
    const isInField = event.target instanceof Element && event.target.matches(":read-write");
    if (!isInField) receive(event.clipboardData);
  });
  acceptDrops(receive);
  addEventListener("hashchange", followAddress);
  followAddress();
}

/** @param {(data: DataTransfer | null) => void} receive */
function acceptDrops(receive) {
  const veil = byId("drop");
  document.addEventListener("dragenter", (event) => {
    if (event.dataTransfer?.types.includes("Files")) veil.hidden = false;
  });
  veil.ondragover = (event) => event.preventDefault();
  veil.ondragleave = () => {
    veil.hidden = true;
  };
  veil.ondrop = (event) => {
    event.preventDefault();
    veil.hidden = true;
    receive(event.dataTransfer);
  };
}

/** @param {File[]} files */
async function bytesOf(files) {
  if (files.length > 1) throw new Problem({ code: "several_files" });
  try {
    return await files[0].slice(0, ENOUGH_BYTES).arrayBuffer();
  } catch {
    throw new Problem({ code: "unreadable" });
  }
}
