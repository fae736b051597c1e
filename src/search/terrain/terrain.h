// Answers any query where moves may be diagonal, or cells have costs or strengths.
#pragma once

#include "search/search.h"

// Expects a zeroed result, which then lives in the arena's scratch.
Status terrain_search(Searcher *searcher, const Query *query, Result *result);
