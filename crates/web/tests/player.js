// What the tests share: seeing the app as a screen reader does, and reading what it has stored.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";

import { frames, saves, TARGET, until } from "../bench/rig.js";

export const BINARY = join(TARGET, "debug/itsutsu");

/** The JSON that the desktop's command line prints. */
export const ask = (...words) => JSON.parse(execFileSync(BINARY, [...words, "--json"], { encoding: "utf8" }));

/** The fragment of a link to a game under the given rules. Such a game has people in both seats. */
export const link = (rules, record) => `#${new URLSearchParams({ "": `${rules}\n${record}` }).toString().slice(1)}`;

/** Every control and text, with its place. */
export const elements = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("#mirror > *")].map((element) => ({
      role: element.getAttribute("role"),
      name: element.textContent,
      isPressed: element.getAttribute("aria-pressed") === "true",
      ...element.getBoundingClientRect().toJSON(),
    })),
  );

const matches = (name, wanted) => (typeof wanted === "string" ? name === wanted : wanted.test(name));

/** Waits for an element. Of several, it is the one drawn last, which is uppermost. */
export const find = (page, wanted, role = "button") =>
  until(
    async () => (await elements(page)).findLast((found) => found.role === role && matches(found.name, wanted)),
    `${role} ${wanted}`,
  );

export const shows = async (page, wanted) => (await elements(page)).some(({ name }) => matches(name, wanted));

export const within = (box, right, down) => [box.left + box.width * right, box.top + box.height * down];

export const button = async (page, name) => within(await find(page, name), 0.5, 0.5);

/** All that is being announced, but for the last move and whose turn it is. */
export async function notices(page) {
  const lines = (await find(page, /.*/, "status")).name.split("\n");
  return lines.filter((line) => line && !/^Move \d+, | to move$/.test(line));
}

/** All of the board's cells, even those out of sight. */
export const cells = (page) => find(page, /^\d+( columns, |列 )\d+/, "img");

/** The middle of a cell, counted from the top left. */
export async function cell(page, column, row) {
  const box = await cells(page);
  const [columns, rows] = box.name.match(/\d+/g).map(Number);
  return within(box, (column + 0.5) / columns, (row + 0.5) / rows);
}

const letter = (text) => text.charCodeAt(0) - 97;
export const gomokuPoint = (page, name, size = 15) => cell(page, letter(name), size - Number(name.slice(1)));
export const othelloSquare = (page, name) => cell(page, letter(name), Number(name[1]) - 1);
export const hasamiSquare = (page, name) => cell(page, 9 - Number(name[0]), letter(name[1]));

/** The middle of a tile's face. A slot is in half tiles, and each layer lies a little up and to the left. */
export async function tile(page, [x, y, z]) {
  const [[left, top], [next]] = [await cell(page, x / 2, y / 2), await cell(page, x / 2 + 1, 0)];
  const rise = 0.11 * (next - left) * z;
  return [left - rise, top - rise];
}

export const moves = async (page, game) => (await saves(page, game))[0]?.steps.map(([move]) => move) ?? [];

export const untilMoves = (page, game, count) =>
  until(async () => (await moves(page, game)).length >= count, `move ${count} of ${game}`);

/** Asserts all that has happened: these moves and no others, no wasted click, and only these notices. */
export async function assertOutcome(page, game, wanted, said = []) {
  await frames(page);
  const list = wanted.split(" ").filter(Boolean);
  await untilMoves(page, game, list.length);
  const save = await until(async () => (await saves(page, game))[0]);
  assert.deepEqual(
    { moves: await moves(page, game), wasted: save.footage?.misses ?? [], notices: await notices(page) },
    { moves: list, wasted: [], notices: said },
  );
}

export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await frames(page);
  }
}

/** Each target is a button's name, or a place. */
export async function click(page, ...targets) {
  for (const target of targets) {
    await page.mouse.click(...(Array.isArray(target) ? target : await button(page, target)));
    await frames(page);
  }
}

/** What a strong level of the desktop's engine plays for Black after `moves`. */
export function bestMove(game, moves) {
  const reply = (options, ...lines) =>
    execFileSync(BINARY, ["engine", game, ...options], { input: `${lines.join("\n")}\n`, encoding: "utf8" });
  if (game === "hasami") {
    const position = `position startpos${moves.length > 0 ? " moves " : ""}${moves.join(" ")}`;
    return reply(["--level", "5"], "usi", "isready", position, "go").match(/^bestmove (\w+)/m)[1];
  }
  if (game === "othello") {
    const plays = moves.map((mv, index) => `play ${index % 2 ? "white" : "black"} ${mv}`);
    const answers = reply(["--level", "7", "--protocol", "gtp"], ...plays, "genmove black");
    return answers.match(/= ([a-h]\d)/i)[1].toLowerCase();
  }
  const stones = moves.map((mv, index) => `${letter(mv)},${15 - mv.slice(1)},${1 + (index % 2)}`);
  const [, x, y] = reply(["--level", "8"], "START 15", "BOARD", ...stones, "DONE").match(/^(\d+),(\d+)/m);
  return String.fromCharCode(97 + Number(x)) + (15 - y);
}
