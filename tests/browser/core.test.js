// What must hold in every browser: nothing is lost, and a map can be drawn, opened and taken away.

import assert from "node:assert/strict";
import { describe } from "node:test";

import { CHROMIUM, EMPTY, FIREFOX, LARGE, playgroundTests } from "./harness.js";

for (const [name, kind] of Object.entries({ Chromium: CHROMIUM, Firefox: FIREFOX })) {
  describe(name, () => coreTests(playgroundTests(kind)));
}

function coreTests(test) {
  test("maps of any size survive reload, Back and Forward, with their edits and settings", async (playground) => {
    await playground.open(EMPTY);
    await playground.drag([0, 3], [3, 3]);
    assert.equal(await playground.colourAt([0, 3]), "wall");
    const small = playground.lastRequest;

    await playground.openFile("large.txt", LARGE);
    await playground.drag([40, 20], [40, 90]);
    await playground.set("Diagonal moves", "always");
    await playground.set("turn costs", "2");
    const large = playground.lastRequest;
    await playground.reload();
    assert.deepEqual(playground.lastRequest, large);
    assert.equal(await playground.page.getByLabel("turn costs").inputValue(), "2");

    await playground.example("Baekjoon 2206");
    await playground.go(-1, "large.txt (edited)");
    assert.deepEqual(playground.lastRequest, large);
    await playground.go(-1, "From a link (edited)");
    assert.deepEqual(playground.lastRequest, small);
    assert.equal(await playground.page.getByLabel("Diagonal moves").inputValue(), "never");
    await playground.go(2, "Baekjoon 2206");
    assert.equal(await playground.headline(), "Distance 15");
  });

  test("after a visit elsewhere, the fields show what is solved", async (playground) => {
    const { page } = playground;
    await playground.open(EMPTY.replace("breaks=0", "breaks=1&diagonal=always"));
    await playground.set("Walls you may break", "-2"); // which is not used, but the browser keeps
    await page.goto(`${playground.url}web/icon.svg`);
    await page.goBack();
    await page.getByRole("heading", { name: /^Cost/ }).waitFor();
    assert.equal(await page.getByLabel("Diagonal moves").inputValue(), "always");
    assert.equal(await page.getByRole("spinbutton", { name: "break" }).inputValue(), "1");
    assert.equal(await page.getByRole("slider").inputValue(), "1");
  });

  test("a refused file is settled by a suggestion, and replaces nothing until it is opened", async (playground) => {
    await playground.open(EMPTY);
    await playground.drop({ "level.txt": "012\n000\n" });
    assert.doesNotMatch(await playground.read(), /give/);
    await playground.press("2 is a wall");
    assert.match(await playground.read(), /^2 × 3 cells/);
    assert.equal(await playground.page.getByLabel("wall", { exact: true }).inputValue(), "1 2");
    assert.equal(await playground.headline(), "Distance 7");
    await playground.accept();
    assert.equal(playground.scene, ".##/... from 0,0 to 1,2, 1 breaks");
    assert.match(await playground.text("preview"), /^curl .*"\.##",/s);
  });

  test("the keyboard's cursor keeps its place, and its line is undone at once, with Caps Lock too", async (playground) => {
    const { page } = playground;
    const board = page.getByRole("application", { name: "Map editor" });
    await playground.open(EMPTY);
    await board.focus();
    for (const key of "ArrowRight Space ArrowRight Shift+ArrowUp Shift+ArrowUp Tab Shift+Tab".split(
      " ",
    )) {
      await page.keyboard.press(key);
    }
    assert.equal(await playground.text("position"), "Row 0, column 2: wall");
    await board.dispatchEvent("keydown", { key: "Z", ctrlKey: true, bubbles: true });
    await playground.settled();
    assert.deepEqual(playground.lastRequest.grid.slice(0, 3), [".......", ".......", ".#....."]);
  });
}
