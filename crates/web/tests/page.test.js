// What the page promises: storage that outlives its connection, Back and reload, files, and links to deals.

import assert from "node:assert/strict";
import { test } from "node:test";

import { entries, frames, ready, saves, until } from "../bench/rig.js";
import { useSite } from "./browsers.js";
import { Fingers, UPRIGHT } from "./fingers.js";
import * as player from "./player.js";
import { assertOutcome, cell, click, link, press, shows } from "./player.js";

const { site, newContext, visit, follow } = await useSite();

/** Lets a test close the app's connection to its database, and refuse it another. */
function meddleWithStorage() {
  const open = IDBFactory.prototype.open;
  window.connections = [];
  IDBFactory.prototype.open = function (name, version) {
    // Only the app gives a version.
    if (version && window.isRefusing) throw new DOMException("Connection lost", "UnknownError");
    const request = open.call(this, name, version);
    if (version) request.addEventListener("success", () => window.connections.push(request.result));
    return request;
  };
}

test("when the browser closes the database, it is opened again and all that is owed is written", async (t) => {
  const context = await newContext(t);
  await context.addInitScript(meddleWithStorage);
  const page = await visit(context, site.address + link("gomoku size=9", "e5"));
  await assertOutcome(page, "gomoku", "e5");
  const close = (isRefusing) =>
    page.evaluate((isRefusing) => {
      window.isRefusing = isRefusing;
      for (const connection of window.connections) connection.close();
    }, isRefusing);
  await close(false);
  await click(page, await cell(page, 0, 0));
  await assertOutcome(page, "gomoku", "e5 a9");

  await close(true);
  await click(page, await cell(page, 1, 0), "Home");
  await until(() => shows(page, /^Saving in this browser failed/));
  assert.deepEqual(await player.moves(page, "gomoku"), ["e5", "a9"]);
  // No move follows to prompt it.
  await close(false);
  await player.untilMoves(page, "gomoku", 3);
});

test("where an installed app would start empty, the first visit says so, and no other does", async (t) => {
  const notice = /^If you add Itsutsu to the Home Screen/;
  const context = await newContext(t, UPRIGHT);
  await context.addInitScript(() => (navigator.standalone = false));
  const page = await visit(context, site.address);
  await until(() => shows(page, notice));
  await until(async () => (await entries(page)).some(({ rows }) => rows.includes("told-of-installing")));
  await page.reload();
  await ready(page);
  await player.find(page, "Gomoku");
  assert.equal(await shows(page, notice), false);

  const elsewhere = await visit(await newContext(t, UPRIGHT), site.address);
  await player.find(elsewhere, "Gomoku");
  assert.equal(await shows(elsewhere, notice), false);
});

test("Back goes through the screens before it leaves, Forward returns, and a reload stays", async (t) => {
  const page = await (await newContext(t)).newPage();
  await page.goto(`${site.address}style.css`);
  await page.goto(site.address + link("othello size=8", "f5d6"));
  await until(() => shows(page, "Game options"));
  await click(page, "Home", "Records", /^Othello, /, "Tools", "Review");
  const untilShown = (sign) => until(() => shows(page, sign), sign);
  const screens = ["Next error", "Game options", "Open a file", "Statistics"];
  for (const sign of screens) {
    await untilShown(sign);
    await page.reload();
    await ready(page);
    await untilShown(sign);
    assert.equal(page.url(), site.address);
    if (sign !== screens.at(-1)) await page.goBack();
  }
  await page.goForward();
  await untilShown("Open a file");

  await click(page, "Home", "Gomoku", "Settings");
  await page.goBack();
  await until(async () => !(await shows(page, "Language")));
  assert.equal(await page.title(), "Gomoku – Itsutsu");
  // A link that is followed from a table takes that table's place.
  await page.evaluate(() => (location.hash = "#mines:5x5:0,0:0042k"));
  await until(async () => (await page.title()) === "Minesweeper – Itsutsu");
  await frames(page);
  await page.goBack();
  await untilShown("Statistics");
  await page.goBack();
  assert.equal(page.url(), `${site.address}style.css`);
});

test("a tap opens a file dialog whose input is in the page, and the same file can be chosen twice", async (t) => {
  const page = await visit(await newContext(t, UPRIGHT));
  const fingers = await Fingers.on(page);
  for (const known of [0, 2]) {
    if (known === 0) await fingers.tap("Records");
    const choosing = page.waitForEvent("filechooser");
    await frames(page);
    await fingers.tap("Open a file");
    const chooser = await choosing;
    assert.ok(await chooser.element().evaluate((input) => input.isConnected));
    await chooser.setFiles({ name: "two.sgf", mimeType: "", buffer: Buffer.from("(;GM[4];B[hh])(;GM[4];B[ii])") });
    await until(() => shows(page, new RegExp(`Already here: ${known}`)));
  }
});

test("a link to a deal carries its rules, and its clock waits for the first act", async (t) => {
  const options = { permissions: ["clipboard-read", "clipboard-write"] };
  const page = await follow(t, link("mines start=safe flags=strict", "mines:5x5:0,0:0042k moves f2,2"), options);
  await click(page, "Tools", "More", "Copy a link to this deal");
  const copied = await until(() => page.evaluate(() => navigator.clipboard.readText()));
  const friend = await follow(t, new URL(copied).hash);
  await friend.waitForTimeout(1500);
  await friend.mouse.click(...(await cell(friend, 2, 2)), { button: "right" });
  await assertOutcome(friend, "mines", "f2,2");
  const [{ rules, start, steps }] = await saves(friend, "mines");
  assert.deepEqual([rules.start, rules.flags, start], ["safe", "strict", "mines:5x5:0,0:0042k"]);
  assert.deepEqual(steps, [["f2,2", 0]]);
});

test("a screen reader finds the controls, presses one, and follows the board's cursor", async (t) => {
  const page = await visit(await newContext(t));
  await page.getByRole("button", { name: "Othello" }).dispatchEvent("click");
  await until(() => shows(page, /^Board: /));
  await press(page, "ArrowRight");
  const { nodes } = await (await page.context().newCDPSession(page)).send("Accessibility.getFullAXTree");
  const active = nodes.flatMap(({ properties }) => properties ?? []).find(({ name }) => name === "activedescendant");
  const node = nodes.find((node) => node.backendDOMNodeId === active.value.relatedNodes[0].backendDOMNodeId);
  assert.equal(node.name.value, "Board: f5, empty, playable");
});

test("Japanese is typed through an input method, into a name and into the search", async (t) => {
  const page = await follow(t, link("gomoku size=9", "e5"));
  const session = await page.context().newCDPSession(page);
  const compose = async (field, readings, text) => {
    await click(page, player.within(await player.find(page, field, "textbox"), 0.5, 0.5));
    for (const reading of readings) {
      const end = reading.length;
      await session.send("Input.imeSetComposition", { text: reading, selectionStart: end, selectionEnd: end });
      await frames(page);
    }
    await session.send("Input.insertText", { text });
    await frames(page);
  };
  await click(page, "Game options", "Person");
  await compose(/^Name for Black/, ["た", "たな", "たなか"], "田中");
  await click(page, "Start", await cell(page, 0, 0));
  await until(async () => (await saves(page, "gomoku"))[0].tags?.black === "田中");

  await click(page, "Home", "Records");
  await until(() => shows(page, /^Gomoku, /));
  await compose(/^Player, event/, ["た", "たなか"], "田中");
  await until(async () => (await shows(page, /^田中 – /)) && !(await shows(page, /^Gomoku, /)));
});
