// The rules of movement, and the questions beyond one route.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { EMPTY, playgroundTests } from "./harness.js";

const test = playgroundTests();

test("each rule's example has another answer without the rule", async (playground) => {
  await playground.open();
  assert.ok(await playground.page.getByLabel("turn costs").isHidden(), "the first screen is plain");
  const examples = [
    ["A wide unit", "Distance 35", "Side of a square unit", "1", "Distance 19"],
    ["Turns that cost", "Cost 29", "turn costs", "0", "Distance 15"],
    ["One-way streets", "Cost 39", "Cells", "odd_r", "Cost 11"],
    ["Links: two floors", "Cost 20", "A link costs", "5", "Cost 24"],
    ["Hexagons", "Cost 18", "Cells", "", "Cost 22"],
    ["Thin walls", "Distance 40", "Walls you may break", "0", "Distance 68"],
  ];
  for (const [name, withIt, label, value, without] of examples) {
    await playground.example(name);
    const first = await playground.headline();
    await playground.set(label, value);
    assert.deepEqual([first, await playground.headline()], [withIt, without], name);
  }
  await playground.example("Waypoints");
  assert.match(await playground.text("shape"), /^\d waypoints, 2\d\.\d+ long$/);
});

test("a rule that another excludes rests, says why, and comes back", async (playground) => {
  const { page } = playground;
  await playground.open(EMPTY);
  await playground.set("Walls you may break", "3");
  await playground.set("Diagonal moves", "always");
  await playground.set("Side of a square unit", "4");
  assert.equal(await playground.text("breaks-note"), "Not with a square unit.");
  assert.match(await playground.text("problem-detail"), /^The unit has no room at S\. Drag/);

  await playground.set("Cells", "odd_r");
  assert.ok(await page.getByLabel("Diagonal moves").isDisabled());
  assert.ok(await page.getByRole("radio", { name: "One-way" }).isDisabled());
  await playground.drag([1, 3]);
  assert.equal(playground.lastRequest.grid[1], "...#...");
  assert.equal(await playground.colourAt([1, 3]), "wall");
  assert.equal(await playground.headline(), "Cost 6");

  await playground.set("Cells", "");
  const { size, diagonal, max_breaks } = playground.lastRequest;
  assert.deepEqual([size, diagonal, max_breaks], [4, "always", 0]);
});

test("one-way cells and links are drawn, changed and removed", async (playground) => {
  await playground.open(EMPTY);
  await playground.page.getByText("More rules").click();
  await playground.pickTool("One-way");
  await playground.drag([2, 4], [2, 2]);
  assert.equal(await playground.headline(), "Cost 8");
  await playground.drag([2, 3]);
  assert.equal(playground.lastRequest.grid[2], "..<^<..");
  assert.deepEqual(playground.lastRequest.one_way, { "<": "left", "^": "up" });

  await playground.pickTool("Link");
  await playground.drag([2, 1], [2, 5]);
  assert.equal(await playground.headline(), "Cost 3");
  await playground.drag([0, 0]);
  await playground.drag([4, 4]);
  await playground.drag([2, 5]);
  assert.deepEqual(playground.lastRequest.links, [{ from: [0, 0], to: [4, 4] }]);
  await playground.press("Undo");
  assert.equal(await playground.headline(), "Cost 3");
});

test("a maze's thin walls are read, drawn and broken", async (playground) => {
  await playground.open();
  await playground.openFile(
    "maze.txt",
    "+--+--+--+\n|S | G   |\n+  +  +  +\n|        |\n+--+--+--+\n",
  );
  assert.equal(await playground.headline(), "Distance 4");
  await playground.drag([0.55, 0.45], [1.45, 0.45]);
  assert.equal(await playground.headline(), "No way through");
  await playground.drag([0.45, 2]);
  assert.equal(
    playground.lastRequest.grid.join("\n"),
    "+--+--+--+\n|  |     |\n+  +  +--+\n|  |     |\n+--+--+--+",
  );
  await playground.set("Walls you may break", "1");
  assert.equal(await playground.headline(), "Distance 2");
  assert.equal(await playground.colourAt([0, 0.5], 0, 20), "broken");
});

test("shortcuts, chokepoints and flow arrows are shown", async (playground) => {
  await playground.open();
  await playground.example("Shortcuts");
  assert.match(
    await playground.text("show-note"),
    /^\d+ walls would each shorten the route, the best by 56\.$/,
  );
  assert.equal(await playground.colourAt([11, 8], 0, 10), "broken");

  await playground.example("Chokepoints");
  assert.equal(await playground.colourAt([7, 6], 0, 10), "chokepoint");
  await playground.drag([8, 6]);
  assert.equal(await playground.colourAt([7, 6], 0, 10), "open");

  await playground.example("Flow for a crowd");
  assert.notEqual(await playground.colourAt([9, 22]), "open");
  await playground.pickTool("The arrows");
  const input = await playground.copy("Copy as curl");
  await playground.pickTool("Answer");
  const { next } = JSON.parse(execFileSync("sh", { input, stdio: "pipe" }));
  assert.equal(next[6][20], "5");
  assert.deepEqual(JSON.parse(await playground.text("preview")), { rows: 10, cols: 23, next });
  await playground.set("turn costs", "1");
  assert.equal(await playground.text("show-note"), "Not with a turn cost.");
  assert.equal(await playground.colourAt([9, 22]), "open");
});
