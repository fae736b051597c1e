// Judges what one search found by itself.
#pragma once

#include "search/search.h"
#include "support/expect.h"
#include "support/test.h"

static inline void expect_walked(Searcher *searcher, const Query *query, Result *result)
{
    REQUIRE(search_walk(searcher, query, result) == STATUS_OK, "no room for the path");
    expect_right_answer(searcher->grid, searcher->movement, query, result);
}
