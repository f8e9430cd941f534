// Files that are chosen or dropped, links that are followed, the clipboard, and downloads.

import { dropLink } from "./history.js";

/** Enough of a file to tell a backup by. */
const HEAD_BYTES = 16_384;

/** @type {(files: FileList | null | undefined) => Promise<void>} */
let receive;
/** @type {(text: string) => void} */
let onPasted;

/**
 * @param {Blob} blob
 * @returns {Promise<Uint8Array>} Nothing, if it is a folder or has gone.
 */
async function bytesOf(blob) {
  return new Uint8Array(await blob.arrayBuffer().catch(() => new ArrayBuffer(0)));
}

/**
 * @param {(head: Uint8Array) => number} bytesWanted
 * @param {(name: string, bytes: Uint8Array) => void} onFile
 * @param {(address: string) => void} onLink
 * @param {(text: string) => void} onPaste
 */
export function listen(bytesWanted, onFile, onLink, onPaste) {
  onPasted = onPaste;
  receive = async (list) => {
    const files = [...(list ?? [])];
    /** @param {File} file */
    const read = async (file) => bytesOf(file.slice(0, bytesWanted(await bytesOf(file.slice(0, HEAD_BYTES)))));
    // They arrive together, because one may hold the names for another.
    (await Promise.all(files.map(read))).forEach((bytes, index) => onFile(files[index].name, bytes));
  };
  addEventListener("drop", (event) => receive(event.dataTransfer?.files), { capture: true });
  const follow = () => {
    if (!location.hash) return;
    onLink(location.href);
    dropLink();
  };
  addEventListener("hashchange", follow);
  follow();
}

/** The input is part of the page, because iOS gives no files to one that is not. */
export function choose() {
  const input = /** @type {HTMLInputElement} */ (document.querySelector("input[type=file]"));
  // Or choosing the same file again would be no change.
  input.value = "";
  input.onchange = () => receive(input.files);
  input.click();
}

/**
 * A page that came by plain HTTP, as from a friend's computer, has no `navigator.clipboard`.
 * @param {string} text
 * @returns {boolean} Whether it was copied here, and is not left to the toolkit.
 */
export function copyWithoutClipboard(text) {
  if (navigator.clipboard) return false;
  /** @param {ClipboardEvent} event */
  const give = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("copy", give, { capture: true });
  document.execCommand("copy");
  removeEventListener("copy", give, { capture: true });
  return true;
}

export function paste() {
  navigator.clipboard?.readText().then((text) => text && onPasted(text), console.warn);
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
