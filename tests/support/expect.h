// Judges a search's result: against the oracle, and by walking its paths.
#pragma once

#include "support/moves.h"

typedef struct {
    ExactCost cost;
    uint64_t breaks;
    uint32_t turns; // counted only with a turn cost
} Walk;

// Follows the route's cells by the rules, and adds up what that takes. Returns why it cannot be
// followed to its end, or NULL.
const char *walk_path(const Grid *grid, Movement movement, Pose pose, const Route *route,
                      Walk *walk);

// Walks the route from `start`, facing nowhere, and compares its cost and breaks. Returns what is
// wrong, or NULL.
const char *path_fault(const Grid *grid, Movement movement, Cell start, const Route *route);

// The first thing that is wrong with any part of the result, or NULL. The text lasts until the
// next call.
const char *answer_fault(const Grid *grid, Movement movement, const Query *query,
                         const Result *result);

// On a fault, prints the case and fails the test.
void expect_right_answer(const Grid *grid, Movement movement, const Query *query,
                         const Result *result);
