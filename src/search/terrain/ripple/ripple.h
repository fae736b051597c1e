// Dijkstra's search without a heap, for eight moves over plain ground.
//
// Arrivals join one list in order of cost. Two cursors follow it, one making the straight moves and
// one the diagonal ones, and the one whose moves end cheaper goes next. So offers are made in order
// of cost too, and a cell takes one only if it has more breaks to spare than any before it.
#pragma once

#include "search/search.h"

// Whether it can give this query's route of least cost, or its field.
bool ripple_suits(const Searcher *searcher, const Query *query);

// If the query asks for `closest` and has no route, leaves the cells in reach in the ledger.
Status ripple_route(Searcher *searcher, const Query *query, Route *route);

// Leaves the costs of unreachable cells alone, and expects them to be negative.
Status ripple_field(Searcher *searcher, const Query *query, double *costs);
