// What goes to the service and what the user takes away: pacing, errors, curl, fetch, links and keys.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { request } from "node:http";
import { promisify } from "node:util";

import { EMPTY, LARGE, PHONE, playgroundTests, serve, useService } from "./harness.js";

const test = playgroundTests();

/** Gives a script to an interpreter as if it were pasted there. */
async function run(interpreter, script, variables = {}) {
  const running = promisify(execFile)(interpreter, {
    env: { PATH: process.env.PATH, ...variables },
  });
  running.child.stdin.end(script);
  return (await running).stdout;
}

async function assertCopiesRun(playground, distance, variables) {
  const [curl, script] = [
    await playground.copy("Copy as curl"),
    await playground.copy("Copy as fetch"),
  ];
  assert.equal(JSON.parse(await run("sh", curl, variables)).distance, distance);
  assert.match(
    await run(process.execPath, script, variables),
    new RegExp(`distance: ${distance},`),
  );
  return { curl, script };
}

test("a late answer never replaces a newer one", async (playground) => {
  const { page } = playground;
  await playground.open();
  await playground.example("Baekjoon 2206");
  const network = new EventEmitter();
  await page.route("**/solve", (route) => network.emit("held", route), { times: 1 });
  const [[held]] = await Promise.all([once(network, "held"), page.getByRole("slider").fill("0")]);
  const response = await held.fetch();
  await page.getByRole("slider").fill("2");
  assert.equal(await playground.headline(), "Distance 9");
  await held.fulfill({ response });
  await page.evaluate(() => fetch("healthz"));
  assert.equal(await playground.headline(), "Distance 9");
});

test("a burst of changes sends the first and the last", async (playground) => {
  await playground.open();
  playground.sent.length = 0;
  await playground.page.locator("#breaks").evaluate((input) => {
    for (let budget = 2; budget <= 200; budget++) {
      input.value = budget;
      input.dispatchEvent(new Event("input"));
    }
  });
  await playground.settled();
  assert.ok(playground.sent.length <= 2, `${playground.sent.length} requests`);
  assert.equal(playground.lastRequest.max_breaks, 200);
});

test("a refusal and a proxy's error are shown, and the page recovers", async (playground, t) => {
  await useService(playground, t, "--max-cells", "400");
  await playground.open();
  await playground.example("Maze");
  assert.equal(await playground.headline(), "No answer");
  assert.match(await playground.page.getByRole("alert").innerText(), /^grid_too_large\s.*400/s);
  await playground.example("Baekjoon 2206");
  assert.equal(await playground.page.getByRole("alert").count(), 0);

  await playground.page.route("**/solve", (route) =>
    route.fulfill({ status: 502, body: "<h1>Bad Gateway</h1>" }),
  );
  await playground.example("Programmers 1844");
  assert.match(await playground.text("problem-detail"), /status 502/);
  await playground.page.unrouteAll();
  await playground.press("Try again");
  assert.equal(await playground.headline(), "Distance 11");
});

test("a service that hangs is said to, and one that comes back or changes its key is followed", async (playground, t) => {
  const { page } = playground;
  const service = await useService(playground, t);
  await playground.open(EMPTY);
  service.signal("SIGSTOP");
  await page.getByRole("slider").fill("1");
  await page.getByRole("alert").getByText("has not answered yet").waitFor();
  assert.equal(await page.locator("#headline").textContent(), "No answer yet");
  assert.equal(await page.locator("#detail").textContent(), "");

  await service.stop();
  await playground.example("Baekjoon 2206");
  assert.match(await playground.text("problem-detail"), /did not answer/);
  const back = await useService(playground, t, "--port", service.port);
  await page.getByRole("button", { name: "2 breaks: distance 9" }).waitFor();
  assert.equal(await playground.headline(), "Distance 15");

  await back.stop();
  await useService(playground, t, "--port", service.port, "--api-key", "new-key-0123456789");
  await playground.drop({ "row.txt": "S#G" });
  await page.getByLabel("API key").fill("new-key-0123456789");
  await playground.press("Use key");
  await playground.accept();
  assert.equal(await playground.headline(), "Distance 3");
});

test("the copied curl and fetch run as pasted, whatever the size of the map", async (playground) => {
  await playground.open();
  const small = await assertCopiesRun(playground, 21);
  assert.equal(await playground.text("preview"), small.curl);

  await playground.example("Random, 1000 × 1000");
  const packed = await assertCopiesRun(playground, 2003);
  assert.ok(packed.curl.length > 128 * 1024, "too long for an argument");
  assert.ok(packed.curl.split("\n").every((line) => line.length < 1024));

  await playground.openFile("wide.txt", `${".".repeat(1500)}\n${"@".repeat(1499)}.\n`.repeat(50));
  const { curl } = await assertCopiesRun(playground, 1599);
  await playground.paste(curl);
  assert.match(await playground.read(), /^100 × 1500 cells/);
});

