// The dialog for the user's own map: the draft as a form, and how the service reads it.

import { create, element, setText } from "./dom.js";
import { cancel, confirm, receive, receiveFiles, setOptions } from "./opening.js";
import { Painter } from "./painter.js";
import { state, update, watch } from "./state.js";
import { isPicture } from "./upload.js";

/**
 * How an option is spelt in its field. An empty field gives none.
 * @typedef {{read: (text: string) => unknown, write: (value: any) => string}} Spelling
 */

/**
 * Values with blanks or commas between, each in quotes or not.
 * @type {Spelling}
 */
const VALUES = {
  read: (text) =>
    text
      .match(/"[^"]+"|[^\s,]+|^,$/g)
      ?.map((value) => (value === "space" ? " " : value.replace(/^"(.+)"$/, "$1"))),
  write: (values) =>
    [values]
      .flat()
      .map((value) => (value === " " ? "space" : value === "," ? '","' : value))
      .join(" "),
};

/**
 * A pair goes by name, since a saved request may read it as x and y.
 * @type {Spelling}
 */
const POSITION = {
  read(text) {
    const [, row, col] = /^\[?(\d+)[\s,]+(\d+)\]?$/.exec(text) ?? [];
    const [, key, value] = /^(name|value):(.+)$/.exec(text) ?? [];
    return row ? { row: Number(row), col: Number(col) } : key ? { [key]: value } : text;
  },
  write: (position) =>
    typeof position === "string" ? position : Object.entries(position).map(spellPart).join(", "),
};

/** @type {(part: [string, unknown]) => string} */
const spellPart = ([key, value]) =>
  key === "name" || key === "value" ? `${key}:${value}` : `${value}`;

/** @type {Record<string, Spelling>} */
const SPELLINGS = {
  wall: VALUES,
  open: VALUES,
  solid: VALUES,
  start: POSITION,
  goal: POSITION,
  input: { read: String, write: String },
  trim: { read: (text) => text === "true", write: String },
  threshold: { read: Number, write: String },
};

const dialog = element("opener", HTMLDialogElement);
const textArea = element("opener-text", HTMLTextAreaElement);

export function mountOpener() {
  element("open").addEventListener("click", () => update({ opening: true }));
  element("opener-cancel").addEventListener("click", cancel);
  dialog.addEventListener("cancel", cancel);
  // The field for the key is behind the dialog, which waits for it.
  watch(
    () => [state.opening && !state.locked],
    () => (state.opening && !state.locked ? dialog.showModal() : dialog.close()),
  );
  mountInput();
  mountOptions();
  mountLayers();
  mountResult();
  mountConfirming();
}

function mountInput() {
  const picker = element("opener-file", HTMLInputElement);
  element("opener-pick").addEventListener("click", () => picker.click());
  element("opener-remove").addEventListener("click", () => {
    receive({ text: "" });
    textArea.focus();
  });
  picker.addEventListener("change", () => {
    if (picker.files?.length) receiveFiles([...picker.files]);
    picker.value = "";
  });
  textArea.addEventListener("input", () =>
    update({ draft: { ...state.draft, input: { text: textArea.value } } }),
  );
  // A file is sent as the bytes it is, whatever its encoding, so it never goes into the text area.
  watch(
    () => [state.draft.input],
    () => {
      const { text, files, named } = state.draft.input;
      if (textArea.value !== text) textArea.value = text ?? "";
      textArea.hidden = text === undefined;
      element("opener-remove").hidden = text !== undefined;
      const names = named ?? files?.map(({ name }) => name).join(", ");
      setText("opener-name", names ?? "or drop them anywhere");
    },
  );
}

function mountOptions() {
  for (const [name, { read, write }] of Object.entries(SPELLINGS)) {
    const field = /** @type {HTMLInputElement} */ (element(`opener-${name}`));
    const typed = () => (field.value.trim() ? read(field.value.trim()) : undefined);
    field.addEventListener("input", () => setOptions({ [name]: typed() }));
    watch(
      () => [state.draft.options[name]],
      () => {
        const value = state.draft.options[name] ?? undefined;
        if (JSON.stringify(value) === JSON.stringify(typed())) return;
        field.value = value === undefined ? (field.defaultValue ?? "") : write(value);
      },
    );
  }
  watch(
    () => [state.draft, state.reading.value],
    () => {
      const { input, options } = state.draft;
      const pictured = state.reading.value?.format === "image" || input.files?.every(isPicture);
      element("opener-picture").hidden = !(pictured || options.threshold);
      setText("opener-level", element("opener-threshold", HTMLInputElement).value);
      element("opener-legend").hidden = !!input.named;
      element("opener-options").hidden = state.reading.value?.format === "a link";
    },
  );
  watch(() => [state.draft.options], showOtherOptions);
}

