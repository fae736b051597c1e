// The playground. The state is in state.js, questions.js keeps the service's answers in step with
// it, and each module mounted here looks after one part of the page.

import { mountAddress } from "./address.js";
import { mountBoard } from "./board.js";
import { mountChart } from "./chart.js";
import { mountControls } from "./controls.js";
import { mountOpener } from "./opener.js";
import { mountOpening } from "./opening.js";
import { startAsking } from "./questions.js";
import { mountSettings } from "./settings.js";
import { mountSummary } from "./summary.js";
import { mountTakeaway } from "./takeaway.js";

await mountAddress();
mountBoard();
mountControls();
mountSettings();
mountChart();
mountTakeaway();
mountOpening();
mountOpener();
mountSummary();
await startAsking();