test("it works behind a path prefix, and copies without navigator.clipboard as on plain HTTP", async (playground, t) => {
  const [service, prefix] = [playground.url, "it's/$HOME/[1]/"];
  const proxy = await serve(t, (incoming, outgoing) => {
    const path = decodeURI(incoming.url);
    if (!path.startsWith(`/${prefix}`)) return outgoing.writeHead(404).end();
    const { method, headers } = incoming;
    const relay = (answer) => answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
    incoming.pipe(
      request(service + path.slice(prefix.length + 1), { method, headers }, relay).on("error", () =>
        outgoing.destroy(),
      ),
    );
  });
  playground.url = proxy + prefix;
  await playground.page.addInitScript(() => {
    window.hiddenClipboard = navigator.clipboard;
    delete Navigator.prototype.clipboard;
  });
  await playground.open();
  await assertCopiesRun(playground, 21);
  assert.ok((await playground.copy("Copy link")).startsWith(`${playground.url}#v=1&`));
});

test("a link opens the scene that it was copied from", async (playground) => {
  const { page } = playground;
  await playground.open();
  await playground.example("Links: two floors");
  await playground.set("Also show", "heat");
  await playground.drag([0, 0], [0, 3]);
  const [sent, link] = [playground.lastRequest, await playground.copy("Copy link")];
  await page.waitForURL((address) => address.href === link);
  await playground.open();
  await playground.open(new URL(link).hash);
  assert.deepEqual(playground.lastRequest, sent);
  assert.equal(await page.getByLabel("Also show").inputValue(), "heat");

  await page.goto(link.slice(0, -5));
  await page.getByRole("alert").getByText("damaged or cut short").waitFor();
});

test(
  "a map too large for a link says so where it is seen",
  async (playground) => {
    await playground.open();
    await playground.openFile("wide.txt", LARGE);
    await playground.page.getByRole("region", { name: "Preview" }).scrollIntoViewIfNeeded();
    await playground.press("Copy link");
    assert.match(await playground.text("notice-text"), /A link holds up to 16,384 cells/);
    assert.ok((await playground.page.locator("#notice-text").boundingBox()).y >= 0);
  },
  PHONE,
);

test("it asks for the API key, and keeps it out of all that is copied or stored", async (playground, t) => {
  const { page } = playground;
  const key = "test-key-0123456789";
  await useService(playground, t, "--api-key", key);
  await page.goto(playground.url);
  await page.getByLabel("API key").fill("wrong");
  assert.equal(playground.sent.length, 0);
  await playground.press("Use key");
  await page.getByText("The service refused that key.").waitFor();
  await page.getByLabel("API key").fill(key);
  await playground.press("Use key");
  assert.equal(await playground.headline(), "Distance 21");

  await playground.openFile("row.txt", "S#G");
  const { curl, script } = await assertCopiesRun(playground, 3, { GRIDSOLVE_API_KEY: key });
  const stored = await page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("gridsolve"));
    const scenes = await result(database.transaction("scenes").objectStore("scenes").getAll());
    return JSON.stringify([localStorage, sessionStorage, document.cookie, history.state, scenes]);
  });
  assert.match(stored, /row\.txt/);
  for (const text of [
    curl,
    script,
    stored,
    await playground.copy("Copy link"),
    await page.content(),
  ]) {
    assert.ok(!text.includes(key));
  }
});

test("a page on another origin runs the copied fetch, and reads errors and timings", async (playground, t) => {
  await playground.open();
  const script = await playground.copy("Copy as fetch");
  const elsewhere = await playground.page.context().newPage();
  t.after(() => elsewhere.close());
  await elsewhere.goto(
    await serve(t, (_, outgoing) =>
      outgoing.writeHead(200, { "Content-Type": "text/html" }).end("<title>A game</title>"),
    ),
  );

  const [logged] = await Promise.all([
    elsewhere.waitForEvent("console"),
    elsewhere.evaluate(script),
  ]);
  assert.equal((await logged.args()[0].jsonValue()).distance, 21);

  const seen = await elsewhere.evaluate(async (url) => {
    const post = (body) =>
      fetch(url, { method: "POST", body, headers: { Authorization: "Bearer unused" } });
    const [answered, refused] = [await post("00"), await post("10")];
    return { timing: answered.headers.get("Server-Timing"), code: (await refused.json()).code };
  }, `${playground.url}solve`);
  assert.match(seen.timing, /solve;dur=/);
  assert.equal(seen.code, "start_blocked");
});
