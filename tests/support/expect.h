// Judges a search's result: against the oracle, and by walking its paths.
#pragma once

#include "search/query.h"

// Walks the route's moves from `start` and sums cost and breaks again. Returns what is wrong, or
// NULL.
const char *path_fault(const Grid *grid, Movement movement, Cell start, const Route *route);

// The first thing that is wrong with any part of the result, or NULL. The text lasts until the
// next call.
const char *answer_fault(const Grid *grid, Movement movement, const Query *query,
                         const Result *result);

// On a fault, prints the case and fails the test.
void expect_right_answer(const Grid *grid, Movement movement, const Query *query,
                         const Result *result);
