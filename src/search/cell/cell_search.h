// The searches that go cell by cell, which are the faster ones where a front is narrow. All but
// the crawl take any number of goals and any budget.
#pragma once

#include "search/cell/toll.h"
#include "search/finds.h"
#include "search/search.h"

// The shortest route within the budget, and the trade-off if the query asks for it. The bound
// may be zeroed, and must be for a trade-off.
Status shortest_search(Searcher *searcher, const Query *query, TollBound bound, Finds *finds);

// The same for one goal and a small budget, and faster on a winding grid, such as a maze.
bool crawl_suits(const Grid *grid, const Query *query);
Status crawl_search(Searcher *searcher, const Query *query, Finds *finds);

// The shortest route with any number of breaks. It visits each cell once.
Status unlimited_search(Searcher *searcher, const Query *query, Route *route);

// The route with the fewest breaks, if that is within the budget. It visits each cell once.
Status fewest_search(Searcher *searcher, const Query *query, Route *route);

// Of the cells that the budget reaches, those nearest to a goal, in reading order.
Status find_closest_cells(Searcher *searcher, const Query *query, CellList *closest);

Status field_search(Searcher *searcher, const Query *query, Field *field);

// Above this budget a cell may be visited so often that it pays to try a single visit first.
// Up to it, a wave also happens to fit in narrow words.
enum { LARGE_BUDGET = 12 };
