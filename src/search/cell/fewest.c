// The two questions that claiming cells by fewest breaks answers: the route that breaks the
// fewest, and how near to a goal a budget gets.
#include "search/cell/cell_search.h"

#include "search/cell/claims.h"
#include "search/nearest.h"

Status fewest_search(Searcher *searcher, const Query *query, Route *route)
{
    size_t mark = searcher->arena->scratch;
    Claims claims;
    TRY(claims_begin(&claims, searcher, query->sources, BREAKS_FIRST));
    Status status = claims_run(&claims, query->goals, query->max_breaks, query->path, route);
    claims_end(&claims);
    if (!route->moves)
        arena_drop_scratch(searcher->arena, mark);
    return status;
}

static bool reads_before(Cell a, Cell b)
{
    return a.row != b.row ? a.row < b.row : a.col < b.col;
}

// Shell's sort, since qsort may allocate.
static Status sort_in_reading_order(Cell *cells, size_t count, Meter *meter)
{
    for (size_t gap = count; gap > 1;) {
        gap = gap < 5 ? 1 : gap * 5 / 11;
        TRY(meter_spend(meter, count));
        for (size_t i = gap; i < count; i++) {
            Cell cell = cells[i];
            size_t place = i;
            for (; place >= gap && reads_before(cell, cells[place - gap]); place -= gap)
                cells[place] = cells[place - gap];
            cells[place] = cell;
        }
    }
    return STATUS_OK;
}

// Lists the reached cells at the least distance, in scratch.
static Status list_nearest(const Claims *claims, const Nearest *nearest, CellList *list)
{
    size_t reached = claims_taken(claims);
    size_t capacity = reached, count = 0;
    Cell *cells = arena_scratch_up_to(claims->searcher->arena, &capacity, sizeof(Cell), 100);
    uint32_t least = UINT32_MAX;
    for (size_t i = 0; i < reached; i++) {
        Cell cell = cell_map_cell(claims->map, claims_at(claims, i).index);
        uint32_t distance = nearest_distance(nearest, cell);
        if (distance > least)
            continue;
        count = distance < least ? 0 : count;
        least = distance;
        if (count == capacity)
            return STATUS_OUT_OF_MEMORY;
        cells[count++] = cell;
    }
    *list = (CellList){cells, count};
    return sort_in_reading_order(cells, count, claims->searcher->meter);
}

Status find_closest_cells(Searcher *searcher, const Query *query, CellList *closest)
{
    size_t mark = searcher->arena->scratch;
    Claims claims;
    TRY(claims_begin(&claims, searcher, query->sources, BREAKS_FIRST));
    Status status = claims_run(&claims, (CellList){0}, query->max_breaks, false, &(Route){0});
    claims_end(&claims);
    TRY(status);

    Nearest nearest;
    CellList listed;
    TRY(nearest_prepare(&nearest, searcher, query->goals, claims_taken(&claims)));
    TRY(list_nearest(&claims, &nearest, &listed));
    *closest = (CellList){
        arena_drop_scratch_but(searcher->arena, mark, listed.cells, listed.count * sizeof(Cell)),
        listed.count};
    return STATUS_OK;
}
