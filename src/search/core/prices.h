// What steps cost, as whole numbers that can be summed without rounding. So equal routes tie, and
// no wall is broken for a rounding error.
//
// A move costs its cell's cost times a straight or a diagonal factor. All are divided by what their
// values have in common, which keeps the numbers small: costs of 0.5 and 2 become 1 and 4.
#pragma once

#include "search/core/searcher.h"
#include "search/core/wide.h"

// The part that depends on the grid alone.
typedef struct Survey {
    const Ground *grounds;      // the grid's, with costs in `unit`s; {open, wall} if it has none
    uint64_t unit;              // divides COST_ONE
    uint64_t cheapest, dearest; // in `unit`s
    uint32_t strongest;
    bool open_costs; // some open cell does not cost 1
    bool wall_costs; // some wall does not
} Survey;

typedef struct Prices {
    const Survey *survey;
    uint64_t straight;
    uint64_t diagonal; // two straight moves, where there are no diagonal ones
    Wide eighth_turn;
    uint64_t link_unit, link_factor; // see price_of_link
    uint64_t cheapest_ground;        // edited cells included
    Wide cheapest_step, dearest_step;
    double units_in_one;
} Prices;

// Each works its answer out on the first call, and keeps it in the searcher.
Status survey_provide(Searcher *searcher, const Survey **survey);
Status prices_provide(Searcher *searcher, const Prices **prices);

// The prices of a grid where every cell costs 1, without turns or links.
Prices plain_prices(Movement movement);

static inline Wide price_of_link(const Prices *prices, const Link *link)
{
    return (Wide)(2 * link->cost / prices->link_unit) * prices->link_factor;
}

static inline double price_value(const Prices *prices, Wide units)
{
    double count = units >> 63 ? (double)units : (double)(int64_t)units;
    return count / prices->units_in_one;
}

// The other way, to within a double's rounding.
static inline Wide price_units(const Prices *prices, double value)
{
    double count = value * prices->units_in_one + 0.5;
    return count < 0x1p63 ? (Wide)(int64_t)count : count < 0x1p126 ? (Wide)count : (Wide)1 << 126;
}

// The factors summed along the best route over open ground, `rows` down and `cols` across.
static inline uint64_t octile(uint64_t straight, uint64_t diagonal, uint32_t rows, uint32_t cols)
{
    return straight * MAX(rows, cols) + (diagonal - straight) * MIN(rows, cols);
}
