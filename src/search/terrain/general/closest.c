#include "search/terrain/general/closest.h"

#include "search/terrain/general/goal_tree.h"

typedef struct {
    const Grid *grid;
    const Ledger *ledger;
    GoalTree goals;
    uint64_t least_gap;
    Cell *cells; // NULL while they are only counted
    size_t count;
} Ranking;

// Any other cell has a neighbour that was reached and is nearer to its goal.
static bool is_on_rim(const Ranking *ranking, Cell cell)
{
    for (Move move = 0; move < (Move)STRAIGHT_MOVES; move++) {
        Cell next = cell_after(cell, move);
        if (grid_contains(ranking->grid, next) &&
            !plane_has(ranking->ledger->reached, grid_index(ranking->grid, next)))
            return true;
    }
    return false;
}

static Status rank_cell(Ranking *ranking, Cell cell)
{
    uint64_t gap = ranking->least_gap + 1;
    TRY(goal_tree_lower_gap(&ranking->goals, cell, &gap));
    if (gap < ranking->least_gap) {
        ranking->least_gap = gap;
        ranking->count = 0;
    }
    if (gap == ranking->least_gap) {
        if (ranking->cells)
            ranking->cells[ranking->count] = cell;
        ranking->count++;
    }
    return STATUS_OK;
}

static Status rank_all(Ranking *ranking)
{
    const Ledger *ledger = ranking->ledger;
    ranking->count = 0;
    for (uint32_t word = ledger->first_reached / 64; word <= ledger->last_reached / 64; word++) {
        TRY(meter_spend(ranking->goals.meter, ledger->reached[word] ? 64 : 0));
        for (uint64_t bits = ledger->reached[word]; bits; bits &= bits - 1) {
            Cell cell = cell_at_index(ranking->grid, word * 64 + (uint32_t)__builtin_ctzll(bits));
            if (is_on_rim(ranking, cell))
                TRY(rank_cell(ranking, cell));
        }
    }
    return STATUS_OK;
}

Status closest_cells(const Searcher *searcher, const Ledger *ledger, CellList goals,
                     CellList *closest)
{
    Ranking ranking = {.grid = searcher->grid, .ledger = ledger, .least_gap = INT64_MAX};
    TRY(goal_tree_build(&ranking.goals, searcher, goals));
    TRY(rank_all(&ranking));
    ranking.cells = ARENA_SCRATCH(searcher->arena, Cell, ranking.count);
    if (!ranking.cells)
        return STATUS_OUT_OF_MEMORY;
    TRY(rank_all(&ranking));
    *closest = (CellList){ranking.cells, ranking.count};
    return STATUS_OK;
}
