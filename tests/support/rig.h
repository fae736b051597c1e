// A grid with all that a search needs, and the promises that every search must keep.
#pragma once

#include "questions/ask.h"
#include "search/plan.h"

static const Diagonal DIAGONAL_RULES[] = {DIAGONAL_BOTH_SIDES_OPEN, DIAGONAL_ONE_SIDE_OPEN,
                                          DIAGONAL_ALWAYS};

typedef struct {
    Grid *grid;
    Arena arena;
    Meter meter; // of the last search
    Searcher searcher;
} Rig;

// The rig owns the grid from here on.
Rig *rig_open(Grid *grid, Movement movement);
void rig_close(Rig *rig);

// Gives the solver every task that it supports. The rest go to the rows after it.
void rig_force(Rig *rig, Solver solver);

// Whether the solver gave an answer during the last query.
bool rig_used(const Rig *rig, Solver solver);

// From ends[0] to ends[1], with the path.
Query route_query(const Cell ends[2], uint64_t max_breaks);

// Must succeed.
Result rig_solve(Rig *rig, const Query *query);

// Stops the search after that much work, if it needs more.
void rig_abandon(Rig *rig, const Query *query, uint64_t work);

void rig_expect_right(Rig *rig, const Query *query);

// The very same result, move for move, as from a new searcher in an arena full of garbage.
void rig_expect_as_if_new(Rig *rig, const Query *query);

// In arenas from tiny upward: out of memory until the very same result comes.
void rig_expect_same_in_any_arena(Rig *rig, const Query *query);
