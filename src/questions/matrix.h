// The least cost from each of some cells to each of others.
#pragma once

#include "search/core/searcher.h"

// Fills `costs`, which has a row for each of the query's sources and a column for each of its
// goals; -1 where there is no route. Of the rest of the query, only the budget and the facing
// count. It drops all scratch.
Status matrix_fill(Searcher *searcher, const Query *query, double *costs);
