// The built site in a real Chromium, as a whole: its workers, files, links and offline use.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

import * as rig from "../bench/rig.js";
import { entries, frames, ready, saves, until } from "../bench/rig.js";
import { useSite, WINDOW } from "./browsers.js";
import {
  BINARY,
  cell,
  click,
  elements,
  gomokuPoint,
  hasamiSquare,
  moves,
  othelloSquare,
  press,
  shows,
  untilMoves,
  within,
} from "./player.js";

const GAMES = ["mines", "gomoku", "othello", "mahjong", "hasami"];
const { site, newContext, visit } = await useSite();
const scratch = mkdtempSync(join(tmpdir(), "itsutsu-"));

after(() => rmSync(scratch, { recursive: true }));

const goHome = (page) => until(async () => (await page.title()) === "Itsutsu" || (await press(page, "Escape")));

async function enter(page, game) {
  await goHome(page);
  await until(async () => (await page.title()) !== "Itsutsu" || (await press(page, String(GAMES.indexOf(game) + 1))));
}

/** Asks for a hint, and follows it once it has come. */
async function followHint(page, game) {
  const before = (await moves(page, game)).length;
  await until(async () => (await press(page, "h"), (await moves(page, game)).length > before));
}

test("each game takes a move, the computer answers, and all of it survives a reload", async (t) => {
  const page = await visit(await newContext(t));
  await press(page, "1");
  await click(page, await cell(page, 4, 4));
  await until(async () => /:\d+,\d+:/.test((await saves(page, "mines"))[0]?.start));
  await enter(page, "mahjong");
  await followHint(page, "mahjong");
  for (const [game, place, ...names] of [
    ["gomoku", gomokuPoint, "h8"],
    ["othello", othelloSquare, "f5"],
    ["hasami", hasamiSquare, "5i", "5e"],
  ]) {
    await enter(page, game);
    for (const name of names) await click(page, await place(page, name));
    await untilMoves(page, game, 2);
  }
  const played = await Promise.all(GAMES.map((game) => moves(page, game)));
  assert.deepEqual([played[1][0], played[2][0], played[4][0]], ["h8", "f5", "5i5e"]);
  assert.equal(await page.title(), "Hasami shogi – Itsutsu");

  await page.reload();
  await ready(page);
  await enter(page, "gomoku");
  await click(page, await gomokuPoint(page, "a1"));
  await untilMoves(page, "gomoku", 4);
  assert.deepEqual((await moves(page, "gomoku")).slice(0, 3), [...played[1], "a1"]);
});

test("after one visit it installs, and plays with the server gone, Othello's weights and all", async (t) => {
  const own = await rig.serve();
  t.after(own.close);
  // A private window can install nothing.
  const context = await chromium.launchPersistentContext(join(scratch, "profile"), {
    ...rig.launchOptions(),
    ...WINDOW,
  });
  t.after(() => context.close());
  const first = await visit(context, own.address);
  await until(() => first.evaluate(() => navigator.serviceWorker.controller !== null));
  const { installabilityErrors } = await (await context.newCDPSession(first)).send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors, []);
  await first.close();
  own.close();
  await context.setOffline(true);

  const [page, errors] = [await visit(context, own.address), []];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await press(page, "3");
  await followHint(page, "othello");
  await untilMoves(page, "othello", 2);
  assert.deepEqual(errors, []);
});

test("deals and searches are the desktop's, node for node", async (t) => {
  const page = await visit(await newContext(t));
  for (const game of GAMES) {
    const inBrowser = rig.benchInBrowser(page, game);
    await frames(page);
    assert.equal(rig.benchNatively(BINARY, game).signature, (await inBrowser).signature, game);
  }
});

test("the browser's wish for more contrast is followed", async (t) => {
  const corner = async (options) => {
    const page = await visit(await newContext(t, options));
    await frames(page);
    return page.screenshot({ clip: { x: 2, y: 2, width: 1, height: 1 } });
  };
  const stark = await corner({ colorScheme: "dark", contrast: "more" });
  assert.deepEqual(await corner({ colorScheme: "light", contrast: "more" }), stark);
  assert.notDeepEqual(await corner({ colorScheme: "dark" }), stark);
});

test("a worker that breaks down costs the computer one move", async (t) => {
  const context = await newContext(t, { serviceWorkers: "block" });
  await context.route("**/weights-8.bin", (route) => route.fulfill({ body: "no weights" }));
  const page = await visit(context);
  const panic = page.waitForEvent("console", (message) => message.text().includes("panicked"));
  await press(page, "3");
  await click(page, await othelloSquare(page, "f5"));
  await Promise.all([panic, untilMoves(page, "othello", 2)]);
});

