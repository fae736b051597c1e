// Takes the needless turns out of a best path, whichever solver found it.
#pragma once

#include "search/core/searcher.h"

// Changes the route's cells in place, and keeps its ends, steps, cost and breaks. On an empty grid
// it leaves one turn at most, unless diagonals cost 2 and the path mixes them with their halves.
// With a turn cost there is nothing to gain, and it does nothing.
Status path_straighten(Searcher *searcher, Route *route);
