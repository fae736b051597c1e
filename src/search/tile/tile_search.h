// The first search to try for one goal.
//
// Cells are labelled in order of (detours, breaks), and each label is a flood of 64 cells at a time
// that heads straight for the goal. That wins by far where fronts are wide. Where they are a cell
// or two wide, as in a maze, the search notices and gives up.
#pragma once

#include "search/detours.h"
#include "search/finds.h"
#include "search/search.h"

typedef struct {
    bool answered;
    Ends ends;       // the way round that it went
    uint32_t levels; // that it got through
} TileOutcome;

// It also gives up after `flood_limit` floods. Unless it answers, it leaves no finds and no
// scratch.
Status tile_search(Searcher *searcher, const Query *query, size_t flood_limit, Finds *finds,
                   TileOutcome *outcome);
