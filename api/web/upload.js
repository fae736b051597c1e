// What the user gave, as a request to /grid.

import { cached } from "./map.js";
import { bodyOfSnippet } from "./snippets.js";

/** @import { Draft, Input } from "./reading.js" */
/** @typedef {Record<string, unknown>} Fields */

/** Fields of a saved request that /grid does not take: those that the page can do without it. */
const PAGE_FIELDS = ["path", "tradeoff", "closest"];
/** And those that a scene has no place for. */
const OTHER_FIELDS = ["queries", "sources", "max_cost", "output", "crop", "limit"];

/** @type {(file: File) => boolean} */
export const isTileset = ({ name }) => /\.(tsx|tsj|tx|tj)$/i.test(name);

/** @type {(file: File) => boolean} */
export const isPicture = ({ name }) => /\.(png|p[bgpn]m|jpe?g|gif|bmp|webp)$/i.test(name);

/**
 * Of files that came together, the map and then what it may refer to. A tileset's pictures are no
 * use to the service.
 * @param {File[]} files
 */
async function mapFirst(files) {
  if (files.length === 1) return files;
  const texts = files.filter((file) => !isPicture(file));
  for (const file of texts) {
    if (/<map\s|"type"\s*:\s*"map"/.test(await file.text()))
      return [file, ...texts.filter((other) => other !== file)];
  }
  throw new Error("Open one map at a time. Only a Tiled map comes with other files: its tilesets.");
}

/** @param {File} file */
async function textOf(file) {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const gzip = first === 0x1f && second === 0x8b;
  const stream = gzip ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream();
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return new TextDecoder({ 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]]).decode(bytes);
}

/**
 * @param {string | File} body
 * @returns {Promise<Fields | undefined>} Its fields, if it is a whole request.
 */
async function savedRequest(body) {
  // The service will say what is wrong with a file, or with JSON, that cannot be read here.
  const whole = typeof body === "string" ? body : await textOf(body).catch(() => "");
  const text = bodyOfSnippet(whole);
  try {
    const fields = /^\s*\{/.test(text) ? JSON.parse(text) : {};
    return fields.grid || fields.map ? fields : undefined;
  } catch (error) {
    if (text === whole) return undefined;
    throw new Error(`The command’s body is not JSON. ${error}`, { cause: error });
  }
}

/** @type {(input: Input) => Promise<{name: string, body?: Blob | FormData, request?: Fields}>} */
const examine = cached(async ({ text = "", files, named }) => {
  if (named) return { name: named, request: { map: named, coords: "row_col" } };
  if (!files)
    return { name: "Pasted map", body: new Blob([text]), request: await savedRequest(text) };
  const [map, ...rest] = await mapFirst(files);
  // A slice has no type, which a browser would guess from the name.
  if (rest.length === 0)
    return { name: map.name, body: map.slice(), request: await savedRequest(map) };
  const body = new FormData();
  for (const file of [map, ...rest]) body.append("file", file);
  return { name: map.name, body };
});

/**
 * `saved` is the saved request, if that is what was given, and `leftOut` names those of its
 * fields that the page cannot follow.
 * @param {Draft} draft
 */
export async function uploadOf({ input, options }) {
  const { name, body, request } = await examine(input);
  const saved = { ...request, ...options };
  if (request && options.goal) delete saved.goals;
  const given = Object.entries(saved).filter(([, value]) => value !== null);
  const leftOut = given.map(([field]) => field).filter((field) => OTHER_FIELDS.includes(field));
  const fields = given.filter(([field]) => ![...PAGE_FIELDS, ...leftOut].includes(field));
  if (request || !body) {
    return {
      name,
      saved,
      leftOut,
      route: "grid",
      body: JSON.stringify(Object.fromEntries(fields)),
    };
  }
  const query = new URLSearchParams(
    fields.map(([field, value]) => [
      field,
      typeof value === "string" ? value : JSON.stringify(value),
    ]),
  );
  return { name, saved, leftOut, route: `grid?${query}`, body };
}
