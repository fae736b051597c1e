// The menu of maps, the tools, and the lines around the board.

import { openScene, pickTool, redo, undo } from "./actions.js";
import { announce, create, element, isTyping, radioGroup, setText } from "./dom.js";
import { EXAMPLES } from "./examples.js";
import { receive } from "./opening.js";
import { inForce, whyNot } from "./scene.js";
import { isEdited, state, update, watch, wayRound } from "./state.js";
import { makeRoom } from "./storage.js";
import { describeCell, figure } from "./words.js";

/** @type {Record<string, string>} */
const HINTS = {
  erase: "Drag to erase.",
  pan: "Zoom in, then drag to pan.",
  "one-way": "Drag the way to go.",
  link: "Drag from cell to cell.",
};

export function mountControls() {
  mountMenu();
  mountTools();
  mountUndo();
  mountStatus();
  mountKeeping();
  mountKey();
  mountNotice();
  element("help-open").addEventListener("click", () =>
    element("help", HTMLDialogElement).showModal(),
  );
  watch(
    () => [state.info],
    () => setText("version", state.info ? `${state.info.version} · ${state.info.cpu}` : ""),
  );
}

function mountMenu() {
  const menu = element("examples", HTMLSelectElement);
  const own = Object.assign(new Option(), { hidden: true, disabled: true });
  /** @type {(label: string) => HTMLOptGroupElement} */
  const group = (label) => Object.assign(create("optgroup"), { label });
  const served = group("On this service");
  menu.append(own);
  for (const { name, heading } of EXAMPLES) {
    if (heading) menu.append(group(heading));
    menu.lastElementChild?.append(new Option(name));
  }
  menu.append(served);

  // A changed example goes by another name, so that the menu can bring back the original.
  const show = () => {
    const { name } = state.source;
    own.text = `${name}${isEdited() ? " (edited)" : ""}`;
    menu.selectedIndex = 1 + EXAMPLES.findIndex((example) => example.name === own.text);
  };
  menu.addEventListener("change", () => {
    const example = EXAMPLES[menu.selectedIndex - 1];
    if (example)
      openScene(example.name, example.build(), example.about ? { text: example.about } : undefined);
    else receive({ named: menu.value });
    show();
  });
  watch(() => [state.source, isEdited()], show);
  watch(
    () => [state.maps.value],
    () => {
      served.replaceChildren(...(state.maps.value ?? []).map((name) => new Option(name, name)));
      served.hidden = !state.maps.value?.length;
    },
  );
}

function mountTools() {
  const tools = radioGroup("tool");
  tools.onChange(pickTool);
  watch(
    () => [state.tool],
    () => {
      tools.select(state.tool);
      setText("hint", HINTS[state.tool] ?? "Drag to draw.");
    },
  );
  for (const input of tools.inputs) {
    watch(
      () => [whyNot(state.scene, input.value)],
      () => {
        input.title = whyNot(state.scene, input.value) ?? input.parentElement?.title ?? "";
        input.disabled = !!whyNot(state.scene, input.value);
      },
    );
  }
  element("board").addEventListener("keydown", (event) => {
    const tool = tools.inputs[Number(event.key) - 1]?.value;
    if (!tool || event.ctrlKey || event.metaKey || event.altKey) return;
    const refusal = whyNot(state.scene, tool);
    if (!refusal) pickTool(tool);
    announce(refusal ?? `Tool: ${tool}`);
  });
}

function mountUndo() {
  const button = element("undo", HTMLButtonElement);
  button.addEventListener("click", undo);
  watch(
    () => [state.past],
    () => (button.disabled = state.past.length === 0),
  );
  document.addEventListener("keydown", (event) => {
    const act = { z: event.shiftKey ? redo : undo, y: event.ctrlKey && redo }[
      event.key?.toLowerCase()
    ];
    if (!act || !(event.ctrlKey || event.metaKey) || isTyping(event)) return;
    event.preventDefault();
    act();
  });
}

function mountStatus() {
  watch(
    () => [state.cursor, state.scene, state.field.value],
    () => {
      const { cursor, scene, field } = state;
      const size = `${scene.map.rows} × ${scene.map.cols} cells`;
      setText("position", cursor ? describeCell(cursor, scene, field.value) : size);
    },
  );
}

function mountKeeping() {
  watch(
    () => [state.keeping],
    () => {
      element("unkept").hidden = state.keeping !== "failed";
      document.body.classList.toggle("saving", state.keeping === "saving");
    },
  );
  element("make-room").addEventListener("click", makeRoom);
  watch(
    () => [state.spare],
    () => {
      const { name, used = 0 } = state.spare ?? {};
      const day = new Date(used).toLocaleDateString("en", { dateStyle: "medium" });
      element("make-room").hidden = !state.spare;
      setText("make-room", `Make room: remove “${name}”, last used ${day}`);
    },
  );
}

function mountKey() {
  const closest = () => state.route.value?.answer.closest?.cell;
  /** @type {Record<string, () => unknown>} */
  const shown = {
    "broken-key": () => inForce(state.scene).maxBreaks,
    "way-round-key": wayRound,
    "closest-key": closest,
    "link-key": () => state.scene.links.length,
    "heat-key": () => state.field.value,
    "shortcut-key": () => inForce(state.scene).show === "shortcuts",
    "chokepoint-key": () => inForce(state.scene).show === "chokepoints",
  };
  for (const [id, isShown] of Object.entries(shown)) {
    watch(
      () => [!isShown()],
      () => (element(id).hidden = !isShown()),
    );
  }
  watch(
    () => [closest(), state.field.value],
    () => {
      setText("closest-cell", `[${closest()?.join(", ")}]`);
      setText("heat-highest", figure(state.field.value?.highest ?? 0));
    },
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
