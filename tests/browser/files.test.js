// Users' own maps: dropped, pasted or chosen, and read by the service.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { EMPTY, PHONE, playgroundTests, useService } from "./harness.js";

const test = playgroundTests();

const FILES = {
  "judge.txt": ["2 4 3\n0110\n0010\n", ".##./..#. from 0,0 to 1,3, 3 breaks"],
  "markers.txt": ["#G  G\r\n@ #S#", "#..../@.#.# from 1,3 to 0,1 or 0,4, 1 breaks"],
  "utf16.csv": [
    Buffer.from("\ufeff0;1;0\r\n0;0;1\r\n", "utf16le"),
    ".#./..# from 0,0 to 1,2, 1 breaks",
  ],
  "arena.map": [
    "type octile\nheight 2\nwidth 3\nmap\n.TS\nG@.\n",
    ".#./.#. from 0,0 to 1,2, 0 breaks",
  ],
  "request.json.gz": [
    gzipSync(
      '{"grid":["110","011"],"wall":0,"coords":"xy","start":[1,0],"goal":[0,1],"max_breaks":4,"path":true,"edits":{"solid":[[2,1]]}}',
    ),
    "..#/#.@ from 0,1 to 1,0, 4 breaks",
  ],
};

test("a dropped file keeps its cells, its ends and its budget", async (playground) => {
  await playground.open();
  for (const [name, [content, expected]] of Object.entries(FILES)) {
    await playground.openFile(name, content);
    assert.match(await playground.text("notice-text"), new RegExp(`^${name}: 2 × \\d cells.`));
    assert.equal(playground.scene, expected, name);
  }
});

test("a refused file gives way to typed text, which Cancel keeps, and to a chosen file", async (playground) => {
  const { page } = playground;
  await playground.open();
  await playground.drop({ "blank.txt": "\n" });
  await playground.press("Remove");
  await page.getByLabel("Map as text").fill("G#S");
  await playground.press("Cancel");
  await playground.press("Open your map…");
  await playground.accept();
  assert.equal(playground.scene, ".#. from 0,2 to 0,0, 1 breaks");

  await playground.press("Open your map…");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    playground.press("Choose files…"),
  ]);
  await chooser.setFiles({ name: "row.txt", mimeType: "text/plain", buffer: Buffer.from("S##G") });
  await playground.accept();
  assert.equal(playground.scene, ".##. from 0,0 to 0,3, 1 breaks");
});

test("the service's error is shown as text, without advice on curl", async (playground) => {
  const { page } = playground;
  await playground.open();
  await playground.drop({ "<img src=x>.txt": ".<.\n.w.\n" });
  assert.equal(await playground.text("opener-problem-code"), "unknown_cell");
  await playground.option("wall", "<, x");
  await playground.option("solid", '"w"');
  await playground.accept();
  assert.equal(playground.scene, ".#./.@. from 0,0 to 1,2, 1 breaks");
  assert.equal(await playground.text("notice-text"), "<img src=x>.txt: 2 × 3 cells.");

  await playground.drop({ "markup.json": '{"grid":["0"],"<b>bold</b>":1}' });
  assert.match(await playground.read(), /<b>bold<\/b>/);
  assert.equal(
    await page.getByLabel("wall", { exact: true }).inputValue(),
    "",
    "the legend is forgotten",
  );

  const line = "0,1,,0";
  const refusal = await fetch(`${playground.url}grid`, { method: "POST", body: line });
  assert.match((await refusal.json()).detail, /curl/);
  await playground.drop({ "line.csv": line });
  assert.doesNotMatch(await playground.read(), /curl|--data|cells, read as|^$/);
});

test(
  "on a phone, a long error leaves the dialog's buttons in view",
  async (playground) => {
    await playground.open();
    await playground.paste("XYZ\nX.W\nXXX\n");
    await playground.page.getByText("Ends, legend and options").click();
    const button = await playground.page.getByRole("dialog").getByText("Cancel").boundingBox();
    assert.ok(button.y + button.height <= PHONE.viewport.height);
  },
  PHONE,
);

test("a suggestion's option is shown, and can be taken back", async (playground) => {
  await playground.open();
  await playground.drop({ "ragged.txt": "S..\n#\n..G\n" });
  await playground.page.locator("#opener-suggestions").getByText("solid").click();
  assert.match(await playground.read(), /^3 × 3 cells/);
  await playground.press("Remove the option ragged");
  assert.doesNotMatch(await playground.read(), /^3 × 3 cells/);
});

