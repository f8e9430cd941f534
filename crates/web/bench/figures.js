// The browser's figures: what a first visit downloads, and each engine's speed against the given native binary's.
//   npm run bench -- [BINARY [GAME...]]

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";

import { benchInBrowser, benchNatively, launch, ready, saves, serve, TARGET, until } from "./rig.js";

const RUNS = 5;
const [binary = join(TARGET, "release/itsutsu"), ...chosen] = process.argv.slice(2);
const [site, browser] = await Promise.all([serve(), launch()]);
// The service worker fetches the rest in the background, which no move waits for.
const page = await browser.newPage({ serviceWorkers: "block" });

/** @param {string} when */
function tellDownload(when) {
  /** @param {number[]} sizes */
  const megabytes = (sizes) => (sizes.reduce((sum, bytes) => sum + bytes) / 1e6).toFixed(2);
  const brotli = site.sent.map(([name]) => brotliCompressSync(readFileSync(join(TARGET, "site", name))).length);
  console.log(
    `${when}: ${megabytes(site.sent.map(([, bytes]) => bytes))} MB with gzip, ${megabytes(brotli)} with Brotli`,
  );
}

await page.goto(site.address);
await ready(page);
await page.keyboard.press("1");
await until(async () => (await saves(page, "mines"))[0]);
const [undealt] = await saves(page, "mines");
await page.mouse.click(500, 400);
await until(async () => (await saves(page, "mines"))[0].start !== undealt.start);
tellDownload("Up to the first move, which a worker deals");
await page.keyboard.press("Escape");

for (const game of chosen.length ? chosen : ["othello", "gomoku", "hasami", "mines", "mahjong"]) {
  /** @type {number[]} */
  const ratios = [];
  for (let run = 0; run < RUNS; run++) {
    const [native, inBrowser] = [benchNatively(binary, game), await benchInBrowser(page, game)];
    if (native.signature !== inBrowser.signature) throw new Error(`${game}: the signatures differ`);
    ratios.push(native.seconds / inBrowser.seconds);
  }
  const [least, median, most] = [0, RUNS >> 1, RUNS - 1].map((rank) =>
    ratios.toSorted((a, b) => a - b)[rank].toFixed(2),
  );
  console.log(`${game}: ${median}x native (${least} to ${most})`);
}
tellDownload("With the engines' weights");
await browser.close();
site.close();
