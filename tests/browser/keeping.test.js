// Keeping a map where that is hard: in two tabs, without storage, and for long.

import assert from "node:assert/strict";

import { EMPTY, LARGE, Playground, playgroundTests } from "./harness.js";

const test = playgroundTests();

test("two tabs on one large map do not overwrite each other", async (playground, t) => {
  await playground.open();
  await playground.openFile("large.txt", LARGE);
  const other = new Playground(await playground.page.context().newPage(), playground.url);
  t.after(() => other.page.close());
  await other.open(new URL(playground.page.url()).hash);
  await other.set("Walls you may break", "7");
  await playground.reload();
  assert.equal(playground.lastRequest.max_breaks, 1);
  await other.reload();
  assert.equal(other.lastRequest.max_breaks, 7);
});

test("a map that cannot be stored is said to be, before it is lost", async (playground) => {
  const { page } = playground;
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await playground.open(EMPTY);
  await playground.drag([0, 3], [3, 3]);
  assert.ok(await page.locator("#unkept").isHidden(), "a link holds a small one");
  await playground.reload();
  assert.equal(await playground.headline(), "Distance 11");

  await playground.openFile("large.txt", LARGE);
  await page.getByRole("alert").getByText("leaving the page loses it").waitFor();
  await playground.go(-1, "From a link");
  await playground.go(1, "large.txt");
  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  assert.equal((await asked).type(), "beforeunload");
  await (await asked).dismiss();
  assert.equal(await playground.headline(), "Distance 256");
});

test("a large map is forgotten 30 days after its last use, and its address then says so", async (playground) => {
  const { page } = playground;
  await playground.open();
  await playground.openFile("large.txt", LARGE);
  const { hash } = new URL(page.url());
  async function returnAfter(days) {
    await page.addInitScript((now) => (Date.now = () => now), Date.now() + days * 24 * 3600 * 1000);
    await playground.open();
    await page.evaluate(async () => (await import("./web/storage.js")).load("")); // behind the clearing
    await playground.open(`?${days}${hash}`);
    return playground.headline();
  }
  assert.equal(await returnAfter(29), "Distance 256");
  assert.equal(await returnAfter(58), "Distance 256");
  assert.equal(await returnAfter(89), "Distance 21");
  assert.match(await playground.text("notice-text"), /this browser does not have it/);
});
