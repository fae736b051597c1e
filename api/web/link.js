// A scene as the fragment of a link. People keep links, so each version is read for ever: a change
// of meaning needs a new one. docs/playground.md describes the format.

import {
  BYTE_KINDS,
  DIRECTIONS,
  OWN_GROUND,
  contains,
  filledMap,
  kindCount,
  kindsIn,
} from "./map.js";
import { pack, unpack } from "./packing.js";
import { COSTS, SETTINGS, SETTING_KEYS, allows, sceneOf } from "./scene.js";

/** @import { Cell, GridMap, Ground } from "./map.js" */
/** @import { Link, Scene } from "./scene.js" */

export const MAX_LINK_CELLS = 128 * 128;
/** Of goals and links together. */
export const MAX_LINK_ITEMS = 1000;
export const MAX_LINK_GROUNDS = BYTE_KINDS - OWN_GROUND;

const FIRST_FIELDS = "v size start goal breaks diagonal cost heat cells".split(" ");
const SECOND_FIELDS = [
  ..."v size start goal links grounds thin bits cells".split(" "),
  ...SETTING_KEYS.map((key) => SETTINGS[key].name),
];

/** @type {(scene: Scene) => boolean} */
export const fitsInLink = ({ map, goals, links }) =>
  map.cells.length <= MAX_LINK_CELLS &&
  kindCount(map) <= BYTE_KINDS &&
  goals.length + links.length <= MAX_LINK_ITEMS;

/** @type {(exits: string[]) => number} */
const bitsOf = (exits) =>
  Object.keys(DIRECTIONS).reduce((bits, name, bit) => bits | (+exits.includes(name) << bit), 0);

/**
 * In the earliest version that holds the scene, so that earlier releases open it too.
 * @param {Scene} scene
 * @returns {string} The fragment, with its "#".
 */
export function writeLink(scene) {
  const { map, start, goals, links, show } = scene;
  const bits = [2, 4].find((width) => Math.max(...kindsIn(map)) < 1 << width) ?? 8;
  /** @type {(lists: readonly (number | undefined)[][] | Cell[]) => string} */
  const joined = (lists) => lists.map((list) => `${list}`.replace(/,$/, "")).join("_");
  const settings = SETTING_KEYS.filter(
    (key) => key === "maxBreaks" || scene[key] !== SETTINGS[key].initial,
  );
  const fields = Object.entries({
    size: `${map.rows}x${map.cols}`,
    start,
    goal: joined(goals),
    ...Object.fromEntries(settings.map((key) => [SETTINGS[key].name, scene[key]])),
    links: joined(links.map(({ from, to, cost }) => [...from, ...to, cost])),
    grounds: joined(
      map.grounds?.map(({ cost, strength, exits }) => [cost, strength, exits && bitsOf(exits)]) ??
        [],
    ),
    thin: map.thin ? 1 : "",
    bits: bits > 2 ? bits : "",
    // Last, so that a link that is cut short is always seen to be.
    cells: pack(map.thin ?? map.cells, bits)
      .replaceAll("+", "-")
      .replaceAll("/", "_")
      .replaceAll("=", ""),
  }).filter(([, value]) => value !== "");

  const first = fields.map((field) =>
    field[0] === "show" && show === "heat" ? ["heat", 1] : field,
  );
  const isFirst = goals.length === 1 && first.every(([name]) => FIRST_FIELDS.includes(`${name}`));
  const written = isFirst ? [["v", 1], ...first] : [["v", 2], ...fields];
  return `#${written.map((field) => field.join("=")).join("&")}`;
}

/** @type {(name: string) => Error} */
const damaged = (name) =>
  new Error(`This link is damaged or cut short: its “${name}” cannot be read. Ask for it again.`);

/** A link's fields, each checked as it is taken. */
class Fields {
  #given;

