// The two questions that claiming cells by fewest breaks answers: the route that breaks the
// fewest, and how near to a goal a budget gets.
#include "search/cell/cell_search.h"

#include "search/cell/claims.h"
#include "search/nearest.h"

static Status find_route(Claims *claims, const Query *query, Route *route)
{
    TRY(claims_run(claims, query, route));
    if (!route->found || !query->path)
        return STATUS_OK;
    uint8_t *moves = ARENA_SCRATCH(claims->searcher->arena, uint8_t, route->steps);
    if (!moves)
        return STATUS_OUT_OF_MEMORY;
    claims_trace(claims, route->end, moves, route->steps);
    route->moves = moves;
    return STATUS_OK;
}

Status fewest_search(Searcher *searcher, const Query *query, Route *route)
{
    size_t mark = searcher->arena->scratch;
    Claims claims;
    TRY(meter_spend(searcher->meter, query->goals.count));
    TRY(claims_begin(&claims, searcher, query->sources.cells[0]));
    cell_map_flag(claims.map, query->goals, true);
    Status status = find_route(&claims, query, route);
    cell_map_flag(claims.map, query->goals, false);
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
    size_t reached = claims_reached(claims);
    size_t capacity = reached, count = 0;
    Cell *cells = arena_scratch_up_to(claims->searcher->arena, &capacity, sizeof(Cell), 100);
    uint32_t least = UINT32_MAX;
    for (size_t i = 0; i < reached; i++) {
        Cell cell = claims_cell(claims, i);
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
    TRY(claims_begin(&claims, searcher, query->sources.cells[0]));
    Status status = claims_run(&claims, query, &(Route){0});
    claims_end(&claims);
    TRY(status);

    Nearest nearest;
    CellList listed;
    TRY(nearest_prepare(&nearest, searcher, query->goals, claims_reached(&claims)));
    TRY(list_nearest(&claims, &nearest, &listed));
    *closest = (CellList){
        arena_drop_scratch_but(searcher->arena, mark, listed.cells, listed.count * sizeof(Cell)),
        listed.count};
    return STATUS_OK;
}
