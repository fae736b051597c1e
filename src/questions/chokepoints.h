// The cells that every route needs: the goal's dominators.
//
// They all lie on any one route. Walk along it, and flood from the cells passed so far, without
// entering the route again. The next cell is a chokepoint if the flood ends without touching the
// route beyond it. The flood pauses as soon as it does, and covers no cell twice.
//
// A diagonal move may also need a cell as its side. Two straight moves round that side nearly
// always do as well, and then the diagonal is left out. Only one-way cells make one that cannot be
// replaced; its sides are settled by looking for a way round each.
#pragma once

#include "search/core/searcher.h"

// Lists the open cells, other than the ends, that would leave no route without breaks if one of
// them were solid, in scratch and in the order of `route`. That must have its path and no breaks,
// and the movement no turn cost.
Status chokepoints_find(Searcher *searcher, const Route *route, CellList *chokepoints);
