#include "questions/shortcuts.h"

#include <math.h>

#include "questions/flow.h"
#include "search/plan.h"

// A sum of four doubles is this near to the true cost, so a route must gain more to be cheaper.
#define ROUNDING 0x1p-49

enum { WORK_PER_WALL = 6, WORK_PER_SIFT = 16 };

// The best shortcuts so far, in a heap with the worst on top.
typedef struct {
    Shortcut *items;
    size_t count, capacity;
} Ranking;

static bool ranks_after(Shortcut a, Shortcut b)
{
    if (a.cost != b.cost)
        return a.cost > b.cost;
    return a.cell.row != b.cell.row ? a.cell.row > b.cell.row : a.cell.col > b.cell.col;
}

static void replace_worst(Ranking *ranking, Shortcut shortcut)
{
    Shortcut *items = ranking->items;
    size_t at = 0;
    for (size_t child; (child = 2 * at + 1) < ranking->count; at = child) {
        child += child + 1 < ranking->count && ranks_after(items[child + 1], items[child]);
        if (!ranks_after(items[child], shortcut))
            break;
        items[at] = items[child];
    }
    items[at] = shortcut;
}

static void rank(Ranking *ranking, Shortcut shortcut)
{
    Shortcut *items = ranking->items;
    if (ranking->count == ranking->capacity) {
        if (ranking->count && ranks_after(items[0], shortcut))
            replace_worst(ranking, shortcut);
        return;
    }
    size_t at = ranking->count++;
    for (; at && ranks_after(shortcut, items[(at - 1) / 2]); at = (at - 1) / 2)
        items[at] = items[(at - 1) / 2];
    items[at] = shortcut;
}

static Status sort_best_first(Ranking ranking, Meter *meter)
{
    while (ranking.count > 1) {
        Shortcut worst = ranking.items[0];
        replace_worst(&ranking, ranking.items[--ranking.count]);
        ranking.items[ranking.count] = worst;
        TRY(meter_spend(meter, WORK_PER_SIFT));
    }
    return STATUS_OK;
}

// Equal costs must tie, in whatever order their parts were summed. A cost is a whole number of
// price units; where a double cannot tell which, it keeps only the digits that are sure.
static double snap(const Prices *prices, double cost)
{
    double units = cost * prices->units_in_one;
    double grain = units < 0x1p48 ? 1 : ldexp(1, ilogb(units) - 40);
    return rint(units / grain) * grain / prices->units_in_one;
}

// The walls among 64 cells.
static uint64_t wall_word(const Grid *grid, size_t word)
{
    size_t left = grid_cells(grid) - 64 * word;
    return grid->walls[word] & (left < 64 ? (UINT64_C(1) << left) - 1 : UINT64_MAX);
}

static size_t count_walls(const Grid *grid)
{
    size_t count = 0;
    for (size_t word = 0; 64 * word < grid_cells(grid); word++)
        count += (size_t)__builtin_popcountll(wall_word(grid, word));
    return count;
}

typedef struct {
    Searcher *searcher;
    double to_beat;
    double *costs; // for each wall in reading order, the sum of the parts that are known
    Ranking ranking;
    size_t count;
} Pricing;

// Adds to each wall's cost that of the way between it and one end. After the way from the start,
// which comes second, the sum is whole and is ranked.
static Status add_ways(Pricing *pricing, Cell end, bool is_start)
{
    Searcher *searcher = pricing->searcher;
    const Grid *grid = searcher->grid;
    size_t mark = searcher->arena->scratch;
    Task task = {.kind = TASK_FIELD,
                 .sources = {&end, 1},
                 .backward = !is_start,
                 .max_cost = pricing->to_beat};
    Solution solution = {0};
    bool is_open = grid_kind(grid, end) == CELL_OPEN;
    if (is_open)
        TRY(plan_solve(searcher, &task, &solution));
    Flow flow;
    TRY(flow_open(&flow, searcher, solution.field, is_start));

    double *cost = pricing->costs, most = pricing->to_beat * (1 - ROUNDING);
    for (size_t word = 0; 64 * word < grid_cells(grid); word++) {
        const double *first = cost;
        for (uint64_t walls = wall_word(grid, word); walls; walls &= walls - 1, cost++) {
            Node wall = (Node)(64 * word + (size_t)__builtin_ctzll(walls));
            if (!is_start)
                *cost = wall == grid_index(grid, end) ? 0 : flow_through_wall(&flow, wall);
            else if (*cost < most && (*cost += flow_through_wall(&flow, wall)) < most) {
                pricing->count++;
                rank(&pricing->ranking,
                     (Shortcut){snap(&flow.moves.prices, *cost), grid_cell(grid, wall)});
            }
        }
        TRY(meter_spend(searcher->meter, 1 + WORK_PER_WALL * (size_t)(cost - first)));
    }
    arena_drop_scratch(searcher->arena, mark);
    return STATUS_OK;
}

Status shortcuts_find(Searcher *searcher, Cell start, Cell goal, double to_beat, size_t limit,
                      Shortcuts *shortcuts)
{
    size_t walls = count_walls(searcher->grid);
    Pricing pricing = {searcher, to_beat, .ranking.capacity = MIN(limit, walls)};
    pricing.ranking.items = ARENA_SCRATCH(searcher->arena, Shortcut, pricing.ranking.capacity);
    pricing.costs = ARENA_SCRATCH(searcher->arena, double, walls);
    if (!pricing.ranking.items || !pricing.costs)
        return STATUS_OUT_OF_MEMORY;
    if (walls) {
        TRY(add_ways(&pricing, goal, false));
        TRY(add_ways(&pricing, start, true));
    }
    *shortcuts = (Shortcuts){pricing.count, pricing.ranking.items, pricing.ranking.count};
    return sort_best_first(pricing.ranking, searcher->meter);
}
