// The trade-off: a bar for each budget, as high as its best route is long. A bar is a button that
// picks its budget, and carries its figure where one more break made a difference.

import { change } from "./actions.js";
import { create, element, setText } from "./dom.js";
import { CHARTED_BREAKS } from "./requests.js";
import { state, watch } from "./state.js";
import { counted, describeLength, describeTradeoff, lengthOf } from "./words.js";

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** @type {(length: number) => string} */
const shortFigure = (length) =>
  length >= 1000 && length < 10000 ? length.toFixed(0) : compact.format(length);

export function mountChart() {
  const bars = Array.from({ length: CHARTED_BREAKS + 1 }, (_, budget) => {
    const bar = create("button", create("b"), create("i"), create("span", `${budget}`));
    bar.addEventListener("click", () => change({ maxBreaks: budget }));
    return bar;
  });
  element("chart").append(...bars);

  watch(
    () => [
      state.tradeoff.value,
      state.tradeoff.problem,
      state.route.problem,
      state.scene.maxBreaks,
    ],
    () => {
      const { value, problem } = state.tradeoff;
      bars.forEach(showBar);
      const excuse = problem && !state.route.problem ? problem.message : "";
      setText(
        "chart-caption",
        value ? describeTradeoff(value.gains, state.scene.maxBreaks, CHARTED_BREAKS) : excuse,
      );
    },
  );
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
