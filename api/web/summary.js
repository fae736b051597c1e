// The answer in words with its timings, or the service's error, or the form for the API key.

import { askAgain } from "./actions.js";
import { create, element, setText } from "./dom.js";
import { inForce } from "./scene.js";
import { useApiKey } from "./service.js";
import { outcomes, state, update, watch } from "./state.js";
import { describeAnswer, duration } from "./words.js";

/** @import { Problem } from "./service.js" */

export function mountSummary() {
  watch(() => [...outcomes(), state.locked], showAnswer);
  watch(() => [state.route.value], showTimings);
  watch(outcomes, showProblem);
  element("retry").addEventListener("click", askAgain);
  mountKeyForm();
}

function showAnswer() {
  const { route, locked } = state;
  const unanswered = route.overdue ? "No answer yet" : route.problem ? "No answer" : "Solving…";
  const { headline, detail, shape } = route.value
    ? describeAnswer(route.value.answer)
    : { headline: locked ? "API key needed" : unanswered, detail: "", shape: "" };
  setText("headline", headline);
  setText("detail", detail);
  setText("shape", shape);
  const unasked = !locked && !route.value && !route.problem;
  element("summary").ariaBusy = `${unasked || outcomes().some(({ pending }) => pending)}`;
}

function showTimings() {
  const timings = state.route.value?.timings ?? [];
  const entries = timings.map(([stage, time]) =>
    create("div", create("dt", stage), create("dd", duration(time))),
  );
  element("timings").replaceChildren(...entries);
}

/** The chart has its own line for what goes wrong with it. */
function showProblem() {
  const failed = outcomes().find(
    (outcome) => outcome !== state.tradeoff && (outcome.problem ?? outcome.overdue),
  );
  const late = "The service has not answered yet. The search may be long, or the service stuck.";
  element("problem").hidden = !failed;
  element("retry").hidden = failed?.problem?.code === "start_blocked";
  setText("problem-code", failed?.problem?.code ?? "");
  setText("problem-detail", failed?.problem ? explain(failed.problem) : failed ? late : "");
}

/**
 * The service says which field to change, but here the remedy is on the board.
 * @param {Problem} problem
 */
function explain({ code, message }) {
  const { size, radius } = inForce(state.scene);
  if (code !== "start_blocked") return message;
  return size > 1 || radius > 0
    ? "The unit has no room at S. Drag S to where it has, or make the unit smaller."
    : "S is not on an open cell. Drag it to one.";
}

function mountKeyForm() {
  const [form, input] = [element("key-form"), element("key", HTMLInputElement)];
  let tried = false;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    useApiKey(input.value.trim());
    input.value = "";
    tried = true;
    update({ locked: false });
  });
  watch(
    () => [state.locked],
    () => {
      form.hidden = !state.locked;
      element("key-refused").hidden = !tried;
      if (state.locked) input.focus();
    },
  );
}
