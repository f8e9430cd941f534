// One whole game of each of the five, on a phone and by touch alone. The desktop's engines choose the moves.

import assert from "node:assert/strict";
import { test } from "node:test";

import { saves, until } from "../bench/rig.js";
import { useSite } from "./browsers.js";
import { Fingers, UPRIGHT } from "./fingers.js";
import * as player from "./player.js";
import { ask, cell, moves, notices } from "./player.js";

/** The height of the counters above a minefield. */
const BAR = 62;
const { newContext, visit, follow } = await useSite();

async function assertEnded(page, game, wanted, headline) {
  const save = await until(async () => (await saves(page, game)).find(({ verdict }) => verdict));
  assert.deepEqual([await moves(page, game), save.footage?.misses ?? []], [wanted, []]);
  assert.ok((await notices(page)).includes(headline), String(await notices(page)));
}

test("Intermediate Minesweeper is cleared, with pans, pinches, flags and chords", async (t) => {
  const { id, rows, first } = ask("generate", "mines", "--preset", "intermediate", "--seed", "1");
  const page = await follow(t, `#${id}`, UPRIGHT);
  const fingers = await Fingers.on(page);
  const all = rows.flatMap((row, y) => [...row].map((_, x) => [x, y]));
  const around = ([x, y]) => all.filter(([u, v]) => Math.max(Math.abs(u - x), Math.abs(v - y)) === 1);
  const isMine = ([x, y]) => rows[y][x] === "*";
  const [done, made] = [new Set(), []];
  const isDone = (place) => done.has(String(place));
  function open(place) {
    if (isDone(place)) return;
    done.add(String(place));
    if (!around(place).some(isMine)) around(place).forEach(open);
  }
  open(first);
  while (!all.every((place) => isMine(place) || isDone(place))) {
    const place = all.find((place) => !isDone(place) && around(place).some((next) => isDone(next) && !isMine(next)));
    const number = around(place).find(
      (next) => isDone(next) && !isMine(next) && around(next).filter(isMine).every(isDone),
    );
    const spot = await fingers.reach(() => cell(page, ...(number ?? place)), BAR);
    await (isMine(place) ? fingers.longPress(spot) : fingers.tap(spot));
    made.push(number ? `c${number}` : `${isMine(place) ? "f" : ""}${place}`);
    if (isMine(place)) done.add(String(place));
    else (number ? around(number) : [place]).forEach(open);
    if (made.length % 20 === 0) await fingers.pinch(spot, made.length % 40 ? 0.75 : 1.33);
  }
  await assertEnded(page, "mines", made, "Cleared!");
});

test("a deal of Mahjong that is too wide for the screen is cleared", async (t) => {
  const { id, tiles } = ask("generate", "mahjong", "--layout", "turtle", "--seed", "1");
  const { line } = ask("solve", "mahjong", id);
  const page = await follow(t, `#${id}`, UPRIGHT);
  const fingers = await Fingers.on(page);
  for (const index of line.flat()) await fingers.tap(await fingers.reach(() => player.tile(page, tiles[index])));
  const pairs = line.map((pair) => pair.toSorted((a, b) => a - b).join("-"));
  await assertEnded(page, "mahjong", pairs, "Complete!");
});

/** `play` makes one move by touch. */
function againstComputer(game, name, level, headline, play) {
  test(`${name}'s level ${level} is beaten`, async (t) => {
    const page = await visit(await newContext(t, UPRIGHT));
    const fingers = await Fingers.on(page);
    for (const target of [name, "Game options", String(level), "Start"]) await fingers.tap(target);
    const record = (moves) => (game === "hasami" ? `startpos moves ${moves.join(" ")}` : moves.join(" "));
    let made = [];
    for (let shown = { turn: "black" }; shown.turn;) {
      const mv = player.bestMove(game, made);
      await play(page, fingers, mv);
      const before = made;
      shown = await until(async () => {
        made = await moves(page, game);
        const facts = made.length > before.length && ask("show", game, record(made));
        return facts && facts.turn !== "white" && facts;
      });
      assert.deepEqual(made.slice(0, before.length + 1), [...before, mv]);
    }
    await assertEnded(page, game, made, headline);
  });
}

againstComputer("gomoku", "Gomoku", 2, "You win", async (page, fingers, mv) => {
  const point = await player.gomokuPoint(page, mv);
  await fingers.pinch(point, 1.2);
  await fingers.tap(point);
  await fingers.tap(point);
});

againstComputer("othello", "Othello", 1, "You win", async (page, fingers, mv) => {
  await fingers.tap(await player.othelloSquare(page, mv));
});

againstComputer("hasami", "Hasami shogi", 1, "You win", async (page, fingers, mv) => {
  await fingers.drag(await player.hasamiSquare(page, mv), await player.hasamiSquare(page, mv.slice(2)));
});
