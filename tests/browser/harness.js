// The real service, a real Chromium, and the playground as a user handles it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";

import { Viewport } from "../../api/web/viewport.js";

const PROGRAM = process.env.GRIDSOLVE ?? "build/gridsolve";
const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export async function startService(...flags) {
  const child = spawn(PROGRAM, ["serve", "--port", "0", "--workers", "2", ...flags], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  for await (const line of createInterface({ input: child.stderr })) {
    const { port } = JSON.parse(line);
    if (!port) continue;
    child.stderr.resume();
    const exited = once(child, "exit");
    const stop = () => {
      child.kill("SIGKILL");
      return exited;
    };
    return { url: `http://127.0.0.1:${port}/`, stop };
  }
  throw new Error("The service did not start.");
}

/** A server of the test's own, which ends with it. */
export async function serve(t, handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  t.after(() => server.close().closeAllConnections());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}/`;
}

export function launchChromium() {
  const executablePath =
    process.env.CHROMIUM ??
    execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
}

/**
 * Starts a service and a browser for one file of tests, and returns its `test`. Each test gets a new
 * page, and fails on a script error, a breach of the security policy or a request to another origin.
 */
export function playgroundTests(...flags) {
  let service, browser;
  // A context is a window, which is dear to open. The playground stores nothing, so tests share them.
  const contexts = new Map();
  async function contextFor(options) {
    if (!contexts.has(options)) {
      const permissions = ["clipboard-read", "clipboard-write"];
      const context = await browser.newContext({ ...options, permissions });
      await context.newPage(); // a window closes with its last page
      contexts.set(options, context);
    }
    return contexts.get(options);
  }
  before(async () => {
    service = await startService(...flags);
    browser = await launchChromium();
  });
  after(async () => {
    await service?.stop();
    await browser?.close();
  });
  return (name, run, options = DESKTOP) =>
    test(name, { timeout: 120_000 }, async (t) => {
      const page = await (await contextFor(options)).newPage();
      try {
        const playground = new Playground(page, service.url);
        await run(playground, t);
        assert.deepEqual(playground.faults, []);
      } finally {
        await page.close();
      }
    });
}

export class Playground {
  faults = [];
  /** The body of every request for a route, as text. */
  sent = [];

  constructor(page, url) {
    this.page = page;
    this.url = url;
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error" && !message.text().startsWith("Failed to load resource"))
        this.faults.push(message.text());
    });
    page.on("request", (request) => {
      if (!request.url().startsWith(this.url)) this.faults.push(`Loaded ${request.url()}`);
      if (request.postData()?.includes('"path":true')) this.sent.push(request.postData());
    });
  }

  get lastRequest() {
    return JSON.parse(this.sent.at(-1));
  }

  async open(fragment = "") {
    await this.page.goto(this.url + fragment);
    await this.settled();
  }

  /** Returns at the change itself, where a locator's wait polls as seldom as twice a second. */
  shows(selector) {
    return this.page.evaluate(async (wanted) => {
      while (!document.querySelector(wanted)) {
        await new Promise((resolve) =>
          new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(document, {
            attributes: true,
            subtree: true,
          }),
        );
      }
    }, selector);
  }

  settled() {
    return this.shows('#summary[aria-busy="false"]');
  }

  /** The text of an element once every answer is in. */
  async text(id) {
    await this.settled();
    return this.page.locator(`#${id}`).textContent();
  }

  headline() {
    return this.text("headline");
  }

  async example(label) {
    await this.page.getByLabel("Example").selectOption({ label });
    await this.settled();
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  pickTool(name) {
    return this.page.getByRole("radio", { name }).check();
  }

  /** Where a cell is on the screen while the whole map is shown. */
  async pointOf(cell) {
    await this.settled();
    const { grid } = this.lastRequest;
    const box = await this.page.locator("#board").boundingBox();
    const view = new Viewport(() => {});
    view.resize(Math.round(box.width), Math.round(box.height));
    view.fit(grid.bits ? grid : { rows: grid.length, cols: grid[0].length });
    const { x, y } = view.centreOf(cell);
    return { x: box.x + x, y: box.y + y };
  }

  async drag(from, to = from) {
    const [a, b] = [await this.pointOf(from), await this.pointOf(to)];
    await this.page.mouse.move(a.x, a.y);
    await this.page.mouse.down();
    await this.page.mouse.move(b.x, b.y, { steps: 2 });
    await this.page.mouse.up();
    await this.settled();
  }

  /** The cell that the page says is under a point of the screen. */
  async cellUnder({ x, y }) {
    await this.page.mouse.move(x, y);
    return (await this.text("position")).match(/\d+/g).slice(0, 2).map(Number);
  }

  /** Which of the theme's colours is drawn in a cell, at its middle or some pixels off it. */
  async colourAt(cell, offset = 0) {
    const point = await this.pointOf(cell);
    return this.page.locator("#board").evaluate(
      async (canvas, { x, y }) => {
        await new Promise(requestAnimationFrame);
        const box = canvas.getBoundingClientRect();
        const { data } = canvas.getContext("2d").getImageData(x - box.x, y - box.y, 1, 1);
        const hex = `#${[...data.slice(0, 3)].map((part) => part.toString(16).padStart(2, "0")).join("")}`;
        const theme = getComputedStyle(canvas);
        const names = ["open", "wall", "costly", "path", "broken", "start", "goal", "near", "far"];
        return names.find((name) => theme.getPropertyValue(`--${name}`) === hex) ?? hex;
      },
      { x: point.x + offset, y: point.y + offset },
    );
  }

  async drop(name, content) {
    const base64 = Buffer.from(content).toString("base64");
    const dataTransfer = await this.page.evaluateHandle(
      ([name, base64]) => {
        const transfer = new DataTransfer();
        transfer.items.add(
          new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name),
        );
        return transfer;
      },
      [name, base64],
    );
    await this.page.dispatchEvent("#board", "drop", { dataTransfer });
    await this.read();
  }

  /** Waits until a file has been opened or refused. */
  async read() {
    await this.shows("body:not(.reading)");
    await this.settled();
  }

  async copy(name) {
    await this.page.locator("#announcer").evaluate((announcer) => announcer.replaceChildren());
    await this.press(name);
    await this.page.locator("#announcer", { hasText: "Copied" }).waitFor();
    return this.page.evaluate(() => (navigator.clipboard ?? window.hiddenClipboard).readText());
  }
}
