// Fingers on a phone. They go in through Chromium's own input, which makes the pointer events, the touch events
// and any imitation of a mouse, as it does for a real screen.

import { frames } from "../bench/rig.js";
import { button, find } from "./player.js";

export const UPRIGHT = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true, locale: "en" };
export const SIDEWAYS = { ...UPRIGHT, viewport: { width: 844, height: 390 } };

export class Fingers {
  /** Each event says when it happened, so that how busy the machine is cannot make a tap long. */
  #seconds = 0;

  constructor(page, session) {
    this.page = page;
    this.session = session;
  }

  static async on(page) {
    return new Fingers(page, await page.context().newCDPSession(page));
  }

  /** `points` are all the fingers that are down, but for `touchEnd`, which names those that lift, or none for all. */
  async send(type, points, after = 0.02) {
    const isFirst = type === "touchStart" && points.length === 1;
    this.#seconds = isFirst ? Math.max(Date.now() / 1000, this.#seconds) : this.#seconds + after;
    const touchPoints = points.map(([x, y, id], index) => ({ x, y, id: id ?? index }));
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: this.#seconds });
  }

  async lift(after) {
    await this.send("touchEnd", [], after);
    await frames(this.page);
  }

  /** `target` is a button's name, or a place. No finger keeps quite still. */
  async tap(target, seconds = 0.06) {
    const [x, y] = Array.isArray(target) ? target : await button(this.page, target);
    await this.send("touchStart", [[x, y]]);
    await this.send("touchMove", [[x + 3, y + 2]]);
    await this.lift(seconds);
  }

  longPress(target) {
    return this.tap(target, 0.6);
  }

  /** Leaves the finger down. */
  async beginDrag([x, y], [toX, toY], steps = 4) {
    await this.send("touchStart", [[x, y]]);
    for (let step = 1; step <= steps; step++) {
      await this.send("touchMove", [[x + ((toX - x) * step) / steps, y + ((toY - y) * step) / steps]]);
    }
  }

  async drag(from, to, steps) {
    await this.beginDrag(from, to, steps);
    await this.lift();
  }

  /** The first finger stays on its place, and is the last to lift. */
  async pinch([x, y], factor) {
    await this.send("touchStart", [[x, y]]);
    await this.send("touchStart", [
      [x, y],
      [x, y + 40],
    ]);
    await this.send("touchMove", [
      [x, y],
      [x, y + 40 * factor],
    ]);
    await this.send("touchEnd", [[x, y + 40 * factor, 1]]);
    await this.lift();
  }

  /** Every gesture that begins on a place and must do nothing to the game. */
  async fumble(place) {
    for (const way of [20, -20]) {
      const [x, y] = await place();
      await this.drag([x, y], [x + way, y]);
    }
    await this.pinch(await place(), 1);
    await this.send("touchStart", [await place()]);
    await this.send("touchCancel", []);
    await frames(this.page);
  }

  /** Drags the board until a place is in sight, and returns where it then is. `top` is the height of a bar. */
  async reach(place, top = 0) {
    const area = await find(this.page, /./, "group");
    const [left, right, upper, lower] = [area.left + 16, area.right - 16, area.top + top + 16, area.bottom - 16];
    const middle = [(left + right) / 2, (upper + lower) / 2];
    const clamp = (length, most) => Math.max(-most, Math.min(most, length));
    for (let tries = 0; tries < 8; tries++) {
      const [x, y] = await place();
      if (x >= left && x <= right && y >= upper && y <= lower) return [x, y];
      const by = [clamp(middle[0] - x, middle[0] - left), clamp(middle[1] - y, middle[1] - upper)];
      await this.drag(middle, [middle[0] + by[0], middle[1] + by[1]], 1);
    }
    throw new Error(`out of reach: ${await place()}`);
  }
}
