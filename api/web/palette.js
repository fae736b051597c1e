// The board's colours, taken from the style sheet so that light and dark are defined in one place.

const NAMES = /** @type {const} */ ([
  "open",
  "wall",
  "solid",
  "costly",
  "hatch",
  "ripple",
  "rule",
  "ink",
  "muted",
  "path",
  "broken",
  "start",
  "goal",
  "link",
  "chokepoint",
  "near",
  "midway",
  "far",
]);

/** @typedef {Record<typeof NAMES[number], string>} Palette Each colour as #rrggbb or #rrggbbaa. */

/** @returns {Palette} */
export function readPalette() {
  const style = getComputedStyle(document.documentElement);
  const colours = NAMES.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]);
  return Object.fromEntries(colours);
}

/** @type {(colour: string) => number[]} */
const channelsOf = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/**
 * A colour between two others.
 * @param {string} from
 * @param {string} to
 * @param {number} share How much of `to` is in it.
 */
export function mix(from, to, share) {
  const [a, b] = [from, to].map(channelsOf);
  const channels = a.map((value, index) => Math.round(value + (b[index] - value) * share));
  return `#${channels.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/**
 * As one little-endian word of an ImageData.
 * @param {string} colour
 */
export function pixel(colour) {
  const rgb = parseInt(colour.slice(1, 7), 16);
  return 0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
}
