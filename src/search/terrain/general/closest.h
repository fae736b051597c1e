// After a search that reached no goal: the cells it did reach that are nearest to one.
#pragma once

#include "search/terrain/ledger.h"

// In scratch, by row and then column.
Status closest_cells(const Searcher *searcher, const Ledger *ledger, CellList goals,
                     CellList *closest);
