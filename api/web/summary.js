// The answer in words with its timings, or the service's error, or the form for the API key.

import { askAgain } from "./actions.js";
import { create, element, setText } from "./dom.js";
import { useApiKey } from "./service.js";
import { state, update, watch } from "./state.js";
import { describeAnswer, duration } from "./words.js";

export function mountSummary() {
  watch(() => [state.route, state.tradeoff, state.field, state.locked], showAnswer);
  watch(() => [state.route.value], showTimings);
  watch(() => [state.route.problem, state.field.problem], showProblem);
  element("retry").addEventListener("click", askAgain);
  mountKeyForm();
}

function showAnswer() {
  const { route, tradeoff, field, locked } = state;
  const waiting = locked ? "API key needed" : route.problem ? "No answer" : "Solving…";
  const { headline, detail } = route.value
    ? describeAnswer(route.value.answer)
    : { headline: waiting, detail: "" };
  setText("headline", headline);
  setText("detail", detail);
  const unasked = !locked && !route.value && !route.problem;
  element("summary").ariaBusy =
    `${unasked || [route, tradeoff, field].some(({ pending }) => pending)}`;
}

function showTimings() {
  const timings = state.route.value?.timings ?? [];
  const entries = timings.map(([stage, time]) =>
    create("div", create("dt", stage), create("dd", duration(time))),
  );
  element("timings").replaceChildren(...entries);
}

function showProblem() {
  const problem = state.route.problem ?? state.field.problem;
  element("problem").hidden = !problem;
  setText("problem-code", problem?.code ?? "");
  setText("problem-detail", problem?.message ?? "");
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
