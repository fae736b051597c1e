// Keeping a map where that is hard: in two tabs, without storage, and when it is full.

import assert from "node:assert/strict";

import { EMPTY, LARGE, Playground, playgroundTests, useService } from "./harness.js";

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

test("a large map is kept until there is no room and the user gives it up", async (playground, t) => {
  const { page } = playground;
  await useService(playground, t); // another origin, where nothing is stored yet
  await playground.open();
  await playground.openFile("old.txt", LARGE);
  const old = new URL(page.url()).hash;
  await playground.openFile("dear.txt", LARGE);
  const dear = new URL(page.url()).hash;
  await page.addInitScript(() => {
    const [now, { put, delete: remove }] = [Date.now(), IDBObjectStore.prototype];
    Date.now = () => now + 1000 * 24 * 3600 * 1000;
    IDBObjectStore.prototype.put = function (value, key) {
      if (value.scene) throw new DOMException("Full", "QuotaExceededError");
      return put.call(this, value, key);
    };
    IDBObjectStore.prototype.delete = function (key) {
      IDBObjectStore.prototype.put = put;
      return remove.call(this, key);
    };
  });
  await playground.open(`?later${dear}`);
  await playground.set("Walls you may break", "7");
  await page.getByRole("button", { name: /^Make room: remove “old.txt”, last used/ }).click();
  await playground.shows("#unkept[hidden]");
  await playground.reload();
  assert.equal(playground.lastRequest.max_breaks, 7);
  await playground.open(`?again${dear}`);
  assert.equal(await playground.headline(), "Distance 256");
  await playground.open(`?last${old}`);
  assert.match(await playground.text("notice-text"), /this browser does not have it/);
});
