// The playground's modules that need no browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { EXAMPLES } from "../../api/web/examples.js";
import { Latest } from "../../api/web/latest.js";
import { fitsInLink, readLink, writeLink } from "../../api/web/link.js";
import { lineBetween, mapFromRows } from "../../api/web/map.js";
import { pack } from "../../api/web/packing.js";
import { asCurl } from "../../api/web/snippets.js";

// People keep links. These two must mean what they mean here for ever.
const FULL_LINK =
  "#v=1&size=3x5&start=0,4&goal=2,1&breaks=12&diagonal=one_side_open&cost=2.5&heat=1&cells=Gz_-QA";
const LEAST_LINK = "#v=1&size=1x3&start=0,0&goal=0,2&breaks=1&cells=EA";

test("links of version 1 keep their meaning", () => {
  const map = mapFromRows([".#@~.", "~~~~~", "~@#.."]);
  const full = {
    map,
    start: [0, 4],
    goal: [2, 1],
    maxBreaks: 12,
    diagonal: "one_side_open",
    cost: 2.5,
    heat: true,
  };
  const least = {
    map: mapFromRows([".#."]),
    start: [0, 0],
    goal: [0, 2],
    maxBreaks: 1,
    diagonal: "never",
    cost: 3,
    heat: false,
  };
  assert.deepEqual([readLink(FULL_LINK), readLink(LEAST_LINK)], [full, least]);
  assert.deepEqual([writeLink(full), writeLink(least)], [FULL_LINK, LEAST_LINK]);
  assert.deepEqual(readLink(FULL_LINK.replaceAll(",", "%2C")), full);
});

test("every example that fits in a link comes back from it", () => {
  const scenes = EXAMPLES.map(({ build }) => build()).filter(({ map }) => fitsInLink(map));
  assert.equal(scenes.length, EXAMPLES.length - 1);
  for (const scene of scenes) assert.deepEqual(readLink(writeLink(scene)), scene);
});

test("a damaged link is refused, naming the part", () => {
  const damage = [
    ["v=1", "v=2", /newer/],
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
  for (let length = 1; length < FULL_LINK.length; length++) {
    assert.throws(() => readLink(FULL_LINK.slice(0, length)), /cut short/);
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

test("the shell hands curl the body unchanged, short or long", () => {
  const echo =
    'curl() { for last; do :; done; if [ "$last" = @- ]; then cat; else printf %s "$last"; fi; }\n';
  for (const repeats of [1, 2000]) {
    const body = { grid: ["'$HOME `id` \\ \"!".repeat(repeats)] };
    const input = echo + asCurl({ url: "http://127.0.0.1/solve", body, needsKey: false });
    assert.deepEqual(JSON.parse(execFileSync("sh", { input })), body);
  }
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
