// Small helpers for the document. Text only ever enters the page as text.

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`The page has no fitting #${id}.`);
  return /** @type {T} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {...(Node | string)} children
 */
export function create(tag, ...children) {
  const created = document.createElement(tag);
  created.append(...children);
  return created;
}

/**
 * Leaves equal text alone, so that a screen reader does not repeat it and a selection survives.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/**
 * The radio buttons of one name, as one value.
 * @param {string} name
 */
export function radioGroup(name) {
  const inputs = [...document.getElementsByName(name)].filter(
    (input) => input instanceof HTMLInputElement,
  );
  return {
    inputs,
    /** @param {string} value */
    select: (value) => inputs.forEach((input) => (input.checked = input.value === value)),
    /** @param {(value: string) => void} listener */
    onChange: (listener) =>
      inputs.forEach((input) => input.addEventListener("change", () => listener(input.value))),
  };
}

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  return context;
}

/**
 * Whether keys and pastes belong to a field or a dialog, and not to the map.
 * @param {Event} event
 */
export const isTyping = ({ target }) =>
  target instanceof Element &&
  !!target.closest("dialog, input:is([type=number], [type=password], [type=text])");

/**
 * Tells a screen reader.
 * @param {string} text
 */
export function announce(text) {
  element("announcer").textContent = text;
}