/** What a suggestion set that has no field is shown too, and can be taken back. */
function showOtherOptions() {
  const { options } = state.draft;
  const others = Object.keys(options).filter((name) => !(name in SPELLINGS));
  const buttons = others.map((name) => {
    const button = create("button", `${name}: ${JSON.stringify(options[name])} ×`);
    button.addEventListener("click", () => setOptions({ [name]: undefined }));
    return Object.assign(button, { type: "button", ariaLabel: `Remove the option ${name}` });
  });
  element("opener-others").replaceChildren(...buttons);
  if (Object.keys(options).some((name) => name !== "layer" && name !== "threshold"))
    element("opener-options", HTMLDetailsElement).open = true;
}

/** The layers stay on offer while a choice of them is refused. */
function mountLayers() {
  const list = element("opener-layer-list");
  const boxes = () => [...list.querySelectorAll("input")];
  list.addEventListener("change", () => {
    const chosen = boxes().flatMap(({ checked, value }) => (checked ? [value] : []));
    setOptions({ layer: chosen.length > 0 ? chosen : undefined });
  });
  /** @param {string[]} layers */
  const offer = (layers) => {
    element("opener-layers").hidden = layers.length === 0;
    if (`${layers}` === `${boxes().map(({ value }) => value)}`) return;
    const box = (/** @type {string} */ value) =>
      Object.assign(create("input"), { type: "checkbox", value });
    list.replaceChildren(...layers.map((layer) => create("label", box(layer), layer)));
  };
  watch(
    () => [state.draft.input],
    () => offer([]),
  );
  watch(
    () => [state.reading.value, state.draft.options.layer],
    () => {
      if (state.reading.value) offer([...new Set(state.reading.value.layers)]);
      const chosen = [state.draft.options.layer].flat();
      for (const box of boxes()) box.checked = chosen.includes(box.value);
    },
  );
}

function mountResult() {
  const painter = new Painter(element("opener-preview", HTMLCanvasElement), () =>
    state.reading.value ? { scene: state.reading.value.scene } : undefined,
  );
  watch(
    () => [state.reading.value],
    () => {
      const { scene, format, remarks = [], names = [] } = state.reading.value ?? {};
      element("opener-result").hidden = !scene;
      if (scene) painter.view.fit(scene.map, scene.hex);
      const size = `${scene?.map.rows} × ${scene?.map.cols} cells, read as ${format}.`;
      setText("opener-remarks", scene ? [size, ...remarks].join(" ") : "");
      element("opener-names").replaceChildren(
        ...names.map((name) => new Option(name, `name:${name}`)),
      );
    },
  );
  watch(
    () => [state.reading.problem],
    () => {
      const { code = "", message = "", suggestions = [] } = state.reading.problem ?? {};
      element("opener-problem").hidden = !message;
      setText("opener-problem-code", code);
      setText("opener-problem-detail", message);
      const buttons = suggestions.map(({ means, options }) => {
        const button = Object.assign(create("button", means), { type: "button" });
        button.addEventListener("click", () => {
          element("opener-confirm").focus(); // this button is about to go
          setOptions(options);
        });
        return button;
      });
      element("opener-suggestions").replaceChildren(...buttons);
    },
  );
}

/** Open may be pressed while the last keystrokes are being read. */
function mountConfirming() {
  /** @type {unknown} */
  let confirmed;
  const settle = () => {
    const { value, pending, overdue } = state.reading;
    dialog.ariaBusy = `${!!pending}`;
    setText("opener-status", overdue ? "The service has not answered yet." : "");
    element("opener-confirm").ariaDisabled = `${!value && !pending}`;
    if (pending) return;
    const wanted = confirmed === state.draft;
    confirmed = undefined;
    if (wanted) confirm();
  };
  element("opener-form").addEventListener("submit", (event) => {
    event.preventDefault();
    confirmed = state.draft;
    settle();
  });
  watch(() => [state.reading], settle);
}
