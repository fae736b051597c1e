// Dijkstra's search without a heap of cells, for four moves over a few kinds of ground.
//
// A cell costs the same from every side, so the first way to it is the best and it is queued only
// once for each number of breaks. Cells of one ground are then queued in the order of their costs:
// a plain queue for each ground keeps them sorted, and only whole runs of equal cost need ranking.
#pragma once

#include "search/search.h"

// Whether it gives this query's route or field.
bool spread_suits(const Searcher *searcher, const Query *query);

Status spread_route(Searcher *searcher, const Query *query, Route *route);

// Leaves the costs of unreachable cells alone, and expects them to be negative.
Status spread_field(Searcher *searcher, const Query *query, double *costs);
