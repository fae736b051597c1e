#include "search/solvers/jump_points/jump_map.h"

#include "search/solvers/solvers.h"

enum {
    STORE_BYTES_PER_CELL = 64,
    STORE_BYTES_PER_SLOT = 32,
};

#define SMALLEST_STORE (1 * KIB)
#define LARGEST_STORE (64 * MIB)

Status jump_map_build(Searcher *searcher)
{
    Arena *arena = searcher->arena;
    TRY(jump_points_prepare(searcher));
    JumpMap map = {.lines = *searcher->layouts.lines, .meter = searcher->meter};
    map.lines.rule = searcher->movement.diagonal;

    size_t wanted = SMALLEST_STORE + STORE_BYTES_PER_CELL * grid_cells(searcher->grid);
    wanted = MIN(wanted, LARGEST_STORE);
    size_t size = MIN(wanted, arena_room(arena) / 3 / KIB * KIB);
    if (size < SMALLEST_STORE)
        return STATUS_OUT_OF_MEMORY;
    map.size = (uint32_t)size;
    map.cramped = size < wanted;
    map.slot_mask = UINT32_MAX >> (__builtin_clz(map.size / STORE_BYTES_PER_SLOT) + 1);
    map.points = arena_keep(arena, size, 1);
    map.slots = ARENA_KEEP(arena, uint32_t, map.slot_mask + 1);
    jump_map_forget(&map);

    searcher->layouts.jump_map = ARENA_KEEP(arena, JumpMap, 1); // two thirds of the room were left
    *searcher->layouts.jump_map = map;
    return STATUS_OK;
}

void jump_map_forget(JumpMap *map)
{
    map->point_count = 1;
    map->fans_begin = map->size;
}

static uint32_t *slot_of(const JumpMap *map, Cell cell)
{
    return &map->slots[line_position(map->lines.rows, cell.row, cell.col) & map->slot_mask];
}

// A slot that was never written holds garbage, but then no point belongs to it.
static uint32_t first_in_slot(const JumpMap *map, const uint32_t *slot)
{
    bool is_point = *slot > 0 && *slot < map->point_count;
    return is_point && slot_of(map, map->points[*slot].cell) == slot ? *slot : 0;
}

uint32_t jump_map_point_at(JumpMap *map, Cell cell)
{
    uint32_t *slot = slot_of(map, cell);
    uint32_t first = first_in_slot(map, slot);
    for (uint32_t number = first; number; number = map->points[number].next_in_slot)
        if (cell_equal(map->points[number].cell, cell))
            return number;
    map->points[map->point_count] = (Point){.cell = cell, .next_in_slot = first};
    return *slot = map->point_count++;
}
