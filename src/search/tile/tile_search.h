// The word-parallel search, for one goal.
//
// A path's length is the Manhattan distance plus two for each move away from the goal (Hadlock),
// so cells are labelled in order of (detours, breaks), and each label is a flood of 64 cells at a
// time. That wins by far where fronts are wide. Where they are a cell or two wide, as in a maze,
// the search notices and gives up.
#pragma once

#include "search/finds.h"
#include "search/search.h"

// Sets `*answered` unless it gave up, for that reason or after `flood_limit` floods. Then it leaves
// no finds and no scratch.
Status tile_search(Searcher *searcher, const Query *query, size_t flood_limit, Finds *finds,
                   bool *answered);
