// Drawing, dragging and sliding, by mouse, keyboard and touch.

import assert from "node:assert/strict";

import { EMPTY, PHONE, playgroundTests } from "./harness.js";

const test = playgroundTests();

const column = (playground, col) => playground.lastRequest.grid.map((row) => row[col]).join("");

test("it opens on a solved example in which a break pays", async (playground) => {
  await playground.open();
  assert.equal(await playground.headline(), "Distance 21");
  assert.equal(await playground.text("detail"), "20 steps, breaking 1 wall.");
  assert.equal(await playground.text("chart-caption"), "Breaking 1 wall saves 56 steps.");
  assert.ok(await playground.page.getByText("With no breaks").isVisible());
  assert.match(await playground.text("timings"), /^decode.+s.*solve.+s.*encode.+s.*round trip.+s$/);
  assert.match(await playground.text("version"), /^\d+\.\d+\.\d+/);
});

test("a drawn wall blocks the way, is broken, erased and undone", async (playground) => {
  await playground.open(EMPTY);
  assert.equal(await playground.colourAt([2, 3]), "path");
  const slider = await playground.page.getByRole("slider").boundingBox();
  await playground.drag([0, 3], [4, 3]);
  assert.equal(column(playground, 3), "#####");
  assert.equal(await playground.headline(), "No way through");
  assert.equal(await playground.text("detail"), "Closest: 2 steps, breaking no walls.");
  assert.equal(await playground.text("closest-key"), "Closest [2, 2]");
  assert.deepEqual(await playground.page.getByRole("slider").boundingBox(), slider);
  assert.equal(await playground.colourAt([2, 3]), "wall");

  await playground.page.getByRole("slider").fill("1");
  assert.equal(await playground.headline(), "Distance 7");
  assert.equal(await playground.colourAt([2, 3], 28), "broken");

  await playground.drag([0, 3]);
  assert.equal(column(playground, 3), ".####", "a stroke that begins on a wall erases");
  await playground.pickTool("Erase");
  await playground.drag([4, 3], [3, 3]);
  assert.equal(column(playground, 3), ".##..");
  await playground.press("Undo");
  await playground.page.keyboard.press("Control+z");
  await playground.settled();
  assert.equal(column(playground, 3), "#####");
});

test("solid cells cannot be broken, costly ground costs and diagonals cut across", async (playground) => {
  const { page } = playground;
  await playground.open(EMPTY);
  await page.getByRole("spinbutton", { name: "Walls you may break" }).fill("500");
  await playground.pickTool("Solid");
  await playground.drag([0, 3], [4, 3]);
  assert.equal(playground.lastRequest.max_breaks, 500);
  assert.equal(await playground.headline(), "No way through");

  await playground.pickTool("Costly");
  await playground.drag([0, 3]);
  assert.equal(await playground.headline(), "Cost 12");
  await playground.set("costly ground costs", "0.5");
  assert.equal(await playground.headline(), "Cost 9.5");
  await playground.set("costly ground costs", "-1");
  assert.equal(await playground.headline(), "Cost 9.5", "a cost out of range is not used");
  assert.equal(
    await playground.text("cost-note"),
    "Give a number from 0.001 to 1,000,000. The page still uses 0.5.",
  );
  await page.getByLabel("Diagonal moves").selectOption("both_sides_open");
  assert.equal(await playground.headline(), "Cost 7.16");
});

test("the ends are dragged, and the start stays off walls", async (playground) => {
  await playground.open(EMPTY);
  await playground.drag([2, 6], [4, 4]);
  await playground.drag([0, 0], [2, 0]);
  assert.equal(column(playground, 0), "##...", "no wall is drawn on the start");
  await playground.drag([2, 0], [1, 0]);
  assert.deepEqual(playground.lastRequest.start, [2, 0]);
  await playground.drag([2, 0], [3, 2]);
  assert.deepEqual(
    [playground.lastRequest.start, playground.lastRequest.goal],
    [
      [3, 2],
      [4, 4],
    ],
  );
  assert.equal(await playground.headline(), "Distance 4");
});

test("both original problems get their answers, and a bar of the chart picks its budget", async (playground) => {
  await playground.open();
  await playground.example("Programmers 1844");
  assert.equal(await playground.headline(), "Distance 11");
  await playground.example("Baekjoon 2206");
  assert.equal(await playground.headline(), "Distance 15");
  await playground.press("2 breaks: distance 9");
  assert.equal(await playground.headline(), "Distance 9");
  assert.equal(await playground.page.getByRole("slider").inputValue(), "2");
  await playground.press("0 breaks: no way through");
  assert.equal(await playground.headline(), "No way through");
});

