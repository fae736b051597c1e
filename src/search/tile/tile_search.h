// The first search to try for one goal.
//
// Cells are labelled in order of (detours, breaks), and each label is a flood of 64 cells at a time
// that heads straight for the goal. That wins by far where fronts are wide.
//
// Unless these functions set `*answered`, they leave no finds and no scratch.
#pragma once

#include "search/detours.h"
#include "search/finds.h"
#include "search/search.h"

// A short search from each end. If neither settles the query, `ends` is the better way round, and
// its source is not solid.
Status tile_glance(Searcher *searcher, const Query *query, Ends *ends, Finds *finds,
                   bool *answered);

// Gives up after `flood_limit` floods, or once many have found fronts just a cell or two wide, as
// in a maze. A limit that a glance has already covered is not tried again.
Status tile_search(Searcher *searcher, const Query *query, Ends ends, size_t flood_limit,
                   Finds *finds, bool *answered);
