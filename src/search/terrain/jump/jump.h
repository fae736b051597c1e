// Jump point search: A* from one turning point to the next, over ground that all costs the same.
#pragma once

#include "search/search.h"

// Whether jump points give this query's route.
bool jump_suits(const Searcher *searcher, const Query *query);

// Leaves `*answered` false if this one query needs more jump points than are ever stored.
Status jump_search(Searcher *searcher, const Query *query, Route *route, bool *answered);