test("opening a map is undone and redone, and an example is picked again once it is changed", async (playground) => {
  const menu = playground.page.getByLabel("Example");
  await playground.open(EMPTY);
  await playground.example("Baekjoon 2206");
  await playground.press("Undo");
  assert.equal(await playground.headline(), "Distance 7");
  await menu.press("Control+Shift+z");
  assert.equal(await playground.headline(), "Distance 15");

  await playground.set("Walls you may break", "2");
  assert.equal(await menu.inputValue(), "Baekjoon 2206 (edited)");
  await playground.example("Baekjoon 2206");
  assert.equal(await playground.headline(), "Distance 15");
});

test("the caption follows a budget beyond the chart, and a broken wall shows under G", async (playground) => {
  await playground.open();
  await playground.openFile("thick.txt", `S${"#".repeat(12)}G\n`);
  assert.equal(await playground.text("chart-caption"), "Even 10 breaks do not get through.");
  await playground.set("Walls you may break", "11");
  assert.equal(await playground.text("chart-caption"), "Even 11 breaks do not get through.");
  await playground.set("Walls you may break", "12");
  assert.equal(
    await playground.text("chart-caption"),
    "It takes more than 10 breaks to get through.",
  );
  await playground.set("Walls you may break", "1.5");
  assert.match(await playground.text("breaks-note"), /^Give a whole number from 0 up/);

  assert.notEqual(await playground.colourAt([0, 13], 20, -30), "broken");
  await playground.set("Goal", "0, 12");
  assert.equal(await playground.colourAt([0, 12], 20, -30), "broken");
  await playground.set("Start:", "0, 3");
  assert.match(await playground.text("start-note"), /^The start needs an open cell/);
});

test("the other examples show what they are named for", async (playground) => {
  await playground.open();
  const shown = {
    Maze: /breaking 2 walls/,
    Rooms: /^80 steps, breaking 1 wall/,
    "Marsh, diagonals": /breaking 1 wall/,
    "No way through": /^Closest/,
    Empty: /^21 steps/,
  };
  for (const [name, detail] of Object.entries(shown)) {
    await playground.example(name);
    assert.match(await playground.text("detail"), detail, name);
  }
});

test("the heat map shows the distance field, and the costly ground under it", async (playground) => {
  await playground.open(EMPTY);
  await playground.set("Also show", "heat");
  assert.equal(await playground.text("heat-highest"), "8");
  assert.equal(await playground.colourAt([0, 6], 28), "far");
  await playground.cellUnder(await playground.pointOf([4, 3]));
  assert.equal(await playground.text("position"), "Row 4, column 3: open, 5 from the start");
  await playground.pickTool("Costly");
  await playground.drag([0, 0]);
  await playground.set("costly ground costs", "1.001");
  assert.notEqual(await playground.colourAt([0, 0], -28), await playground.colourAt([4, 0], -28));
  await playground.set("Also show", "");
  assert.equal(await playground.colourAt([0, 6], 28), "open");
});

test("a 1000 × 1000 map goes packed, and pans and zooms without asking again", async (playground) => {
  const { mouse } = playground.page;
  await playground.open();
  await playground.example("Random, 1000 × 1000");
  assert.equal(await playground.headline(), "Distance 2,003");
  assert.equal(await playground.text("chart-caption"), "Breaking 1 wall saves 4 steps.");
  assert.ok(playground.sent.at(-1).length < 170_000);

  const asked = playground.sent.length;
  const { x, y } = await playground.pointOf([300, 600]);
  const point = { x: Math.round(x), y: Math.round(y) };
  const before = await playground.cellUnder(point);
  await mouse.wheel(0, -5000);
  await playground.page.evaluate(() => new Promise(requestAnimationFrame));
  assert.deepEqual(
    await playground.cellUnder(point),
    before,
    "the cell under the pointer stays there",
  );
  await mouse.down();
  await mouse.move(point.x - 160, point.y + 80);
  await mouse.up();
  assert.deepEqual(
    await playground.cellUnder(point),
    [before[0] - 1, before[1] + 2],
    "cells are now 80 pixels wide",
  );
  await playground.press("Show the whole map");
  assert.deepEqual(await playground.cellUnder(point), before);
  assert.equal(playground.sent.length, asked);
});

test("the keyboard does it all, and says where it is", async (playground) => {
  const { page } = playground;
  await playground.open(EMPTY);
  await page.getByRole("application", { name: "Map editor" }).focus();
  const keys =
    "ArrowRight Space ArrowRight 2 Shift+ArrowUp Shift+ArrowUp ArrowRight g Home Alt+ArrowDown s End ArrowLeft";
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  assert.equal(await playground.text("announcer"), "Row 0, column 2: solid");
  await page.keyboard.press("s");
  assert.equal(await playground.text("announcer"), "The start needs an open cell.");
  const { grid, start, goal } = playground.lastRequest;
  assert.deepEqual(grid, ["..@....", "..@....", ".#@....", ".......", "......."]);
  assert.deepEqual(
    [start, goal],
    [
      [4, 0],
      [0, 3],
    ],
  );
});

