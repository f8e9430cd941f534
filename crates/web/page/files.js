// Files that are chosen or dropped, links that are followed, the clipboard, and downloads.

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
    // Or a reload would start the game again.
    history.replaceState(null, "", location.pathname + location.search);
  };
  addEventListener("hashchange", follow);
  follow();
}

export function choose() {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.onchange = () => receive(input.files);
  input.click();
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
