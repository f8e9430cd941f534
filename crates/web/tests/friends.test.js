// Games by link through the real server, over plain HTTP as on a home network.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";

import { INSECURE_HOST, ready, saves, until } from "../bench/rig.js";
import { useSite } from "./browsers.js";
import { Fingers, SIDEWAYS, UPRIGHT } from "./fingers.js";
import { BINARY, cell, click, elements, find, gomokuPoint, moves, othelloSquare, shows } from "./player.js";

/** The program, with a home of its own, until all the tests have ended. */
const programs = [];
function start(...words) {
  const home = mkdtempSync(join(tmpdir(), "itsutsu-"));
  const child = spawn(BINARY, [...words, "--lang", "en"], { env: { ...process.env, ITSUTSU_HOME: home } });
  const lines = [];
  createInterface(child.stdout).on("line", (line) => lines.push(line));
  programs.push({ child, home, ended: once(child, "exit") });
  const says = (wanted) => until(async () => lines.find((line) => wanted.test(line)), String(wanted));
  return { lines, says, type: (line) => child.stdin.write(`${line}\n`) };
}
after(async () => {
  for (const { child, home, ended } of programs) {
    child.kill();
    await ended;
    rmSync(home, { recursive: true });
  }
});

const { url } = JSON.parse(await start("serve", "--listen", "127.0.0.1:0", "--json").says(/url/));
const { site, newContext, visit } = await useSite();
const forBrowsers = (address) => address.replace("127.0.0.1", INSECURE_HOST);
const sees = (page, wanted) => until(() => shows(page, wanted), String(wanted));

async function shownLink(page) {
  return (await until(async () => (await elements(page)).find(({ name }) => name.includes("&seat=")))).name;
}

test("a timed game between two browsers, one of them a phone that reloads on the way", async (t) => {
  const host = await visit(await newContext(t), forBrowsers(url));
  assert.equal(await host.evaluate(() => isSecureContext), false);
  await click(host, "Play a friend", "Othello", "Fischer", "10 min + 5 s", "Black", "Make a link");
  const link = await shownLink(host);
  await click(host, "Copy the invitation");
  const scratch = await host.context().newPage();
  await scratch.setContent("<input autofocus>");
  await scratch.press("input", "Control+V");
  assert.equal(await scratch.inputValue("input"), link);
  await scratch.close();

  const guest = await visit(await newContext(t, UPRIGHT), link);
  const fingers = await Fingers.on(guest);
  await fingers.tap("Join");
  const game = "e6 f4 e3 f6 g5 d6 e7 f5 c5".split(" ");
  for (const [index, move] of game.entries()) {
    if (index === 3) {
      await guest.reload();
      await ready(guest);
    }
    const page = index % 2 ? guest : host;
    await sees(page, index ? new RegExp(`^Move ${index}, `, "m") : /has joined/);
    const square = await othelloSquare(page, move);
    await (index % 2 ? fingers.tap(square) : click(host, square));
  }
  await Promise.all([sees(host, /You win/), sees(guest, /You lose/)]);
  const [own, theirs] = await Promise.all(
    [host, guest].map((page) => until(async () => (await saves(page, "othello"))[0])),
  );
  assert.deepEqual([await moves(guest, "othello"), own.terms.clock, own], [game, "10+5", theirs]);
  assert.equal(new URL(guest.url()).hash, "");
  await fingers.tap("Review");
  await sees(guest, /accuracy/i);
});

test("a browser on its side against the terminal", async (t) => {
  const terminal = start("play", "gomoku", "--text", "--invite", url, "--clock", "10", "--name", "<b>五郎</b>");
  const page = await visit(await newContext(t, SIDEWAYS), forBrowsers(await terminal.says(/^http/)));
  const fingers = await Fingers.on(page);
  await sees(page, /<b>五郎<\/b> invites you/);
  await fingers.tap("Join");
  "h8 i8 j8 k8 l8".split(" ").forEach(terminal.type);
  for (const [index, point] of ["h9", "i9", "j9", "k9"].entries()) {
    await sees(page, new RegExp(`^Move ${2 * index + 1}, `, "m"));
    const place = await gomokuPoint(page, point);
    // On a small board the first tap only aims.
    await fingers.tap(place);
    await fingers.tap(place);
  }
  await Promise.all([terminal.says(/^You win · Five in a row/), sees(page, /You lose/)]);
  await until(async () => (await moves(page, "gomoku")).join("") === "h8h9i8i9j8j9k8k9l8");
});

test("a phone wins a race against the terminal, which sees how far it has got", async (t) => {
  const terminal = start("play", "mines", "--text", "--invite", url, "--size", "7x7", "--mines", "9");
  const page = await visit(await newContext(t, UPRIGHT), forBrowsers(await terminal.says(/^http/)));
  const fingers = await Fingers.on(page);
  await fingers.tap("Join");
  terminal.type("start");
  await terminal.says(/Player 2 · 0%/);
  terminal.type("record");
  const digits = (await terminal.says(/^mines:7x7:/)).split(":")[3];
  const bits = [...digits].map((digit) => parseInt(digit, 32).toString(2).padStart(5, "0")).join("");
  for (let index = 0; index < 49 && !(await shows(page, /You win/)); index++) {
    if (bits[index] === "0") await fingers.tap(await cell(page, index % 7, Math.floor(index / 7)));
  }
  await Promise.all([terminal.says(/^Player 2 has won the race/), sees(page, /You win/)]);
  assert.equal(
    (await until(async () => (await saves(page, "mines")).find(({ verdict }) => verdict))).verdict,
    "solved",
  );
});

test("a static site opens no socket until it is asked to, and then says that it has no server", async (t) => {
  const page = await (await newContext(t)).newPage();
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  await page.goto(site.address);
  await click(page, "Play a friend", "Gomoku");
  await find(page, "Make a link");
  assert.deepEqual(sockets, []);
  await click(page, "Make a link");
  await sees(page, /cannot be reached/);
});
