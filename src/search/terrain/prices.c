#include "search/terrain/prices.h"

#include <math.h>
#include <string.h>

#include "search/bits.h"

static const Ground PLAIN_GROUNDS[] = {{COST_ONE, 0}, {COST_ONE, 1}};

static uint64_t common_divisor(uint64_t a, uint64_t b)
{
    while (b) {
        uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static uint32_t count_walls(const Grid *grid)
{
    size_t cells = grid_cells(grid);
    uint32_t count = count_bits(grid->walls[cells / 64] & ~(UINT64_MAX << cells % 64));
    for (size_t word = 0; word < cells / 64; word++)
        count += count_bits(grid->walls[word]);
    return count;
}

// How many cells have each ground, so that one that no route can meet counts for nothing.
static void count_uses(const Grid *grid, uint32_t *uses)
{
    size_t cells = grid_cells(grid);
    if (!grid->ground_of) {
        uses[1] = count_walls(grid);
        uses[0] = (uint32_t)cells - uses[1];
        return;
    }
    memset(uses, 0, grid->ground_count * sizeof *uses);
    for (size_t i = 0; i < cells; i++)
        if (!grid->solids || !plane_has(grid->solids, i))
            uses[grid->ground_of[i]]++;
}

static void sum_up(Prices *prices, size_t count)
{
    const uint32_t *uses = prices->uses;
    uint64_t cheapest_open = UINT64_MAX;
    uint64_t dearest_open = 0;
    prices->cheapest = UINT64_MAX;
    for (size_t i = 0; i < count; i++) {
        Ground ground = prices->grounds[i];
        if (!uses[i])
            continue;
        prices->cheapest = MIN(prices->cheapest, ground.cost);
        prices->total_cost += (Wide)ground.cost * uses[i];
        prices->total_strength += (uint64_t)ground.strength * uses[i];
        if (ground.strength == 0) {
            cheapest_open = MIN(cheapest_open, ground.cost);
            dearest_open = MAX(dearest_open, ground.cost);
        }
    }
    prices->open_cost = cheapest_open == dearest_open ? cheapest_open : 0;
}

static void set_factors(Prices *prices, Movement movement)
{
    double factor = movement.diagonal == DIAGONAL_NEVER ? 2 : movement.diagonal_cost;
    uint64_t diagonal = (uint64_t)llround(factor * COST_ONE);
    uint64_t divisor = common_divisor(COST_ONE, diagonal);
    prices->straight = COST_ONE / divisor;
    prices->diagonal = diagonal / divisor;
}

// The unit also divides COST_ONE, so a whole number of units makes a cost of 1.
static void divide_costs(Prices *prices, Ground *grounds, size_t count)
{
    uint64_t unit = COST_ONE;
    for (size_t i = 0; i < count; i++)
        if (prices->uses[i])
            unit = common_divisor(grounds[i].cost, unit);
    for (size_t i = 0; i < count; i++)
        grounds[i].cost /= unit;
    uint64_t units_in_one = COST_ONE / unit * prices->straight;
    prices->grounds = grounds;
    prices->units_in_one = (double)units_in_one;
}

Status prices_survey(Prices *prices, const Searcher *searcher)
{
    const Grid *grid = searcher->grid;
    size_t count = grid->ground_of ? grid->ground_count : COUNT_OF(PLAIN_GROUNDS);
    TRY(meter_spend(searcher->meter, count + grid_cells(grid) / (grid->ground_of ? 2 : 64)));
    uint32_t *uses = ARENA_KEEP(searcher->arena, uint32_t, count);
    Ground *grounds = uses ? ARENA_KEEP(searcher->arena, Ground, count) : NULL;
    if (!grounds)
        return STATUS_OUT_OF_MEMORY;
    memcpy(grounds, grid->ground_of ? grid->grounds : PLAIN_GROUNDS, count * sizeof *grounds);

    *prices = (Prices){.uses = uses};
    count_uses(grid, uses);
    set_factors(prices, searcher->movement);
    divide_costs(prices, grounds, count);
    sum_up(prices, count);
    return STATUS_OK;
}