test("a copied link opens its game for someone else, once", async (t) => {
  const page = await visit(await newContext(t, { permissions: ["clipboard-read", "clipboard-write"] }));
  await press(page, "4");
  await followHint(page, "mahjong");
  await click(page, "Tools", "More", "Copy a link to this game");
  const link = await until(() => page.evaluate(() => navigator.clipboard.readText()));
  const friend = await visit(await newContext(t), link);
  await untilMoves(friend, "mahjong", 1);
  const game = async (page) => [(await saves(page, "mahjong"))[0].start, await moves(page, "mahjong")];
  assert.deepEqual([await game(friend), friend.url()], [await game(page), site.address]);
});

async function open(page, file) {
  let chooser;
  // Listening takes effect only after a while, so the first dialog may go unseen.
  page.on("filechooser", (opened) => (chooser = opened));
  await until(async () => chooser ?? (await press(page, "Control+o")));
  await chooser.setFiles(file);
}

async function download(page, ask) {
  const [file] = await Promise.all([page.waitForEvent("download"), ask()]);
  return [file.suggestedFilename(), readFileSync(await file.path(), "utf8")];
}

test("a file opens and a game downloads", async (t) => {
  const page = await visit(await newContext(t));
  await open(page, { name: "game.sgf", mimeType: "", buffer: Buffer.from("(;GM[4]SZ[15]PB[安藤];B[hh];W[ii])") });
  await untilMoves(page, "gomoku", 2);
  const [name, text] = await download(page, () => press(page, "Control+s"));
  assert.match(`${name} ${text}`, /^gomoku\.sgf .*PB\[安藤\].*B\[hh\]\s*;W\[ii\]/s);
});

test("all data goes from the desktop to the browser and back", async (t) => {
  const [page, file] = [await visit(await newContext(t)), join(scratch, "backup.jsonl")];
  const desktop = (home, ...words) =>
    execFileSync(BINARY, words, { env: { ITSUTSU_HOME: join(scratch, home) }, encoding: "utf8" });
  desktop("first", "import", "othello", "f5d6\nf5f6\nd3");
  desktop("first", "backup", file);
  const original = readFileSync(file, "utf8");
  await open(page, file);
  await until(async () => (await saves(page, "othello")).length === 3);
  await page.reload();
  await ready(page);
  // Imported games are loaded after the app starts, and this waits its turn behind them.
  await saves(page, "othello");
  await click(page, "Records");
  await click(
    page,
    within(
      (await elements(page)).find(({ name }) => name === "More"),
      0.5,
      0.5,
    ),
  );
  const [, text] = await download(page, () => click(page, /^Back up/));
  writeFileSync(file, text);
  desktop("second", "restore", file);
  desktop("second", "backup", file);
  assert.equal(readFileSync(file, "utf8"), original);
});

test("two tabs that take one game different ways keep both", async (t) => {
  const context = await newContext(t);
  const first = await visit(context, `${site.address}#gomoku+size=15%0Ah8`);
  await untilMoves(first, "gomoku", 1);
  const second = await visit(context);
  await press(second, "2");
  await click(second, await gomokuPoint(second, "a1"));
  const kept = async () => (await saves(first, "gomoku")).map(({ steps }) => steps.map(([move]) => move).join(" "));
  await until(async () => (await kept()).includes("h8 a1"));
  // Its clock makes it save, and the warning moves its board.
  await until(() => shows(first, /^This game has also been played/));
  await click(first, await gomokuPoint(first, "a15"));
  await until(async () => (await kept()).includes("h8 a15") && (await kept()).includes("h8 a1"));
});

test("a newer release's storage is left untouched, and play goes on", async (t) => {
  const page = await (await newContext(t)).newPage();
  await page.goto(`${site.address}style.css`);
  await page.evaluate(() => new Promise((resolve) => (indexedDB.open("itsutsu", 99).onsuccess = resolve)));
  await page.goto(site.address);
  await ready(page);
  await press(page, "2");
  assert.equal(await page.title(), "Gomoku – Itsutsu");
  assert.deepEqual(await page.evaluate(() => indexedDB.databases()), [{ name: "itsutsu", version: 99 }]);
});

test("with every aid switched on, each game's hints, analysis, review and puzzles run without a panic", async (t) => {
  const [page, errors] = [await visit(await newContext(t)), []];
  page.on("console", (message) => message.text().includes("panicked") && errors.push(message.text()));
  const rows = ["gomoku-threats", "hasami-danger"].map((key) => JSON.stringify({ setting: { key, value: "on" } }));
  const backup = ['{"itsutsu-backup":1}', ...rows, '{"rows":2}'].join("\n");
  await open(page, { name: "settings.jsonl", mimeType: "", buffer: Buffer.from(backup) });
  await until(async () => (await entries(page)).some(({ key }) => key === "setting/hasami-danger"));
  await page.reload();
  await ready(page);
  for (const game of GAMES) {
    await enter(page, game);
    await followHint(page, game);
    await press(page, "o", "v");
  }
  await goHome(page);
  await click(page, "Puzzles", "Rated: 600");
  assert.equal(await page.title(), "Hasami shogi – Itsutsu");
  await press(page, "h", "n");
  await goHome(page);
  await click(page, "Home", "Statistics");
  assert.deepEqual([errors, await page.title()], [[], "Itsutsu"]);
});
