// Opening the user's own map: by drop, paste or choice it becomes the draft, which the service
// reads and the dialog shows. Nothing is replaced until the user says so.

import { open } from "./actions.js";
import { keepAnswered } from "./asking.js";
import { isTyping } from "./dom.js";
import { contains, isOpen } from "./map.js";
import { readDraft } from "./reading.js";
import { SETTING_KEYS, differences } from "./scene.js";
import { EMPTY_DRAFT, state, update } from "./state.js";
import { isPicture, isTileset } from "./upload.js";

/** @import { Draft, Input } from "./reading.js" */
/** @import { Scene } from "./scene.js" */

export function mountOpening() {
  keepAnswered({
    name: "reading",
    inputs: () => [state.draft],
    subject: () => state.draft.input,
    wanted: () => state.opening && state.draft.input.text?.trim() !== "",
    pause: 100,
    ask: (signal) => readDraft(state.draft, signal),
  });
  document.addEventListener("paste", (event) => {
    // In the dialog too, but for its fields: there a paste replaces the file.
    const inField = event.target instanceof Element && event.target.matches("textarea, input");
    const ours = state.opening
      ? !inField || !event.clipboardData?.getData("text")
      : !isTyping(event);
    if (!ours || !event.clipboardData) return;
    event.preventDefault(); // or it would go on into the field that the dialog focuses
    receiveTransfer(event.clipboardData);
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
  const [files, text] = [[...transfer.files], transfer.getData("text/plain")];
  if (files.length > 0 && !(text && files[0].type.startsWith("image/"))) receiveFiles(files);
  else if (text.trim()) receive({ text });
}

/**
 * Tilesets that come after their map join it, as they must if they are in another folder.
 * @param {File[]} files
 */
export function receiveFiles(files) {
  const held = state.opening && state.draft.input.files?.filter((file) => !isPicture(file));
  const parts = files.filter((file) => !isPicture(file));
  /** @type {(file: File) => boolean} */
  const isMissed = (file) =>
    isTileset(file) || !!state.reading.problem?.message.includes(file.name);
  const joins = held && held.length > 0 && parts.length > 0 && parts.every(isMissed);
  if (!joins) return receive({ files });
  const kept = held.filter(({ name }) => !parts.some((file) => file.name === name));
  update({ draft: { ...state.draft, input: { files: [...kept, ...parts] } } });
}

/**
 * The last map's options would misread the next.
 * @param {Input} input
 */
export function receive(input) {
  update({ opening: true, draft: { input, options: {} }, reading: {} });
}

/**
 * Lays fields over the draft's options. An undefined one is taken away.
 * @param {Draft["options"]} fields
 */
export function setOptions(fields) {
  const options = Object.entries({ ...state.draft.options, ...fields });
  const given = options.filter(([, value]) => value !== undefined);
  update({ draft: { ...state.draft, options: Object.fromEntries(given) } });
}

/** Text that was typed and never opened is there the next time. */
export function cancel() {
  const { input, replaces } = state.draft;
  update({ opening: false, draft: input.text && !replaces ? state.draft : EMPTY_DRAFT });
}

export function confirm() {
  const { draft, reading } = state;
  if (!reading.value) return;
  const { name, scene, remarks } = reading.value;
  const source = { name, scene };
  const text = [`${name}: ${scene.map.rows} × ${scene.map.cols} cells.`, ...remarks].join(" ");
  const run = () => update({ opening: true, draft: { ...draft, replaces: source } });
  const kept = draft.replaces === state.source ? usersChanges(scene) : {};
  update({ opening: false, draft: EMPTY_DRAFT });
  open({ scene: { ...scene, ...kept }, source }, { text, action: { label: "Legend…", run } });
}

/**
 * What the user has set since the map was opened, and that still suits it as it is read now.
 * @param {Scene} next
 * @returns {Partial<Scene>}
 */
function usersChanges(next) {
  const { scene, source } = state;
  const before = source.scene ?? scene;
  const { start, goals } = differences(scene, before);
  const settings = SETTING_KEYS.filter((key) => scene[key] !== before[key]);
  const { options } = state.draft;
  return {
    ...Object.fromEntries(settings.map((key) => [key, scene[key]])),
    ...(start &&
      !options.start &&
      contains(next.map, start) &&
      isOpen(next.map, start) && { start }),
    ...(goals && !options.goal && goals.every((goal) => contains(next.map, goal)) && { goals }),
  };
}
