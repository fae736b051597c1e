#include "search/core/paths.h"

// A path is one block: its cells, and then whether each step is by a link.
enum { FOOTSTEPS_AT_A_TIME = 1024, PATH_BYTES_PER_CELL = sizeof(Cell) + sizeof(bool) };

Status trail_grow(Trail *trail)
{
    Footstep *room = ARENA_SCRATCH(trail->arena, Footstep, FOOTSTEPS_AT_A_TIME);
    if (!room || trail_origin(trail) - room > UINT32_MAX)
        return STATUS_OUT_OF_MEMORY;
    trail->next = room;
    trail->end = room + FOOTSTEPS_AT_A_TIME;
    return STATUS_OK;
}

Cell *path_open(Arena *arena, Route *route)
{
    Cell *cells = arena_scratch(arena, (size_t)route->steps + 1, PATH_BYTES_PER_CELL);
    route->cells = cells;
    return cells;
}

Status path_from_trail(const Attempt *attempt, const Trail *trail, uint32_t last, Route *route)
{
    const Searcher *searcher = attempt->searcher;
    bool backward = attempt->task->backward;
    size_t steps = route->steps;
    TRY(meter_spend(searcher->meter, 4 * steps));
    Cell *cells = path_open(searcher->arena, route);
    if (!cells)
        return STATUS_OUT_OF_MEMORY;
    bool *by_link = (bool *)(cells + steps + 1);
    for (size_t i = 0; i <= steps; i++) {
        Footstep footstep = *(trail_origin(trail) - last);
        cells[backward ? i : steps - i] = grid_cell(searcher->grid, footstep.cell);
        if (i < steps)
            by_link[backward ? i : steps - 1 - i] = footstep.by_link;
        last = footstep.before;
    }
    route->by_link = searcher->movement.links.count ? by_link : NULL;
    return STATUS_OK;
}

void path_keep_only(Arena *arena, size_t mark, Route *route)
{
    size_t cells = (size_t)route->steps + 1;
    route->cells = arena_drop_scratch_but(arena, mark, route->cells, cells * PATH_BYTES_PER_CELL);
    route->by_link = route->by_link ? (const bool *)(route->cells + cells) : NULL;
}

Status path_from_moves(const Attempt *attempt, const uint8_t *moves, Route *route)
{
    Arena *arena = attempt->searcher->arena;
    size_t steps = route->steps;
    TRY(meter_spend(attempt->searcher->meter, steps));
    moves = arena_drop_scratch_but(arena, attempt->scratch_mark, moves, steps);
    Cell *cells = path_open(arena, route);
    if (!cells)
        return STATUS_OUT_OF_MEMORY;
    Cell cell = cells[0] = attempt->task->sources.cells[0];
    for (size_t i = 0; i < steps; i++)
        cells[i + 1] = cell = cell_after(cell, moves[i]);
    return STATUS_OK;
}

void reverse_moves(uint8_t *moves, size_t steps)
{
    for (size_t i = 0; i < steps - i; i++) {
        uint8_t move = moves[i];
        moves[i] = moves[steps - 1 - i] ^ 1;
        moves[steps - 1 - i] = move ^ 1;
    }
}
