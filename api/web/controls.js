// The menu of examples, the tools, the settings and the lines around the board.

import { change, openScene, undo } from "./actions.js";
import { announce, element, isTyping, radioGroup, setText } from "./dom.js";
import { EXAMPLES } from "./examples.js";
import { MAX_BREAKS, MAX_COST, MIN_COST } from "./map.js";
import { CHARTED_BREAKS } from "./requests.js";
import { state, update, watch, wayRound } from "./state.js";
import { describeCell, figure } from "./words.js";

/** @type {Record<string, string>} */
const HINTS = { erase: "Drag to erase.", pan: "Zoom in, then drag to pan." };

export function mountControls() {
  mountExamples();
  mountTools();
  mountSettings();
  mountStatus();
  mountNotice();
}

function mountExamples() {
  const menu = element("examples", HTMLSelectElement);
  const own = Object.assign(new Option(), { hidden: true, disabled: true });
  menu.append(...EXAMPLES.map(({ name }) => new Option(name)), own);
  menu.addEventListener("change", () => {
    const { name, build } = EXAMPLES[menu.selectedIndex];
    openScene(name, build());
  });
  // A changed example goes by another name, so that the menu can bring back the original.
  const edited = () => state.scene.map !== state.source.scene.map;
  watch(
    () => [state.source, edited()],
    () => {
      own.text = `${state.source.name}${edited() ? " (edited)" : ""}`;
      menu.selectedIndex = [...menu.options].findIndex(({ text }) => text === own.text);
    },
  );
}

function mountTools() {
  const tools = radioGroup("tool");
  tools.onChange((tool) => update({ tool }));
  watch(
    () => [state.tool],
    () => {
      tools.select(state.tool);
      setText("hint", HINTS[state.tool] ?? "Drag to draw.");
    },
  );

  const undoButton = element("undo", HTMLButtonElement);
  undoButton.addEventListener("click", undo);
  watch(
    () => [state.history],
    () => (undoButton.disabled = state.history.length === 0),
  );

  element("board").addEventListener("keydown", (event) => {
    const tool = tools.inputs[Number(event.key) - 1]?.value;
    if (!tool || event.ctrlKey || event.metaKey || event.altKey) return;
    update({ tool });
    announce(`Tool: ${tool}`);
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || isTyping(event)) return;
    event.preventDefault();
    undo();
  });
}

function mountSettings() {
  bindNumber("breaks-slider", "maxBreaks", 0, CHARTED_BREAKS);
  bindNumber("breaks", "maxBreaks", 0, MAX_BREAKS);
  bindNumber("cost", "cost", MIN_COST, MAX_COST);

  const diagonal = element("diagonal", HTMLSelectElement);
  diagonal.addEventListener("change", () => change({ diagonal: diagonal.value }));
  watch(
    () => [state.scene.diagonal],
    () => (diagonal.value = state.scene.diagonal),
  );

  const heat = element("heat", HTMLInputElement);
  heat.addEventListener("change", () => change({ heat: heat.checked }));
  watch(
    () => [state.scene.heat],
    () => (heat.checked = state.scene.heat),
  );
}

/**
 * A number out of range is not used, and gives way to the one in use when the field is left.
 * @param {string} id
 * @param {"maxBreaks" | "cost"} setting
 * @param {number} min
 * @param {number} max
 */
function bindNumber(id, setting, min, max) {
  const input = Object.assign(element(id, HTMLInputElement), { min: `${min}`, max: `${max}` });
  const show = () => {
    if (input.valueAsNumber !== state.scene[setting]) input.value = `${state.scene[setting]}`;
  };
  input.addEventListener(
    "input",
    () => input.validity.valid && change({ [setting]: input.valueAsNumber }),
  );
  input.addEventListener("blur", show);
  watch(() => [state.scene[setting]], show);
}

function mountStatus() {
  watch(
    () => [state.cursor, state.scene, state.field.value],
    () => {
      const { cursor, scene, field } = state;
      setText(
        "position",
        cursor
          ? describeCell(cursor, scene, field.value)
          : `${scene.map.rows} × ${scene.map.cols} cells`,
      );
      element("heat-key").hidden = !field.value;
      setText("heat-highest", figure(field.value?.highest ?? 0));
    },
  );
  watch(
    () => [state.route.value],
    () => {
      const cell = state.route.value?.answer.closest?.cell;
      element("closest-key").hidden = !cell;
      setText("closest-cell", cell ? `[${cell.join(", ")}]` : "");
    },
  );
  watch(
    () => [wayRound()],
    () => (element("way-round-key").hidden = !wayRound()),
  );
}

function mountNotice() {
  element("notice-action").addEventListener("click", () => state.notice?.action?.run());
  element("notice-close").addEventListener("click", () => update({ notice: undefined }));
  watch(
    () => [state.notice],
    () => {
      element("notice").hidden = !state.notice;
      element("notice-action").hidden = !state.notice?.action;
      setText("notice-text", state.notice?.text ?? "");
      setText("notice-action", state.notice?.action?.label ?? "");
      // On a phone, the button that caused it may be a screen further down.
      if (state.notice) element("notice").scrollIntoView({ block: "nearest" });
    },
  );
}
