// The built site on a local server, and Chromium to visit it with. The tests use these too.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{game: string, signature: number, nodes: number, seconds: number}} Bench */

export const TARGET = fileURLToPath(new URL("../../../target", import.meta.url));
/** It leads to loopback, but the browser treats it as it does a friend's computer. */
export const INSECURE_HOST = "friend.test";
/** The site must work below the root. */
const PATH = "/games/five/";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

/** Serves with gzip, and notes the bytes that each file took. */
export async function serve() {
  const folder = join(TARGET, "site");
  const files = new Map(readdirSync(folder).map((name) => [name, gzipSync(readFileSync(join(folder, name)))]));
  /** @type {[name: string, bytes: number][]} */
  const sent = [];
  const server = createServer((request, response) => {
    const name = request.url?.slice(PATH.length) || "index.html";
    const body = files.get(name);
    if (!body) return response.writeHead(404).end();
    if (request.headers["if-none-match"]) return response.writeHead(304).end();
    sent.push([name, body.length]);
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Content-Encoding": "gzip", ETag: '"1"' }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${port}${PATH}`, sent, close };
}

/**
 * @param {string} program
 * @returns {string | undefined}
 */
export function onPath(program) {
  const paths = process.env.PATH?.split(delimiter).map((folder) => join(folder, program));
  return paths?.find((path) => existsSync(path));
}

/** `CHROMIUM` names the program, if it is not on the path. */
export function launchOptions() {
  const executablePath = process.env.CHROMIUM ?? onPath("chromium");
  const names = `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`;
  return { executablePath, args: ["--enable-unsafe-swiftshader", "--disable-quic", "--no-proxy-server", names] };
}

export function launch() {
  return chromium.launch(launchOptions());
}

/**
 * Waits for the app's first frames.
 * @param {Page} page
 */
export async function ready(page) {
  await until(() => page.evaluate(() => document.querySelector("#cover[hidden]") !== null));
  await frames(page);
}

/** @param {Page} page */
export async function frames(page) {
  await page.evaluate(async () => {
    for (let count = 0; count < 3; count++) await new Promise(requestAnimationFrame);
  });
}

/**
 * All that is in the browser's storage.
 * @param {Page} page
 * @returns {Promise<{rows: string, key: string}[]>}
 */
export function entries(page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open("itsutsu");
        opening.onsuccess = () => {
          const reading = opening.result.transaction("entries").objectStore("entries").getAll();
          reading.onsuccess = () => resolve(reading.result);
          opening.result.close();
        };
      }),
  );
}

/**
 * The stored saves, the one written last first.
 * @param {Page} page
 * @param {string} game
 * @returns {Promise<{start: string, steps: [string, number][]}[]>}
 */
export async function saves(page, game) {
  const rows = (await entries(page))
    .filter(({ key }) => key.startsWith("game/"))
    .map(({ rows }) => JSON.parse(rows).game);
  rows.sort((a, b) => b.recency - a.recency);
  return rows.filter((row) => row.game === game).map((row) => JSON.parse(row.save));
}

/**
 * @template T
 * @param {() => Promise<T>} look
 * @param {string} [what] For the error.
 * @returns {Promise<NonNullable<T>>} What it sees, once that is anything.
 */
export async function until(look, what = String(look)) {
  for (const end = Date.now() + 120_000; Date.now() < end;) {
    const seen = await look();
    if (seen) return seen;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new Error(`never came true: ${what}`);
}

/**
 * `itsutsu bench` in one of the site's workers.
 * @param {Page} page
 * @param {string} game
 * @returns {Promise<Bench>}
 */
export function benchInBrowser(page, game) {
  return page.evaluate(async (game) => {
    const worker = new Worker("worker.js", { type: "module" });
    worker.postMessage({ module: await WebAssembly.compileStreaming(fetch("itsutsu_bg.wasm")) });
    const began = performance.now();
    worker.postMessage({ bench: game });
    const { data } = await new Promise((resolve) => (worker.onmessage = resolve));
    worker.terminate();
    return { game, nodes: data.report[0], signature: data.report[1], seconds: (performance.now() - began) / 1000 };
  }, game);
}

/**
 * @param {string} binary
 * @param {string} game
 * @returns {Bench}
 */
export function benchNatively(binary, game) {
  return JSON.parse(execFileSync(binary, ["bench", game, "--json"], { encoding: "utf8" }));
}
