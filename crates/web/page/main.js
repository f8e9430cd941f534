// Starts the app, and then makes it work offline.

import init, { start } from "./itsutsu.js";
import * as storage from "./storage.js";
import * as workers from "./workers.js";

/**
 * @param {string} selector
 * @returns {HTMLElement}
 */
function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @param {unknown} error */
function fail(error) {
  element("#cause").textContent = String(error);
  element("progress").hidden = true;
  element("#failure").hidden = element("#cover").hidden = false;
}

/** @returns {Promise<WebAssembly.Module>} */
async function compile() {
  const response = await fetch("itsutsu_bg.wasm");
  // Only a server that names the type lets the module be compiled as it arrives.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * When Chromium imitates a phone, it measures in the real screen's pixels, and the app would be drawn several
 * times too large. Without that measure, the toolkit works the size out for itself.
 */
async function distrustImitatedPixels() {
  /** @type {ResizeObserverEntry[]} */
  const [{ devicePixelContentBoxSize, contentRect }] = await new Promise((resolve) =>
    new ResizeObserver((entries, observer) => (observer.disconnect(), resolve(entries))).observe(element("canvas")),
  );
  if (Math.abs(devicePixelContentBoxSize?.[0].inlineSize - contentRect.width * devicePixelRatio) > 2) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}

addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && fail(error));
try {
  const [module, entries] = await Promise.all([compile(), storage.open(), distrustImitatedPixels()]);
  await init({ module_or_path: module });
  workers.use(module);
  const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
  await start(canvas, entries);
  element("#cover").hidden = true;
  canvas.focus();
  // Where there can be no service worker, the app just needs the network.
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
} catch (error) {
  fail(error);
}
