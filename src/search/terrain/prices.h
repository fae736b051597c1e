// What moves cost on one grid, as whole numbers that can be summed without rounding.
//
// A move costs its cell's cost times a straight or a diagonal factor. Both are divided by what all
// their values have in common, which keeps the numbers small: costs of 0.5 and 2 become 1 and 4.
#pragma once

#include "search/search.h"
#include "search/terrain/wide.h"

typedef struct {
    const Ground *grounds; // the grid's, with costs divided; {open, wall} if it has none
    const uint32_t *uses;  // how many cells have each
    uint64_t straight;
    uint64_t diagonal; // two straight moves, where there are no diagonal ones
    double units_in_one;

    // Over the cells that can be entered.
    uint64_t cheapest;
    uint64_t open_cost; // if all open cells cost the same, else 0
    uint64_t total_strength;
    Wide total_cost;
} Prices;

Status prices_survey(Prices *prices, const Searcher *searcher);

static inline double price_value(const Prices *prices, Wide units)
{
    double count = units >> 63 ? (double)units : (double)(int64_t)units;
    return count / prices->units_in_one;
}

// A cost that equals the limit is within it, however the two were rounded to doubles.
static inline bool is_within(double cost, double max_cost)
{
    return cost <= max_cost * (1 + 1e-14);
}

// The factors summed along the best route over open ground, `rows` down and `cols` across.
static inline uint64_t octile(uint64_t straight, uint64_t diagonal, uint32_t rows, uint32_t cols)
{
    return straight * MAX(rows, cols) + (diagonal - straight) * MIN(rows, cols);
}