test("a walled map gets open ends, and a new legend keeps the text and the breaks", async (playground) => {
  const { page } = playground;
  await playground.open();
  await playground.paste("1011\n1001\n1101\n");
  assert.match(await playground.read(), /Its start, 0, 0, is not open, so S is at 0, 1/);
  await playground.option("start", "1, 1");
  await playground.accept();
  assert.equal(playground.scene, "#.##/#..#/##.# from 1,1 to 2,2, 1 breaks");

  await playground.set("Walls you may break", "4");
  await playground.press("Open your map…");
  await playground.press("Cancel");
  await playground.press("Legend…");
  assert.equal(await page.getByLabel("Map as text").inputValue(), "1011\n1001\n1101\n");
  await playground.option("start", "");
  await playground.option("wall", "0");
  await playground.option("goal", "2 0");
  await playground.accept();
  assert.equal(playground.scene, ".#../.##./..#. from 0,0 to 2,0, 4 breaks");
});

test("a saved request keeps its terrain and its rules, and so does the page's own copy", async (playground) => {
  const request = {
    grid: ["S~~w.", "2@v@.", ".r..G"],
    costs: { "~": 2.5, w: 9, r: 0.5, 2: 1.5 },
    strengths: { 2: 2 },
    one_way: { v: ["down", "left"] },
    links: [
      { from: [0, 1], to: [0, 4], cost: 7 },
      { from: [2, 0], to: [1, 2], cost: 8, both_ways: true },
    ],
    ...{
      diagonal: "one_side_open",
      diagonal_cost: 1.5,
      turn_cost: 0.25,
      facing: "up",
      max_breaks: 2,
    },
  };
  const answer = await fetch(`${playground.url}solve`, {
    method: "POST",
    body: JSON.stringify(request),
  });
  const { cost } = await answer.json();
  await playground.open();
  await playground.openFile("request.json", JSON.stringify(request));
  assert.equal(await playground.headline(), `Cost ${cost}`);
  const sent = playground.lastRequest;
  assert.deepEqual(sent, {
    ...request,
    ...{ start: [0, 0], goal: [2, 4], path: true, closest: true },
    grid: [".~~a.", "b@c@.", ".d..."],
    costs: { "~": 2.5, a: 9, b: 1.5, d: 0.5 },
    strengths: { b: 2 },
    one_way: { c: ["down", "left"] },
    links: [
      request.links[0],
      { from: [2, 0], to: [1, 2], cost: 8 },
      { from: [1, 2], to: [2, 0], cost: 8 },
    ],
  });

  await playground.paste(await playground.copy("Copy as curl"));
  await playground.accept();
  assert.deepEqual(playground.lastRequest, sent);
});

test("a table of many costs is solved as the service solves it, and is kept", async (playground) => {
  const costs = (row) =>
    Array.from({ length: 20 }, (_, col) => 1 + (((row * 20 + col) * 37) % 400) / 8);
  const grid = Array.from({ length: 20 }, (_, row) => costs(row));
  grid[0].splice(1, 3, "#", 0, ">");
  await playground.open();
  // In the second, a wall has a cost of its own.
  for (const strengths of [null, { [(grid[1][0] = 77)]: 2 }]) {
    const body = JSON.stringify({ grid, costs: "values", one_way: { ">": "down" }, strengths });
    const solved = await fetch(`${playground.url}solve`, { method: "POST", body });
    const expected = (await solved.json()).cost;
    await playground.openFile("costs.json", body);
    assert.equal(await playground.headline(), `Cost ${Math.round(expected * 100) / 100}`);
    const sent = playground.lastRequest;
    assert.equal(sent.costs === "values", !strengths);
    const read = async (body) =>
      (await fetch(`${playground.url}grid`, { method: "POST", body })).text();
    assert.equal(
      await read(JSON.stringify({ ...sent, path: undefined, closest: undefined })),
      await read(body),
    );
    await playground.reload();
    assert.deepEqual(playground.lastRequest, sent);
  }
});

test("a pasted link opens its scene", async (playground) => {
  await playground.open();
  await playground.paste(`http://localhost:9/${EMPTY}\n`);
  await playground.accept();
  assert.match(playground.scene, /from 2,0 to 2,6, 0 breaks$/);
});

