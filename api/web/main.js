// The playground. The state is in state.js, questions.js keeps the service's answers in step with
// it, and each module mounted here looks after one part of the page.

import { mountAddress } from "./address.js";
import { mountBoard } from "./board.js";
import { mountChart } from "./chart.js";
import { mountControls } from "./controls.js";
import { element, setText } from "./dom.js";
import { mountOpening } from "./opening.js";
import { startAsking } from "./questions.js";
import { fetchInfo } from "./service.js";
import { update } from "./state.js";
import { mountSummary } from "./summary.js";
import { mountTakeaway } from "./takeaway.js";

mountAddress();
mountBoard();
mountControls();
mountSummary();
mountChart();
mountTakeaway();
mountOpening();
element("help-open").addEventListener("click", () =>
  element("help", HTMLDialogElement).showModal(),
);

// If /info fails, the first question will say why, or find that a key is needed.
const info = await fetchInfo().catch(() => undefined);
if (info) {
  setText("version", `${info.version} · ${info.cpu}`);
  update({ needsKey: info.api_key_required, locked: info.api_key_required });
}
startAsking();
