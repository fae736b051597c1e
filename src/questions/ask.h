// Answers a query: a route, and with it the trade-off or the closest cell; or else a field.
#pragma once

#include "search/core/searcher.h"

// Begins by dropping all of the arena's scratch, where the result then lives until the next
// query. The searcher stays usable after a failure.
Status ask_query(Searcher *searcher, const Query *query, Result *result);
