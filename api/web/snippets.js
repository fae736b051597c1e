// A request as a command or a script that runs as pasted. Neither ever holds the API key.

/** @import { Body } from "./requests.js" */
/** @typedef {{url: string, body: Body, needsKey: boolean}} Call */

/** Longer bodies go on standard input: Linux refuses an argument of 128 KiB. */
const LONGEST_ARGUMENT = 8000;

/** A terminal may cut a pasted line short at 1,024 characters. */
const LONGEST_LINE = 1000;

/**
 * JSON with a line for each field and for each row of a grid.
 * @param {object} value
 * @param {string} [margin] Put before every line but the first.
 */
export function layOut(value, margin = "") {
  const fields = Object.entries(value).map(([name, field]) => {
    const isRows = Array.isArray(field) && (name === "grid" || typeof field[0] === "string");
    const text = isRows
      ? `[\n${field.map((row) => `  ${JSON.stringify(row)}`).join(",\n")}\n]`
      : JSON.stringify(field);
    return `"${name}": ${text}`.replace(/^/gm, "  ");
  });
  return `{\n${fields.join(",\n")}\n}`.replaceAll("\n", `\n${margin}`);
}

/** @type {(text: string) => string} */
const shellWord = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/**
 * Unquoted, because only then does the shell join the lines that are folded here.
 * @param {string} text
 */
function hereDocument(text) {
  const fold = new RegExp(`(?:\\\\.|.){1,${LONGEST_LINE}}`, "g");
  const lines = text.replace(/[$`\\]/g, "\\$&").split("\n");
  return `<<JSON\n${lines.map((line) => line.match(fold)?.join("\\\n")).join("\n")}\nJSON`;
}

/** @param {Call} call */
export function asCurl({ url, body, needsKey }) {
  const json = layOut(body, "  ");
  const short =
    json.length <= LONGEST_ARGUMENT &&
    json.split("\n").every((line) => line.length <= LONGEST_LINE);
  const lines = [
    `curl ${url.includes("[") ? "--globoff " : ""}${shellWord(url)}`,
    ...(needsKey ? ['-H "Authorization: Bearer $GRIDSOLVE_API_KEY"'] : []),
    "-H 'Content-Type: application/json'",
    short ? `-d ${shellWord(json)}` : `--data-binary @- ${hereDocument(json)}`,
  ];
  return `${lines.join(" \\\n  ")}\n`;
}

/** @param {Call} call */
export function asFetch({ url, body, needsKey }) {
  const key = 'globalThis.process?.env.GRIDSOLVE_API_KEY ?? prompt("API key")';
  return [
    `fetch(${JSON.stringify(url)}, {`,
    '  method: "POST",',
    "  headers: {",
    '    "Content-Type": "application/json",',
    ...(needsKey ? [`    Authorization: "Bearer " + (${key}),`] : []),
    "  },",
    `  body: JSON.stringify(${layOut(body, "  ")}),`,
    "})",
    "  .then((response) => response.json())",
    "  .then((answer) => console.log(answer));",
    "",
  ].join("\n");
}

/**
 * The body of a command or a script like those that are copied from here; any other text as it is.
 * @param {string} text
 * @throws {Error} If it is one whose request cannot be taken whole.
 */
export function bodyOfSnippet(text) {
  if (!/^\s*(\$ )?(curl\s|fetch\()/.test(text)) return text;
  const lines = text.trim().split(/\r\n?|\n/);
  const snippet = lines.map((line) => line.trimEnd()).join("\n");
  const body =
    /^[^?{]*\s-d '(\{.*\})'$/s.exec(snippet)?.[1].replaceAll("'\\''", "'") ??
    /^[^?{]* <<JSON\n(.*)\nJSON$/s.exec(snippet)?.[1].replace(/\\(?:\n|(.))/g, "$1") ??
    /^[^?\n]*\n.*?JSON\.stringify\((\{.*\})\),\n/s.exec(snippet)?.[1];
  if (body) return body;
  throw new Error(
    "The page opens a command whose whole request is in its JSON body. Give that JSON, or the map itself.",
  );
}
