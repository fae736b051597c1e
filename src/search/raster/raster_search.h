// The search for one goal that takes many detours, with a small budget.
//
// It gives cells the same labels as the tile search, but 2,048 at a time and with few branches. It
// cannot dash for the goal as that does, so it takes over only once the dash has failed.
#pragma once

#include "search/detours.h"
#include "search/finds.h"
#include "search/search.h"

bool raster_suits(const Grid *grid, const Query *query);

// The source must not be solid. Sets `*answered` unless its fronts prove too narrow. Then it leaves
// no finds and no scratch.
Status raster_search(Searcher *searcher, const Query *query, Ends ends, Finds *finds,
                     bool *answered);
