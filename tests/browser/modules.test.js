// The playground's modules that need no browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { endsOf } from "../../api/web/ends.js";
import { EXAMPLES } from "../../api/web/examples.js";
import { Latest } from "../../api/web/latest.js";
import { fitsInLink, readLink, writeLink } from "../../api/web/link.js";
import { lineBetween, mapFromRows } from "../../api/web/map.js";
import { LAYOUTS } from "../../api/web/layout.js";
import { pack } from "../../api/web/packing.js";
import { sceneOf } from "../../api/web/scene.js";
import { asCurl, asFetch, bodyOfSnippet } from "../../api/web/snippets.js";

// People keep links. These must mean what they mean here for ever.
const FULL_LINK =
  "#v=1&size=3x5&start=0,4&goal=2,1&breaks=12&diagonal=one_side_open&cost=2.5&heat=1&cells=Gz_-QA";
const LEAST_LINK = "#v=1&size=1x3&start=0,0&goal=0,2&breaks=1&cells=EA";
const SECOND_LINK =
  "#v=2&size=2x3&start=0,0&goal=1,2_0,2&breaks=0&diagonal=always&diagonal_cost=1.5&hex=odd_q&unit=2" +
  "&radius=0.5&turn_cost=4&facing=up_left&link_cost=2&path_format=waypoints&show=flow" +
  "&links=0,0,1,1_1,1,0,2,7&grounds=2.5,3_1,0,10&bits=4&cells=BFaJ";
const THIN_LINK = "#v=2&size=2x2&start=0,0&goal=1,1&breaks=1&thin=1&cells=ZA";

test("links of version 1 keep their meaning", () => {
  const full = sceneOf(mapFromRows([".#@~.", "~~~~~", "~@#.."]), {
    start: [0, 4],
    goals: [[2, 1]],
    maxBreaks: 12,
    diagonal: "one_side_open",
    cost: 2.5,
    show: "heat",
  });
  const least = {
    map: mapFromRows([".#."]),
    start: [0, 0],
    goals: [[0, 2]],
    links: [],
    ...{ maxBreaks: 1, diagonal: "never", diagonalCost: Math.SQRT2, cost: 3, hex: "", size: 1 },
    ...{ radius: 0, turnCost: 0, facing: "", linkCost: 1, pathFormat: "cells", show: "" },
    minimize: "distance",
  };
  assert.deepEqual([readLink(FULL_LINK), readLink(LEAST_LINK)], [full, least]);
  assert.deepEqual([writeLink(full), writeLink(least)], [FULL_LINK, LEAST_LINK]);
  assert.deepEqual(readLink(FULL_LINK.replaceAll(",", "%2C")), full);
});

