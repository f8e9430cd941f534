// The browser's own pointer events, which the module reads in place of the toolkit's version of them.

const FIELDS = [
  ...["type", "pointerType", "pointerId", "isPrimary"],
  ...["clientX", "clientY", "buttons", "shiftKey", "timeStamp"],
];

/** @param {(json: string) => void} hear */
export function listen(hear) {
  const canvas = document.querySelector("canvas");
  // Capturing puts these before the toolkit's listeners, which draw a frame at once for a press or a release.
  // Safari allows the clipboard, sound and the file dialog only within such an event.
  for (const type of ["pointerdown", "pointerleave"]) {
    addEventListener(type, (event) => event.target === canvas && hear(JSON.stringify(event, FIELDS)), true);
  }
  // What began on the canvas may go on, and end, outside it.
  for (const type of ["pointermove", "pointerup", "pointercancel"]) {
    addEventListener(type, (event) => hear(JSON.stringify(event, FIELDS)), true);
  }
}
