// Users' own maps: dropped, pasted or chosen, and read by the service.

import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";

import { PHONE, playgroundTests } from "./harness.js";

const test = playgroundTests();

function scene({ lastRequest: { grid, start, goal, max_breaks } }) {
  return `${grid.join("/")} from ${start} to ${goal}, ${max_breaks} breaks`;
}

const FILES = {
  "judge.txt": ["2 4 3\n0110\n0010\n", ".##./..#. from 0,0 to 1,3, 3 breaks"],
  "markers.txt": ["#G  #\r\n@ #S#", "#...#/@.#.# from 1,3 to 0,1, 1 breaks"],
  "utf16.csv": [
    Buffer.from("\ufeff0;1;0\r\n0;0;1\r\n", "utf16le"),
    ".#./..# from 0,0 to 1,2, 1 breaks",
  ],
  "arena.map": [
    "type octile\nheight 2\nwidth 3\nmap\n.TS\nG@.\n",
    ".#./.#. from 0,0 to 1,2, 0 breaks",
  ],
  "bare.json.gz": [gzipSync("[[0,1,1],[0,0,0]]"), ".##/... from 0,0 to 1,2, 1 breaks"],
  "request.json": [
    '{"grid":["110","011"],"wall":0,"coords":"xy","start":[1,0],"goal":[0,1],"max_breaks":4}',
    "..#/#.. from 0,1 to 1,0, 4 breaks",
  ],
};

test("a dropped file keeps its cells, its ends and its budget", async (playground) => {
  await playground.open();
  for (const [name, [content, expected]] of Object.entries(FILES)) {
    await playground.drop(name, content);
    assert.match(await playground.text("notice-text"), new RegExp(`^${name}: 2 × \\d cells.$`));
    assert.equal(scene(playground), expected, name);
  }
});

test("a map is pasted, typed or chosen", async (playground) => {
  const { page } = playground;
  await playground.open();
  await page.evaluate(() => navigator.clipboard.writeText("0\t1\t1\n0\t0\t0\n"));
  await page.getByLabel("Example").press("Control+v"); // where focus is after choosing one
  await playground.read();
  assert.equal(scene(playground), ".##/... from 0,0 to 1,2, 1 breaks");

  await playground.press("Open your map…");
  await page.getByLabel("Map as text").fill("G#S");
  await playground.press("Open");
  await playground.read();
  assert.equal(scene(playground), ".#. from 0,2 to 0,0, 1 breaks");

  await playground.press("Open your map…");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    playground.press("Choose a file…"),
  ]);
  await chooser.setFiles({ name: "row.txt", mimeType: "text/plain", buffer: Buffer.from("S##G") });
  await playground.read();
  assert.equal(scene(playground), ".##. from 0,0 to 0,3, 1 breaks");
});

test("the service's error is shown as text, beside the legend that it asks for", async (playground) => {
  const { page } = playground;
  await playground.open();
  await playground.drop("<img src=x>.txt", ".<.\n.w.\n");
  const { detail } = await (
    await fetch(`${playground.url}solve`, { method: "POST", body: ".<.\n.w.\n" })
  ).json();
  assert.equal(await page.getByRole("dialog").getByRole("alert").locator("p").innerText(), detail);
  assert.equal(await playground.text("opener-problem-code"), "unknown_cell");

  await page.getByRole("textbox", { name: "wall" }).fill("<, x");
  await page.getByRole("textbox", { name: "solid" }).fill('"w"');
  await playground.press("Open");
  await playground.read();
  assert.equal(scene(playground), ".#./.@. from 0,0 to 1,2, 1 breaks");
  assert.equal(await playground.text("notice-text"), "<img src=x>.txt: 2 × 3 cells.");

  await playground.drop("markup.json", '{"grid":["0"],"<b>bold</b>":1}');
  assert.match(await playground.text("opener-problem-detail"), /<b>bold<\/b>/);
  assert.equal(
    await page.getByRole("textbox", { name: "wall" }).inputValue(),
    "",
    "the last legend is forgotten",
  );
});

test(
  "on a phone, a long error leaves the dialog's buttons in view",
  async (playground) => {
    await playground.open();
    await playground.drop("level.txt", "XXX\nX.X\nXXX\n");
    const dialog = playground.page.getByRole("dialog");
    const frame = await dialog.boundingBox();
    const button = await dialog.getByText("Cancel").boundingBox();
    assert.ok(button.y + button.height <= frame.y + frame.height);
  },
  PHONE,
);

test("an ambiguous first line and several starts are settled by their options", async (playground) => {
  const { page } = playground;
  await playground.open();
  await playground.drop("frame.csv", "0,1,2\n0,2,0\n0,0,0\n");
  await page.getByRole("textbox", { name: "wall" }).fill("2");
  await playground.press("Open");
  await playground.read();
  assert.match(await playground.text("opener-problem-detail"), /header/);
  await page.getByRole("combobox", { name: "header" }).selectOption("true");
  await playground.press("Open");
  await playground.read();
  assert.equal(scene(playground), ".#./... from 0,0 to 1,2, 1 breaks");

  await playground.drop("two.txt", "S.S\n.#G\n");
  await page.getByRole("textbox", { name: "start" }).fill("0, 2");
  await playground.press("Open");
  await playground.read();
  assert.equal(scene(playground), ".../.#. from 0,2 to 1,2, 1 breaks");
});

test("a map whose corner is a wall opens, and says what was done about it", async (playground) => {
  await playground.open();
  await playground.drop("maze.txt", "1011\n1001\n1101\n");
  assert.equal(scene(playground), "#.##/#..#/##.# from 0,1 to 2,2, 1 breaks");
  assert.match(await playground.text("notice-text"), /start is not an open cell/);

  await playground.press("Legend…");
  await playground.page.getByRole("textbox", { name: "wall" }).fill("0");
  await playground.press("Open");
  await playground.read();
  assert.equal(scene(playground), ".#../.##./..#. from 0,0 to 2,3, 1 breaks");

  await playground.drop("goal.txt", "#####\n#.G.#\n#####\n");
  assert.equal(scene(playground), "#####/#...#/##### from 1,1 to 1,2, 1 breaks");

  await playground.drop("walls.txt", "###\n###\n");
  assert.equal(await playground.text("opener-problem-code"), "start_blocked");
});

test("what the page cannot show of a file is named", async (playground) => {
  await playground.open();
  await playground.drop(
    "terrain.json",
    '{"grid":[".~2","..."],"costs":{"~":9},"strengths":{"2":5},"diagonal":"always"}',
  );
  assert.match(
    await playground.text("notice-text"),
    /leaves out the request’s “costs”, “strengths”/,
  );
  assert.equal(playground.lastRequest.diagonal, "always");

  await playground.drop("goals.txt", "G..S.G");
  assert.equal(scene(playground), "...... from 0,3 to 0,5, 1 breaks");
  assert.match(await playground.text("notice-text"), /has 2 goals/);

  await playground.drop("thin.txt", ".".repeat(20_000));
  assert.match(
    await playground.text("opener-problem-detail"),
    /1 × 20000 map, but it is too large to draw/,
  );
});
