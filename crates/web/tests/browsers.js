// The built site and a browser, for the length of one file of tests. `BROWSER` may be `firefox` or `webkit`,
// which need a display, and can run only the tests of the mouse and the keyboard.

import assert from "node:assert/strict";
import { after } from "node:test";

import { launch, onPath, ready, serve, until } from "../bench/rig.js";
import { launchThrough } from "./webdriver.js";

export const WINDOW = { viewport: { width: 1120, height: 780 }, locale: "en" };

const LAUNCHERS = {
  chromium: launch,
  firefox: () => launchThrough("geckodriver", { "moz:firefoxOptions": { binary: onPath("firefox-esr") } }),
  webkit: () => launchThrough("WebKitWebDriver"),
};

export async function useSite() {
  const [site, browser] = await Promise.all([serve(), LAUNCHERS[process.env.BROWSER ?? "chromium"]()]);
  after(async () => {
    await browser.close();
    site.close();
  });

  /** A visitor with nothing stored. */
  async function newContext(t, options = {}) {
    const context = await browser.newContext({ ...WINDOW, ...options });
    context.on("weberror", (error) => assert.fail(error.error()));
    t.after(() => context.close());
    return context;
  }

  async function visit(context, address = site.address) {
    const page = await context.newPage();
    await page.goto(address);
    await ready(page);
    return page;
  }

  /** A new visitor follows a link, and waits for its game. */
  async function follow(t, fragment, options) {
    const page = await visit(await newContext(t, options), site.address + fragment);
    await until(async () => (await page.title()).includes("–"));
    await ready(page);
    return page;
  }

  return { site, newContext, visit, follow };
}
