#include "grid/edits.h"

#include <string.h>

const Edit *edits_find(const Edits *edits, size_t index)
{
    for (; edits; edits = edits->under) {
        const Edit *first = edits->cells;
        for (size_t count = edits->count; count > 1; count -= count / 2)
            first += first[count / 2].index <= index ? count / 2 : 0;
        if (edits->count && first->index == index)
            return first;
    }
    return NULL;
}

// The arrays of a flat grid that are its own; NULL where it shares the original's.
typedef struct {
    uint64_t *walls, *solids;
    uint32_t *ground_of;
    MoveSet *exits;
} Copies;

// `size` bytes that begin with the `used` bytes of `original`, and are zero after them.
static void *keep_copy(Arena *arena, const void *original, size_t used, size_t size)
{
    char *copy = arena_keep(arena, size, 1);
    if (!copy)
        return NULL;
    memset(copy + used, 0, size - used);
    return used ? memcpy(copy, original, used) : copy;
}

static bool makes_solid(const Edits *edits)
{
    for (; edits; edits = edits->under)
        for (size_t i = 0; i < edits->count; i++)
            if (edits->cells[i].kind == CELL_SOLID)
                return true;
    return false;
}

static bool copy_planes(Grid *grid, Arena *arena, Copies *copies)
{
    size_t size = plane_words(grid_cells(grid)) * sizeof *grid->walls;
    grid->walls = copies->walls = keep_copy(arena, grid->walls, size, size);
    if (!grid->solids && !makes_solid(grid->edits))
        return copies->walls;
    grid->solids = copies->solids = keep_copy(arena, grid->solids, grid->solids ? size : 0, size);
    return copies->walls && copies->solids;
}

// The last two grounds are then those of an edited cell: no wall, and a wall.
static bool copy_grounds(Grid *grid, Arena *arena, Copies *copies)
{
    if (!grid->ground_of)
        return true;
    size_t size = grid_cells(grid) * sizeof *grid->ground_of;
    size_t used = grid->ground_count * sizeof(Ground);
    Ground *grounds = keep_copy(arena, grid->grounds, used, used + 2 * sizeof(Ground));
    grid->ground_of = copies->ground_of = keep_copy(arena, grid->ground_of, size, size);
    if (!grounds || !copies->ground_of)
        return false;
    grounds[grid->ground_count++] = (Ground){.cost = COST_ONE};
    grounds[grid->ground_count++] = (Ground){.cost = COST_ONE, .strength = 1};
    grid->grounds = grounds;
    return true;
}

static bool copy_exits(Grid *grid, Arena *arena, Copies *copies)
{
    if (!grid->exits)
        return true;
    grid->exits = copies->exits = keep_copy(arena, grid->exits, grid_cells(grid), grid_cells(grid));
    return copies->exits;
}

static void set_bit(uint64_t *plane, size_t index, bool on)
{
    uint64_t bit = UINT64_C(1) << index % 64;
    plane[index / 64] = on ? plane[index / 64] | bit : plane[index / 64] & ~bit;
}

static void apply(const Grid *grid, Edit edit, const Copies *copies)
{
    set_bit(copies->walls, edit.index, edit.kind == CELL_WALL);
    if (copies->solids)
        set_bit(copies->solids, edit.index, edit.kind == CELL_SOLID);
    if (copies->ground_of)
        copies->ground_of[edit.index] = (uint32_t)grid->ground_count - 2 + (edit.kind == CELL_WALL);
    if (copies->exits)
        copies->exits[edit.index] = EVERY_MOVE;
}

Status grid_flatten(const Grid *grid, Arena *arena, Meter *meter, Grid *flat)
{
    Grid made = *grid;
    Copies copies = {0};
    size_t mark = arena->kept;
    if (grid->edits && !(copy_planes(&made, arena, &copies) &&
                         copy_grounds(&made, arena, &copies) && copy_exits(&made, arena, &copies)))
        return STATUS_OUT_OF_MEMORY;
    for (const Edits *edits = grid->edits; edits; edits = edits->under) {
        for (size_t i = 0; i < edits->count; i++)
            apply(&made, *edits_find(grid->edits, edits->cells[i].index), &copies);
        TRY(meter_spend(meter, edits->count));
    }
    made.edits = NULL;
    *flat = made;
    return meter_spend(meter, (arena->kept - mark) / 32);
}
