// The trade-off: a bar for each budget, as high as its best route is long. A bar is a button that
// picks its budget, and carries its figure where one more break made a difference.

import { change } from "./actions.js";
import { create, element, setText } from "./dom.js";
import { CHARTED_BREAKS } from "./requests.js";
import { inForce, whyNot } from "./scene.js";
import { state, watch } from "./state.js";
import { counted, describeLength, describeTradeoff, lengthOf, shortFigure } from "./words.js";

export function mountChart() {
  const bars = Array.from({ length: CHARTED_BREAKS + 1 }, (_, budget) => {
    const bar = create("button", create("b"), create("i"), create("span", `${budget}`));
    bar.addEventListener("click", () => change({ maxBreaks: budget }));
    return bar;
  });
  element("chart").append(...bars);

  const slider = Object.assign(element("breaks-slider", HTMLInputElement), { max: CHARTED_BREAKS });
  slider.addEventListener("input", () => change({ maxBreaks: slider.valueAsNumber }));

  watch(
    () => [
      state.tradeoff,
      state.route,
      inForce(state.scene).maxBreaks,
      whyNot(state.scene, "maxBreaks"),
    ],
    () => {
      element("tradeoff").hidden = !!whyNot(state.scene, "maxBreaks");
      slider.valueAsNumber = Math.min(state.scene.maxBreaks, CHARTED_BREAKS);
      bars.forEach(showBar);
      setText("chart-caption", caption());
    },
  );
}

function caption() {
  const { tradeoff, route, scene } = state;
  if (tradeoff.value)
    return describeTradeoff(
      tradeoff.value.gains,
      scene.maxBreaks,
      CHARTED_BREAKS,
      route.value?.answer,
    );
  if (!route.value) return ""; // the summary says why
  return tradeoff.overdue ? "Still working out the chart…" : (tradeoff.problem?.message ?? "");
}

/**
 * @param {HTMLButtonElement} bar
 * @param {number} budget
 */
function showBar(bar, budget) {
  const tradeoff = state.tradeoff.value?.gains;
  const best = tradeoff?.findLast(({ breaks }) => breaks <= budget);
  const gains = best?.breaks === budget;
  const blocked = tradeoff && !best;
  const outcome = best ? describeLength(best) : blocked ? "No way through" : "Not known yet";

  bar.style.setProperty(
    "--share",
    `${tradeoff && best ? lengthOf(best) / (lengthOf(tradeoff[0]) || 1) : 0}`,
  );
  bar.classList.toggle("gains", gains);
  bar.children[0].textContent = gains ? shortFigure(lengthOf(best)) : blocked ? "×" : "";
  bar.title = bar.ariaLabel = `${counted(budget, "break")}: ${outcome.toLowerCase()}`;
  bar.ariaPressed = `${budget === state.scene.maxBreaks}`;
}