test("what the page cannot show of a file is named", async (playground) => {
  await playground.open();
  await playground.drop({ "batch.json": '{"grid":["..."],"queries":[{}]}' });
  assert.match(await playground.read(), /leaves out “queries”/);
  await playground.drop({ "thin.txt": ".".repeat(20_000) });
  assert.match(await playground.read(), /1 × 20000 map, but it is too large to draw/);
  await playground.drop({ "one.txt": "S.G", "two.txt": "S#G" });
  assert.match(await playground.read(), /one map at a time/);
});

const layer = (name, tiles) =>
  `<layer name="${name}" width="3" height="2"><data encoding="csv">${tiles}</data></layer>`;
const TOWN = `<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8">
  <tileset firstgid="1" source="../art/stone.tsx"/>
  ${layer("Ground", "1,2,1,1,1,1")}${layer("Trees", "0,0,0,1,0,0")}
  <objectgroup name="People"><object name="Spawn" x="20" y="4"><point/></object></objectgroup></map>`;
const STONE = `<tileset name="stone" tilewidth="8" tileheight="8" tilecount="2"><tile id="1">
  <properties><property name="collides" type="bool" value="true"/></properties></tile></tileset>`;

test("a Tiled map takes its tilesets, with it or after it, and offers its layers and names", async (playground) => {
  const { page } = playground;
  await playground.open();
  await playground.drop({ "stone.png": "", "stone.tsx": STONE, "town.tmx": TOWN });
  await playground.option("start", "name:Spawn");
  assert.equal(await page.locator("#opener-names option").getAttribute("value"), "name:Spawn");
  await playground.accept();
  assert.equal(playground.scene, ".#./... from 0,2 to 1,2, 0 breaks");

  await playground.drop({ "town.tmx": TOWN });
  assert.match(await playground.read(), /stone\.tsx/);
  await playground.drop({ "stone.tsx": STONE });
  await page.getByRole("checkbox", { name: "Ground" }).check();
  assert.match(await playground.read(), /no open cell/);
  await page.getByRole("checkbox", { name: "Ground" }).uncheck();
  await page.getByRole("checkbox", { name: "Trees" }).check();
  await playground.accept();
  assert.equal(playground.scene, ".../#.. from 0,0 to 1,2, 0 breaks");
});

test("a picture has a threshold, and ends that are joined", async (playground) => {
  await playground.open();
  await playground.drop({ "robot.pgm": "P2 3 2 255\n254 205 254\n0 254 254\n" });
  assert.equal(await playground.text("opener-problem-code"), "invalid_grid");
  await playground.page.getByLabel("Threshold").fill("250");
  await playground.accept();
  assert.equal(playground.scene, ".#./#.. from 0,2 to 1,2, 0 breaks");
});

test("the service's own maps are in the menu, and come with their rules", async (playground, t) => {
  const folder = mkdtempSync(join(tmpdir(), "gridsolve-maps-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "depot.txt"), ".~>\n#..\n");
  const rules = { diagonal: "always", costs: { "~": 4 }, one_way: { ">": "right" } };
  const options = { ...rules, coords: "xy", goal: [1, 1], links: [{ from: [0, 0], to: [2, 1] }] };
  options.edits = { solid: { value: "#" }, wall: [[2, 1]] };
  writeFileSync(join(folder, "depot.options.json"), JSON.stringify(options));
  await useService(playground, t, "--maps", folder);
  await playground.open();
  await playground.example("depot");
  await playground.accept();
  assert.equal(playground.scene, ".~>/@.# from 0,0 to 1,1, 1 breaks");
  const { diagonal, costs, one_way, links } = playground.lastRequest;
  assert.deepEqual({ diagonal, costs, one_way }, rules);
  assert.deepEqual(links, [{ from: [0, 0], to: [1, 2] }]);
});

test("a named map's objective and path format reach the page, and its link", async (playground, t) => {
  const folder = mkdtempSync(join(tmpdir(), "gridsolve-maps-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "vault.txt"), "S###G\n.##..\n");
  const options = { minimize: "breaks", path_format: "waypoints" };
  writeFileSync(join(folder, "vault.options.json"), JSON.stringify(options));
  await useService(playground, t, "--maps", folder);
  await playground.open();
  await playground.example("vault");
  await playground.accept();
  assert.equal(await playground.text("detail"), "6 steps, breaking 2 walls.");
  assert.equal(playground.lastRequest.path_format, "waypoints");
  assert.match(await playground.copy("Copy link"), /v=2&.*minimize=breaks/);
});
