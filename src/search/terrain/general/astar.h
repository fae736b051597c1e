// Expands labels by A*. A key includes an estimate of the cost to come: the way to the goals' box
// over the cheapest ground. No move lowers it by more than the move costs, so a cell's labels still
// come out best first.
#pragma once

#include "search/terrain/general/run.h"

Status astar_add_sources(Run *run);

// Goes on to the next arrival, or to the end.
Status astar_advance(Run *run);
