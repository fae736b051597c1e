// The two questions that claiming cells by fewest breaks answers: the route that breaks the
// fewest, and how near to a goal a budget gets.
#include "search/cell/cell_search.h"

#include <string.h>

#include "search/cell/claims.h"
#include "search/closest/closest.h"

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

// In scratch.
static Status mark_reached(const Claims *claims, Reached *reached)
{
    const Searcher *searcher = claims->searcher;
    size_t words = plane_words(grid_cells(searcher->grid));
    TRY(meter_spend(searcher->meter, words / 16 + claims_taken(claims)));
    uint64_t *plane = ARENA_SCRATCH(searcher->arena, uint64_t, words);
    if (!plane)
        return STATUS_OUT_OF_MEMORY;
    *reached = reached_none(memset(plane, 0, words * sizeof *plane));
    for (size_t i = 0; i < claims_taken(claims); i++) {
        Cell cell = frame_cell(&claims->map->frame, claims_at(claims, i).index);
        reached_add(reached, grid_index(searcher->grid, cell));
    }
    return STATUS_OK;
}

Status find_closest_cells(Searcher *searcher, const Query *query, CellList *closest)
{
    size_t mark = searcher->arena->scratch;
    Claims claims;
    TRY(claims_begin(&claims, searcher, query->sources, BREAKS_FIRST));
    Status status = claims_run(&claims, (CellList){0}, query->max_breaks, false, &(Route){0});
    claims_end(&claims);
    TRY(status);

    Reached reached;
    CellList listed;
    TRY(mark_reached(&claims, &reached));
    TRY(closest_cells(searcher, reached, query->goals, &listed));
    *closest = (CellList){
        arena_drop_scratch_but(searcher->arena, mark, listed.cells, listed.count * sizeof(Cell)),
        listed.count};
    return STATUS_OK;
}