test(
  "on a phone a finger draws and drags, two pinch, and nothing overflows",
  async (playground) => {
    const { page } = playground;
    await playground.open(EMPTY);
    const devtools = await page.context().newCDPSession(page);
    const swipe = async (...moments) => {
      for (const [index, cells] of moments.entries()) {
        const touchPoints = await Promise.all(
          cells.map(async (cell, id) => ({ id, ...(await playground.pointOf(cell)) })),
        );
        const type = cells.length > (moments[index - 1]?.length ?? 0) ? "touchStart" : "touchMove";
        await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
      await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await playground.settled();
    };

    const board = await page.locator("#board").boundingBox();
    await swipe([[0, 5]], [[4, 5]]);
    assert.equal(await playground.headline(), "No way through");
    assert.deepEqual(
      await page.locator("#board").boundingBox(),
      board,
      "a longer answer does not move the board",
    );
    await swipe([[2, 0]], [[0, 1]]);
    assert.equal(column(playground, 5), "#####");
    assert.deepEqual(playground.lastRequest.start, [0, 1]);

    const { grid } = playground.lastRequest;
    const corner = await playground.pointOf([0, 0]);
    await swipe(
      [[2, 2]],
      [
        [2, 2],
        [2, 4],
      ],
      [
        [2, 1],
        [2, 5],
      ],
    );
    assert.deepEqual(playground.lastRequest.grid, grid, "a pinch draws nothing");
    assert.notDeepEqual(await playground.cellUnder(corner), [0, 0]);
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollWidth),
      PHONE.viewport.width,
    );
  },
  PHONE,
);

test(
  "on a phone a tap beside a marker draws, though cells are smaller than a finger",
  async (playground) => {
    await playground.open();
    for (const cell of [
      [8, 3],
      [9, 14],
    ]) {
      const { x, y } = await playground.pointOf(cell);
      await playground.page.touchscreen.tap(x, y);
      await playground.settled();
      assert.equal(playground.lastRequest.grid[cell[0]][cell[1]], "#");
    }
    assert.match(playground.scene, /from 8,2 to 8,14/);
  },
  PHONE,
);

/** Runs in the page. A menu cuts its text off without overflowing, so that is measured. */
function cutOff() {
  const ruler = document.createElement("canvas").getContext("2d");
  const isCut = (element) => {
    const style = getComputedStyle(element);
    if (!element.matches("select"))
      return style.display !== "inline" && element.scrollWidth > element.clientWidth + 1;
    ruler.font = `${style.fontSize} ${style.fontFamily}`;
    const room =
      element.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    return ruler.measureText(element.selectedOptions[0].text).width > room;
  };
  return [...document.querySelectorAll("html, main *:not(pre, svg, svg *, .swatch)")]
    .filter((element) => element.checkVisibility() && isCut(element))
    .map((element) => element.id || element.className || element.tagName);
}

test("no text is cut off at any width, and a longer line does not move the board", async (playground) => {
  const { page } = playground;
  await playground.open();
  await playground.example("Marsh, diagonals");
  await playground.set("Also show", "heat");
  await playground.set("Cells", "even_q");
  for (const width of [360, 768, 920, 1024, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    const board = await page.locator("#board").boundingBox();
    await playground.cellUnder(await playground.pointOf([24, 2]));
    assert.deepEqual(await page.evaluate(cutOff), [], `at ${width}`);
    assert.deepEqual(await page.locator("#board").boundingBox(), board, `at ${width}`);
    await page.mouse.move(0, 0);
  }
});

test("the board follows the colour scheme, and every control has a name", async (playground) => {
  const { page } = playground;
  await page.emulateMedia({ colorScheme: "dark" });
  await playground.open(EMPTY);
  const ground = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const dark = await ground();
  assert.equal(await playground.colourAt([0, 0]), "open");
  await page.emulateMedia({ colorScheme: "light" });
  assert.notEqual(await ground(), dark);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  assert.equal(await playground.colourAt([0, 0]), "open");

  const unnamed =
    /- (button|radio|slider|spinbutton|combobox|switch|textbox|link|application)(?! ")\b.*/g;
  await page.getByText("More rules").click();
  assert.equal((await page.locator("body").ariaSnapshot()).match(unnamed), null);
  await playground.press("Open your map…");
  await page.getByText("Ends, legend and options").click();
  assert.equal((await page.getByRole("dialog").ariaSnapshot()).match(unnamed), null);
});
