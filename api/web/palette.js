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

/**
 * A colour between two others, as one word of an ImageData.
 * @param {string} from
 * @param {string} [to]
 * @param {number} [share] How much of `to` is in it.
 */
export function pixel(from, to = from, share = 0) {
  const channels = [1, 3, 5].map((at) => {
    const [a, b] = [from, to].map((colour) => parseInt(colour.slice(at, at + 2), 16));
    return a + (b - a) * share;
  });
  return new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];
}