  /** @param {string} fragment */
  constructor(fragment) {
    const given = (this.#given = new URLSearchParams(fragment.slice(1)));
    if (Number(given.get("v")) > 2) {
      throw new Error("This link comes from a newer gridsolve. Open it there, or update this one.");
    }
    const known = this.text("v", /^[12]$/) === "1" ? FIRST_FIELDS : SECOND_FIELDS;
    for (const name of given.keys()) {
      if (!known.includes(name) || given.getAll(name).length > 1) throw damaged(name.slice(0, 20));
    }
  }

  /**
   * @param {string} name
   * @param {RegExp} pattern
   * @param {string} [fallback] For a field that may be left out.
   */
  text(name, pattern, fallback) {
    const value = this.#given.get(name);
    if (value === null && fallback !== undefined) return fallback;
    if (value === null || !pattern.test(value)) throw damaged(name);
    return value;
  }

  /**
   * Lists of numbers with "_" between them.
   * @template T
   * @param {string} name
   * @param {RegExp} pattern Of one list.
   * @param {(numbers: number[]) => T | false} read
   * @returns {T[]}
   */
  lists(name, pattern, read) {
    return (this.#given.get(name)?.split("_") ?? []).map((list) => {
      const item = pattern.test(list) && read(list.split(",").map(Number));
      if (!item) throw damaged(name);
      return item;
    });
  }
}

/**
 * @param {string} fragment With its "#".
 * @returns {Scene}
 * @throws {Error} Saying what is wrong with it.
 */
export function readLink(fragment) {
  const fields = new Fields(fragment);
  const map = readMap(fields);
  /** @type {(numbers: number[]) => Cell | false} */
  const inside = ([row, col]) => contains(map, [row, col]) && [row, col];
  const [starts, goals] = ["start", "goal"].map((name) => fields.lists(name, /^\d+,\d+$/, inside));
  if (starts.length !== 1) throw damaged("start");
  if (goals.length === 0) throw damaged("goal");

  /** @type {Link[]} */
  const links = fields.lists("links", /^\d+(,\d+){3}(,[\d.]+)?$/, (numbers) => {
    const [from, to, cost] = [inside(numbers), inside(numbers.slice(2)), numbers.at(4)];
    if (!from || !to) return false;
    return cost === undefined ? { from, to } : allows({ range: COSTS }, cost) && { from, to, cost };
  });
  if (map.thin && links.length) throw damaged("links");
  return sceneOf(map, { start: starts[0], goals, links, ...readSettings(fields) });
}

/**
 * @param {Fields} fields
 * @returns {Partial<Scene>}
 */
function readSettings(fields) {
  const settings = SETTING_KEYS.map((key) => {
    const { name, initial, range } = SETTINGS[key];
    const fallback = key === "maxBreaks" ? undefined : `${initial}`;
    const text = fields.text(name, range ? /^\d+(\.\d+)?(e-\d+)?$/ : /./, fallback);
    const value = range ? Number(text) : text;
    if (!allows(SETTINGS[key], value)) throw damaged(name);
    return [key, value];
  });
  const heat = fields.text("heat", /^[01]$/, "0") === "1";
  return { ...Object.fromEntries(settings), ...(heat && { show: "heat" }) };
}

/**
 * @param {Fields} fields
 * @returns {GridMap}
 */
function readMap(fields) {
  const size = fields.text("size", /^[1-9]\d*x[1-9]\d*$/);
  const [rows, cols] = size.split("x").map(Number);
  if (rows * cols > MAX_LINK_CELLS) throw damaged("size");
  const thin = fields.text("thin", /^1$/, "");
  const bits = Number(fields.text("bits", thin ? /^2$/ : /^[248]$/, "2"));
  const text = fields.text("cells", /^[\w-]+$/);
  const bytes = Math.ceil((rows * cols * bits) / 8);
  if (text.length !== Math.ceil((bytes * 4) / 3)) throw damaged("cells");
  const cells = unpack(text.replaceAll("-", "+").replaceAll("_", "/"), bits, rows * cols);
  if (thin) return { ...filledMap(rows, cols), thin: cells };

  /** @type {Ground[]} */
  const grounds = fields.lists("grounds", /^[\d.]+(,\d+){1,2}$/, ([cost, strength, ways]) => {
    const exits = Object.keys(DIRECTIONS).filter((_, bit) => (ways >> bit) & 1);
    return allows({ range: COSTS }, cost) && { cost, strength, ...(ways >= 0 && { exits }) };
  });
  const kinds = OWN_GROUND + grounds.length;
  if (kinds > BYTE_KINDS || cells.some((kind) => kind >= kinds)) throw damaged("grounds");
  return { rows, cols, cells, ...(grounds.length > 0 && { grounds }) };
}
