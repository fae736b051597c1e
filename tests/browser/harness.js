// The real service, a real browser, and the playground as a user handles it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { chromium, firefox } from "playwright-core";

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
  const port = flags.includes("--port") ? [] : ["--port", "0"];
  const child = spawn(PROGRAM, ["serve", ...port, "--workers", "2", ...flags], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  for await (const line of createInterface({ input: child.stderr })) {
    const { port } = JSON.parse(line);
    if (!port) continue;
    child.stderr.resume();
    const exited = once(child, "exit");
    const signal = (name) => child.kill(name);
    const stop = () => {
      child.kill("SIGKILL");
      return exited;
    };
    return { url: `http://127.0.0.1:${port}/`, port: `${port}`, signal, stop };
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

const onPath = (name) =>
  execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();

/** The shell is Chromium without its windows and tabs, which are dear to open. */
export function launchChromium() {
  const executablePath = process.env.CHROMIUM ?? onPath("chromium-headless-shell");
  return chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
}

export const CHROMIUM = {
  launch: launchChromium,
  context: { permissions: ["clipboard-read", "clipboard-write"] },
};

/**
 * An unpatched Firefox, driven by WebDriver BiDi. Playwright 1.66 sends a command that Firefox 153
 * lacks, so package.json has an earlier one.
 */
export const FIREFOX = {
  launch: () =>
    firefox.launch({
      channel: "moz-firefox",
      executablePath: process.env.FIREFOX ?? onPath("firefox-esr"),
      // A page that is kept whole for Back has no fields to restore, and Playwright loses track of it.
      firefoxUserPrefs: { "browser.sessionhistory.max_total_viewers": 0 },
    }),
  // It does not report what a request holds, so the page does.
  script: () => {
    const send = window.fetch;
    window.fetch = (url, request) => (console.debug(`${request.body}`), send(url, request));
  },
};

/**
 * Starts a service and a browser for one suite of tests, and returns its `test`. Each test gets a new
 * page, and fails on a script error, a breach of the security policy or a request to another origin.
 */
export function playgroundTests(kind = CHROMIUM) {
  let service, browser;
  // A context is a window, which is dear to open. A page finds only what it stored, so tests share them.
  const contexts = new Map();
  async function contextFor(options) {
    if (!contexts.has(options)) {
      const context = await browser.newContext({ ...options, ...kind.context });
      if (kind.script) await context.addInitScript(kind.script);
      await context.newPage(); // a window closes with its last page
      contexts.set(options, context);
    }
    return contexts.get(options);
  }
  before(async () => {
    service = await startService();
    browser = await kind.launch();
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

/** Gives the playground a service of the test's own, which ends with it. */
export async function useService(playground, t, ...flags) {
  const service = await startService(...flags);
  t.after(service.stop);
  playground.url = service.url;
  return service;
}

/** An empty map of 5 × 7, crossed from [2, 0] to [2, 6]. */
export const EMPTY = "#v=1&size=5x7&start=2,0&goal=2,6&breaks=0&cells=AAAAAAAAAAAA";

/** An empty map that is one column too wide for a link. */
export const LARGE = `${".".repeat(129)}\n`.repeat(128);

export class Playground {
  faults = [];
  /** The body of every request for a route, as text. */
  sent = [];

  constructor(page, url) {
    this.page = page;
    this.url = url;
    page.on("pageerror", (error) => this.faults.push(error.message));
    const note = (body) => body?.includes('"closest":true') && this.sent.push(body);
    page.on("console", (message) => {
      if (message.type() === "debug") note(message.text());
      if (message.type() === "error" && !message.text().startsWith("Failed to load resource"))
        this.faults.push(message.text());
    });
    page.on("request", (request) => {
      if (!request.url().startsWith(this.url)) this.faults.push(`Loaded ${request.url()}`);
      note(request.postData());
    });
  }

  get lastRequest() {
    return JSON.parse(this.sent.at(-1));
  }

  /** The last request's map, ends and budget, in short. */
  get scene() {
    const { grid, start, goal, goals = [goal], max_breaks } = this.lastRequest;
    return `${grid.join("/")} from ${start} to ${goals.join(" or ")}, ${max_breaks} breaks`;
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
    return this.shows('body:not(.saving) #summary[aria-busy="false"]');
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

  async reload() {
    await this.settled();
    await this.page.reload();
    await this.settled();
  }

  /** Back or forward within the page, until the menu names the map that is expected there. */
  async go(steps, name) {
    await this.page.evaluate((steps) => history.go(steps), steps);
    await this.page.waitForFunction(
      (name) => document.getElementById("examples").value === name,
      name,
    );
    await this.settled();
  }

  /** Sets a field of the settings, wherever it is. */
  async set(label, value) {
    const field = this.page.locator(".settings").getByLabel(label).first();
    if (!(await field.isVisible())) await this.page.getByText("More rules").click();
    const isMenu = await field.evaluate((element) => element.matches("select"));
    await (isMenu ? field.selectOption(value) : field.fill(value));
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
    const { grid, hex, input } = this.lastRequest;
    const box = await this.page.locator("#board").boundingBox();
    const view = new Viewport(() => {});
    view.resize(Math.round(box.width), Math.round(box.height));
    const lines = input === "maze" && grid;
    const maze = lines && { rows: (lines.length - 1) / 2, cols: (lines[0].length - 1) / 3 };
    view.fit(maze || (grid.bits ? grid : { rows: grid.length, cols: grid[0].length }), hex);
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
  async colourAt(cell, right = 0, down = right) {
    const point = await this.pointOf(cell);
    return this.page.locator("#board").evaluate(
      async (canvas, { x, y }) => {
        await new Promise(requestAnimationFrame);
        const box = canvas.getBoundingClientRect();
        const { data } = canvas.getContext("2d").getImageData(x - box.x, y - box.y, 1, 1);
        const hex = `#${[...data.slice(0, 3)].map((part) => part.toString(16).padStart(2, "0")).join("")}`;
        const theme = getComputedStyle(canvas);
        const names = "open wall costly path broken start goal near far chokepoint".split(" ");
        return names.find((name) => theme.getPropertyValue(`--${name}`) === hex) ?? hex;
      },
      { x: point.x + right, y: point.y + down },
    );
  }

  /** Drops files, by name, and waits until they have been read or refused. */
  async drop(files) {
    const encoded = Object.entries(files).map(([name, content]) => [
      name,
      Buffer.from(content).toString("base64"),
    ]);
    await this.page.evaluate((files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, base64] of files) {
        const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
        dataTransfer.items.add(new File([bytes], name));
      }
      document.body.dispatchEvent(
        new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
      );
    }, encoded);
    await this.read();
  }

  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.getByLabel("Example").press("Control+v"); // where focus is after choosing one
    await this.read();
  }

  /** What the dialog says of the draft, once it has been read. */
  async read() {
    await this.shows('#opener[aria-busy="false"]');
    const parts = this.page.locator("#opener-remarks, #opener-problem-detail");
    return (await parts.allTextContents()).join("");
  }

  /** Sets one of the dialog's options. */
  async option(name, text) {
    const field = this.page.getByRole("dialog").getByLabel(name, { exact: true });
    if (!(await field.isVisible())) await this.page.getByText("Ends, legend and options").click();
    await field.fill(text);
    return this.read();
  }

  /** Opens what the dialog shows. */
  async accept() {
    assert.match(await this.read(), /cells, read as/);
    await this.press("Open");
    await this.shows("#opener:not([open])");
    await this.settled();
  }

  async openFile(name, content) {
    await this.drop({ [name]: content });
    await this.accept();
  }

  async copy(name) {
    await this.page.locator("#announcer").evaluate((announcer) => announcer.replaceChildren());
    await this.press(name);
    await this.page.locator("#announcer", { hasText: "Copied" }).waitFor();
    return this.page.evaluate(() => (navigator.clipboard ?? window.hiddenClipboard).readText());
  }
}
