// After a search that reached no goal: the cells it did reach that are nearest to one.
#pragma once

#include "search/closest/reached.h"
#include "search/search.h"

// In scratch, by row and then column.
Status closest_cells(const Searcher *searcher, Reached reached, CellList goals, CellList *closest);
