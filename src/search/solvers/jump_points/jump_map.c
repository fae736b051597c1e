#include "search/solvers/jump_points/jump_map.h"

enum {
    STORE_BYTES_PER_CELL = 64,
    STORE_BYTES_PER_SLOT = 64,
};

#define SMALLEST_STORE (1 * KIB)
#define LARGEST_STORE (64 * MIB)

static void open_slots(JumpMap *map, Arena *arena, size_t count)
{
    map->slot_mask = UINT32_MAX >> __builtin_clz((uint32_t)count) >> 1;
    map->slots = ARENA_KEEP(arena, uint32_t, map->slot_mask + 1);
    map->slots_used = ARENA_KEEP(arena, uint64_t, map->slot_mask / 64 + 1);
    jump_map_forget(map);
}

static Status open_store(JumpMap *map, Arena *arena, size_t cells)
{
    size_t wanted = MIN(SMALLEST_STORE + STORE_BYTES_PER_CELL * cells, LARGEST_STORE);
    size_t size = MIN(wanted, arena_room(arena) / 3 / KIB * KIB);
    if (size < SMALLEST_STORE)
        return STATUS_OUT_OF_MEMORY;
    map->cramped = size < wanted;
    map->points = arena_keep(arena, size, 1);
    map->end = (char *)map->points + size;
    open_slots(map, arena, size / STORE_BYTES_PER_SLOT);
    return STATUS_OK;
}

Status jump_map_open(Searcher *searcher)
{
    TRY(lines_prepare(searcher));
    const Grid *grid = searcher->grid;
    const JumpMap *whole = searcher->layouts.whole_jump_map;
    JumpMap map = whole ? *whole : (JumpMap){.lines = *searcher->layouts.lines};
    map.lines.rule = searcher->movement.diagonal;
    map.meter = searcher->meter;
    if (!whole)
        TRY(open_store(&map, searcher->arena, grid_cells(grid)));
    // Two scans from each cell of the two diagonals through a start, and a jump that ends each
    // half.
    size_t most_jumps = 4 * (size_t)MIN(grid->rows, grid->cols) + ALL_MOVES;
    map.draft = arena_keep(searcher->arena, sizeof(Fan) + most_jumps * sizeof(Jump), 1);
    JumpMap *kept = ARENA_KEEP(searcher->arena, JumpMap, 1);
    if (!map.draft || !kept)
        return STATUS_OUT_OF_MEMORY;
    *kept = map;
    searcher->layouts.jump_map = kept;
    return STATUS_OK;
}

void jump_map_forget(JumpMap *map)
{
    map->point_count = 1;
    map->fan_bytes = 0;
    memset(map->slots_used, 0, (map->slot_mask / 64 + 1) * sizeof *map->slots_used);
}

// Four rows share a stretch of slots, so that more of a cell's neighbors are in the cache.
static uint32_t slot_of(const JumpMap *map, Cell cell)
{
    uint32_t row = (uint32_t)cell.row, col = (uint32_t)cell.col;
    return (4 * (row / 4 * 8 * (uint32_t)map->lines.rows.stride + col) + row % 4) & map->slot_mask;
}

static uint32_t first_in_slot(const JumpMap *map, uint32_t slot)
{
    return plane_has(map->slots_used, slot) ? map->slots[slot] : 0;
}

// Takes in the point that lies after the last.
static uint32_t add_point(JumpMap *map, uint32_t slot)
{
    map->points[map->point_count].next_in_slot = first_in_slot(map, slot);
    map->slots_used[slot / 64] |= UINT64_C(1) << slot % 64;
    return map->slots[slot] = map->point_count++;
}

uint32_t jump_map_point_at(JumpMap *map, Cell cell)
{
    uint32_t slot = slot_of(map, cell);
    for (uint32_t number = first_in_slot(map, slot); number;
         number = map->points[number].next_in_slot)
        if (cell_equal(map->points[number].cell, cell))
            return number;
    if (jump_map_room(map) < sizeof(Point))
        return 0;
    map->points[map->point_count] = (Point){.cell = cell};
    return add_point(map, slot);
}

bool jump_map_save_draft(JumpMap *map, Jump jump)
{
    size_t size = sizeof(Fan) + map->draft->count * sizeof(Jump);
    if (jump_map_room(map) < size)
        return false;
    map->fan_bytes += (uint32_t)size;
    Fan *fan = (Fan *)(map->end - map->fan_bytes);
    *fan = *map->draft;
    for (uint32_t i = 0; i < fan->count; i++)
        fan->jumps[i] = map->draft->jumps[i];
    map->points[jump / ALL_MOVES].fans[jump % ALL_MOVES] = map->fan_bytes;
    return true;
}

const JumpMap *jump_map_shrink(JumpMap map, Arena *arena)
{
    char *fans = (char *)(map.points + map.point_count);
    map.end = (char *)memmove(fans, map.end - map.fan_bytes, map.fan_bytes) + map.fan_bytes;
    arena_rewind(arena, (size_t)((char *)map.points - arena->base));
    arena_keep(arena, (size_t)(map.end - (char *)map.points), 1);

    uint32_t count = map.point_count, fan_bytes = map.fan_bytes;
    open_slots(&map, arena, MIN(4 * count, map.slot_mask + 1));
    while (map.point_count < count)
        add_point(&map, slot_of(&map, map.points[map.point_count].cell));
    map.fan_bytes = fan_bytes;
    JumpMap *kept = ARENA_KEEP(arena, JumpMap, 1);
    *kept = map;
    return kept;
}
