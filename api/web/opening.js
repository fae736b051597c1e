// Opening the user's own map: by drop, by paste or in the dialog, where an error from the service
// stands next to the options that settle it.

import { openScene } from "./actions.js";
import { element, isTyping, setText } from "./dom.js";
import { readScene } from "./reading.js";
import { Problem } from "./service.js";

const LEGEND_FIELDS = ["wall", "open", "solid"];

const dialog = element("opener", HTMLDialogElement);
const form = element("opener-form", HTMLFormElement);
const textArea = element("opener-text", HTMLTextAreaElement);
const picker = element("opener-file", HTMLInputElement);

/**
 * A file is sent as the bytes it is, whatever its encoding, so it never goes into the text area.
 * @type {File | undefined}
 */
let chosenFile;
let reading = new AbortController();

export function mountOpening() {
  element("open").addEventListener("click", () => {
    forget();
    dialog.showModal();
  });
  element("opener-cancel").addEventListener("click", () => {
    reading.abort();
    dialog.close();
  });
  element("opener-pick").addEventListener("click", () => picker.click());
  dialog.addEventListener("cancel", () => reading.abort());
  picker.addEventListener("change", () => picker.files?.[0] && receive(picker.files[0]));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void read();
  });

  document.addEventListener("paste", (event) => {
    if (!isTyping(event) && event.clipboardData) receiveTransfer(event.clipboardData);
  });
  mountDropping();
}

function mountDropping() {
  /** @param {boolean} over */
  const highlight = (over) => document.body.classList.toggle("dropping", over);
  /** @param {DragEvent} event */
  const hasFile = (event) => event.dataTransfer?.types.includes("Files");
  document.addEventListener("dragover", (event) => {
    if (!hasFile(event)) return;
    event.preventDefault();
    highlight(true);
  });
  document.addEventListener("dragleave", () => highlight(false));
  document.addEventListener("drop", (event) => {
    highlight(false);
    if (!hasFile(event) || !event.dataTransfer) return;
    event.preventDefault();
    receiveTransfer(event.dataTransfer);
  });
}

/**
 * Text comes first: a spreadsheet puts a picture of the copied cells on the clipboard as well.
 * @param {DataTransfer} transfer
 */
function receiveTransfer(transfer) {
  const [file, text] = [transfer.files[0], transfer.getData("text/plain")];
  if (file && !(text && file.type.startsWith("image/"))) receive(file);
  else if (text.trim()) receive(text);
}

/** @param {File | string} map */
function receive(map) {
  if (!dialog.open) forget();
  textArea.value = typeof map === "string" ? map : "";
  picker.value = "";
  choose(typeof map === "string" ? undefined : map);
  void read();
}

/** The last map's legend would misread the next. */
function forget() {
  form.reset();
  choose(undefined);
  element("opener-problem").hidden = true;
}

/** @param {File | undefined} file */
function choose(file) {
  chosenFile = file;
  textArea.hidden = textArea.disabled = !!file;
  setText("opener-name", file?.name ?? "or drop one anywhere");
}

/**
 * A legend field lists its values with blanks or commas between, each in quotes or not.
 * @param {string} text
 */
function legendValues(text) {
  const values = text.match(/"[^"]+"|[^\s,]+|^,$/g) ?? [];
  return values.map((value) => (value === "space" ? " " : value.replace(/^"(.+)"$/, "$1")));
}

/** A start goes by name, since a saved request may read a pair as x and y. */
function chosenOptions() {
  const options = new URLSearchParams();
  for (const [name, entry] of new FormData(form)) {
    const text = `${entry}`.trim();
    if (LEGEND_FIELDS.includes(name))
      legendValues(text).forEach((value) => options.append(name, value));
    else if (text) options.append(name, text.replace(/^(\d+)[\s,]+(\d+)$/, '{"row":$1,"col":$2}'));
  }
  return options;
}

async function read() {
  reading.abort();
  const { signal } = (reading = new AbortController());
  const [name, options] = [chosenFile?.name ?? "Pasted map", chosenOptions()];
  showProgress(true);
  try {
    const { scene, remarks } = await readScene(
      chosenFile ?? new Blob([textArea.value]),
      options,
      signal,
    );
    if (signal.aborted) return;
    const text = [`${name}: ${scene.map.rows} × ${scene.map.cols} cells.`, ...remarks].join(" ");
    openScene(name, scene, { text, action: { label: "Legend…", run: () => dialog.showModal() } });
    dialog.close();
  } catch (error) {
    if (!signal.aborted) showProblem(Problem.from(error));
  } finally {
    if (signal === reading.signal) showProgress(false);
  }
}

/** @param {boolean} busy */
function showProgress(busy) {
  if (busy) element("opener-problem").hidden = true;
  document.body.classList.toggle("reading", busy);
}

/** @param {Problem} problem */
function showProblem({ code, message }) {
  setText("opener-problem-code", code);
  setText(
    "opener-problem-detail",
    code === "unauthorized" ? "Close this and enter the API key first." : message,
  );
  element("opener-problem").hidden = false;
  if (!dialog.open) dialog.showModal();
}
