// Firefox and WebKitGTK through WebDriver, behind as much of Playwright's interface as the mouse's tests use. The
// mouse is the X server's own, moved by `xdotool`: WebKit's driver releases the wrong button.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

import { until } from "../bench/rig.js";

const BUTTONS = { left: 1, middle: 2, right: 3 };
const KEYS = {
  ...{ Enter: "\uE007", Control: "\uE009" },
  ...{ ArrowLeft: "\uE012", ArrowUp: "\uE013", ArrowRight: "\uE014", ArrowDown: "\uE015" },
};

const xdotool = (...words) => execFileSync("xdotool", [...words.map(String), "sleep", "0.1"]);

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** `program` is the driver. */
export async function launchThrough(program, capabilities = {}) {
  const port = await freePort();
  const driver = spawn(program, ["--host=127.0.0.1", `--port=${port}`], { stdio: "ignore" });
  async function call(method, path, body) {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await until(() => call("GET", "/status").catch(() => null));

  async function newContext({ viewport }) {
    const { sessionId } = await call("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
    const post = (path, body = {}) => call("POST", `/session/${sessionId}/${path}`, body);
    await post("window/rect", { x: 0, y: 0, ...viewport });
    return { on() {}, newPage: async () => page(post), close: () => call("DELETE", `/session/${sessionId}`) };
  }
  return { newContext, close: () => driver.kill() };
}

function page(post) {
  const type = (...actions) => post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  const key = (type, name) => ({ type, value: KEYS[name] ?? name });
  const evaluate = (work, argument = null) =>
    post("execute/sync", { script: `return (${work})(...arguments)`, args: [argument] });
  const mouse = {
    async move(x, y) {
      // With no window manager, the window is in the screen's corner, and the page under its toolbar.
      const toolbar = await evaluate(() => outerHeight - innerHeight);
      xdotool("mousemove", Math.round(x), Math.round(y) + toolbar);
    },
    down: ({ button = "left" } = {}) => xdotool("mousedown", BUTTONS[button]),
    up: ({ button = "left" } = {}) => xdotool("mouseup", BUTTONS[button]),
    async click(x, y, options) {
      await mouse.move(x, y);
      await mouse.down(options);
      await mouse.up(options);
    },
  };
  const keyboard = {
    press(chord) {
      const names = chord.split("+");
      return type(...names.map((name) => key("keyDown", name)), ...names.reverse().map((name) => key("keyUp", name)));
    },
  };
  return {
    ...{ evaluate, mouse, keyboard },
    goto: (url) => post("url", { url }),
    reload: () => post("refresh"),
    title: () => evaluate(() => document.title),
  };
}