test("the manual's links open, and are written again as they are shown", () => {
  const manual = readFileSync(new URL("../../docs/playground.md", import.meta.url), "utf8");
  const links = manual.match(/^#v=.*/gm) ?? [];
  assert.equal(links.length, 2);
  for (const link of links) assert.equal(writeLink(readLink(link)), link);
});

test("links of version 2 keep their meaning", () => {
  const grounds = [
    { cost: 2.5, strength: 3 },
    { cost: 1, strength: 0, exits: ["down", "up"] },
  ];
  const full = sceneOf(
    { ...mapFromRows([".>v", "<ab"]), grounds },
    {
      ...{
        maxBreaks: 0,
        diagonal: "always",
        diagonalCost: 1.5,
        hex: "odd_q",
        size: 2,
        radius: 0.5,
      },
      ...{ turnCost: 4, facing: "up_left", linkCost: 2, pathFormat: "waypoints", show: "flow" },
      goals: [
        [1, 2],
        [0, 2],
      ],
      links: [
        { from: [0, 0], to: [1, 1] },
        { from: [1, 1], to: [0, 2], cost: 7 },
      ],
    },
  );
  const thin = sceneOf({ ...mapFromRows(["..", ".."]), thin: Uint8Array.of(1, 2, 1, 0) });
  assert.deepEqual([readLink(SECOND_LINK), readLink(THIN_LINK)], [full, thin]);
  assert.deepEqual([writeLink(full), writeLink(thin)], [SECOND_LINK, THIN_LINK]);
});

test("every example that fits in a link comes back from it", () => {
  const scenes = EXAMPLES.map(({ build }) => build()).filter(fitsInLink);
  assert.equal(scenes.length, EXAMPLES.length - 1);
  for (const scene of scenes) assert.deepEqual(readLink(writeLink(scene)), scene);
});

test("a damaged link is refused, naming the part", () => {
  const damage = [
    ["v=1", "v=3", /newer/],
    ["heat=1", "hex=odd_r", /“hex”/],
    ["v=1&", "", /“v”/],
    ["3x5", "0x5", /“size”/],
    ["3x5", "99999x99999", /“size”/],
    ["3x5", "4x5", /“cells”/],
    ["start=0,4", "start=0,5", /“start”/],
    ["goal=2,1", "goal=-1,1", /“goal”/],
    ["breaks=12", "breaks=99999999999999999999", /“breaks”/],
    ["one_side_open", "sometimes", /“diagonal”/],
    ["cost=2.5", "cost=0", /“cost”/],
    ["heat=1", "heat=1&heat=0", /“heat”/],
    ["heat=1", "constructor=1", /“constructor”/],
    ["Gz_", "Gz!", /“cells”/],
  ];
  for (const [good, bad, message] of damage)
    assert.throws(() => readLink(FULL_LINK.replace(good, bad)), message, bad);
  const later = [
    ["unit=2", "unit=1.5", /“unit”/],
    ["0,0,1,1_", "0,0,2,1_", /“links”/],
    ["0,2,7", "0,2,1.2.3", /“links”/],
    ["_1,0,10", "", /“grounds”/],
    ["bits=4", "bits=3", /“bits”/],
  ];
  for (const [good, bad, message] of later)
    assert.throws(() => readLink(SECOND_LINK.replace(good, bad)), message, bad);
  for (const link of [FULL_LINK, SECOND_LINK]) {
    for (let length = 1; length < link.length; length++)
      assert.throws(() => readLink(link.slice(0, length)), /cut short/);
  }
});

test("in every layout, a point belongs to the cell with the nearest centre", () => {
  const cells = Array.from({ length: 64 }, (_, index) => [(index >> 3) - 1, (index & 7) - 1]);
  for (const [name, { cellAt, centreOf }] of Object.entries(LAYOUTS)) {
    for (let step = 1; step < 200; step++) {
      const [x, y] = [(step * Math.PI) % 4, (step * Math.E) % 4];
      const gap = (cell) => Math.hypot(centreOf(cell).x - x, centreOf(cell).y - y);
      assert.equal(gap(cellAt({ x, y })), Math.min(...cells.map(gap)), name);
    }
  }
});

test("bits are packed as the service unpacks them", () => {
  assert.equal(pack(Uint8Array.of(0, 1, 0, 0), 1), "QA==");
});

test("a drawn line has no diagonal gap", () => {
  for (let row = -6; row <= 6; row++) {
    for (let col = -6; col <= 6; col++) {
      const line = lineBetween([10, 10], [10 + row, 10 + col]);
      assert.deepEqual(
        [line.length, line.at(-1)],
        [Math.abs(row) + Math.abs(col) + 1, [10 + row, 10 + col]],
      );
    }
  }
});

test("the shell hands curl the body unchanged, short or long, and so does a paste", () => {
  const echo =
    'curl() { for last; do :; done; if [ "$last" = @- ]; then cat; else printf %s "$last"; fi; }\n';
  for (const repeats of [1, 2000]) {
    const body = { grid: ["'$HOME `id` \\ \"!".repeat(repeats)] };
    const call = { url: "http://127.0.0.1/solve", body, needsKey: false };
    const input = echo + asCurl(call);
    assert.deepEqual(JSON.parse(execFileSync("sh", { input })), body);
    for (const snippet of [asCurl(call), asFetch(call)])
      assert.deepEqual(JSON.parse(bodyOfSnippet(snippet)), body);
  }
});

test("a command opens as people save or type it, and never in part", () => {
  const body = { max_breaks: 2, grid: ["S#G"] };
  const call = { url: "http://127.0.0.1/solve", body, needsKey: true };
  for (const snippet of [asCurl(call), asFetch(call)]) {
    for (const end of ["\r\n", "\r", " \t\n"])
      assert.deepEqual(JSON.parse(bodyOfSnippet(snippet.replaceAll("\n", end))), body);
  }
  const typed = `$ curl -s localhost:8080/solve -d '${JSON.stringify(body)}'`;
  assert.deepEqual(JSON.parse(bodyOfSnippet(typed)), body);
  for (const snippet of [typed, asFetch(call)])
    assert.throws(() => bodyOfSnippet(snippet.replace("solve", "solve?wall=0")), /whole request/);
});

test("a level whose corner is blocked gets ends that are joined, but a puzzle keeps its own", () => {
  const map = mapFromRows([".#..", "##..", "####"]);
  const ends = (input, asked = {}) => {
    const { start, goals } = endsOf({ start: [0, 0], goals: [[2, 3]], input }, map, asked);
    return `${start} to ${goals}`;
  };
  assert.equal(ends("tiled"), "0,2 to 1,3");
  assert.equal(ends("map", { start: true }), "0,0 to 1,3");
  assert.equal(ends("tiled", { goal: true }), "0,0 to 2,3");
  assert.equal(ends("chars"), "0,0 to 2,3");
});

test("one question is out at a time, the newest waits, and a cancelled one is not shown", async () => {
  const latest = new Latest(0);
  const [out, shown] = [[], []];
  const ask = (name) =>
    latest.ask(() => new Promise((resolve) => out.push(() => resolve(() => shown.push(name)))));
  const answer = async () => {
    while (out.length === 0) await sleep(1);
    assert.equal(out.length, 1);
    out.pop()();
    await sleep(1);
  };

  ["first", "second", "third"].forEach(ask);
  await answer();
  await answer();
  ask("for the old map");
  while (out.length === 0) await sleep(1);
  latest.cancel();
  ask("for the new map");
  await answer();
  await answer();
  assert.deepEqual(shown, ["first", "third", "for the new map"]);
});
