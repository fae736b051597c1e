// The cells that every route needs: the goal's dominators.
//
// They all lie on any one route. Walk along it, and flood from each cell in turn without entering
// the route again. A cell is a chokepoint if no flood before it has touched the route beyond it.
// No cell is flooded twice.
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
