#include "search/terrain/jump_map.h"

enum {
    STORE_BYTES_PER_CELL = 64,
    STORE_BYTES_PER_SLOT = 32,
    WORK_PER_SCAN = 2,
};

#define SMALLEST_STORE (1 * KIB)
#define LARGEST_STORE (64 * MIB)

Status jump_map_build(Searcher *searcher)
{
    Arena *arena = searcher->arena;
    JumpMap map = {.meter = searcher->meter};
    TRY(lines_build(&map.lines, searcher));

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

    searcher->jump_map = ARENA_KEEP(arena, JumpMap, 1); // two thirds of the room were left
    *searcher->jump_map = map;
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

static uint32_t point_at(JumpMap *map, Cell cell)
{
    uint32_t *slot = slot_of(map, cell);
    uint32_t first = first_in_slot(map, slot);
    for (uint32_t number = first; number; number = map->points[number].next_in_slot)
        if (cell_equal(map->points[number].cell, cell))
            return number;
    map->points[map->point_count] = (Point){.cell = cell, .next_in_slot = first};
    return *slot = map->point_count++;
}

// A fan in the making. It grows down from the last one, and gets its header when it is whole.
typedef struct {
    JumpMap *map;
    Box seen;
    uint32_t count;
    uint64_t work;
} Sweep;

static void *take_from_store(JumpMap *map, size_t size)
{
    map->fans_begin -= (uint32_t)size;
    return (char *)map->points + map->fans_begin;
}

static void add_jump(Sweep *sweep, Cell cell, Move arrival)
{
    if (!jump_map_has_room(sweep->map))
        return;
    Jump *jump = take_from_store(sweep->map, sizeof *jump);
    *jump = point_at(sweep->map, cell) * STRAIGHT_MOVES + arrival;
    sweep->count++;
}

static ALWAYS_INLINE void sweep_straight(Sweep *sweep, Cell from, Move move)
{
    Stop stop = lines_scan(&sweep->map->lines, from, move);
    Cell step = cell_after((Cell){0, 0}, move);
    Cell end = {from.row + step.row * stop.distance, from.col + step.col * stop.distance};
    sweep->seen = box_including(sweep->seen, end);
    sweep->work += WORK_PER_SCAN + (uint32_t)stop.distance / 64;
    if (stop.at_jump_point)
        add_jump(sweep, end, move);
}

// Goes the diagonal way that two straight moves add up to, scanning both from every cell.
static ALWAYS_INLINE void sweep_diagonal(Sweep *sweep, Cell from, Move one, Move other)
{
    for (;;) {
        Cell to = cell_after(cell_after(from, one), other);
        if (!lines_allow_diagonal(&sweep->map->lines, from, to))
            return;
        sweep_straight(sweep, to, one);
        sweep_straight(sweep, to, other);
        from = to;
    }
}

// A turn is worth taking only if the cell behind could not have cut the corner.
static ALWAYS_INLINE void sweep_turn(Sweep *sweep, Cell from, Move arrival, Move turn)
{
    Cell side = cell_after(from, turn);
    const Lines *lines = &sweep->map->lines;
    if (lines_open(lines, side) && !lines_open(lines, cell_after(side, arrival ^ 1))) {
        sweep_straight(sweep, from, turn);
        sweep_diagonal(sweep, from, arrival, turn);
    }
}

static ALWAYS_INLINE void sweep_onward(Sweep *sweep, Cell from, Move arrival)
{
    sweep_straight(sweep, from, arrival);
    sweep_turn(sweep, from, arrival, arrival ^ 2);
    sweep_turn(sweep, from, arrival, arrival ^ 3);
}

static Status finish(const Sweep *sweep)
{
    TRY(meter_spend(sweep->map->meter, sweep->work));
    if (!jump_map_has_room(sweep->map))
        return STATUS_OUT_OF_MEMORY;
    Fan *fan = take_from_store(sweep->map, sizeof *fan);
    fan->seen = sweep->seen;
    fan->count = sweep->count;
    return STATUS_OK;
}

Status jump_map_scan(JumpMap *map, Jump jump)
{
    Point *point = &map->points[jump / STRAIGHT_MOVES];
    Sweep sweep = {.map = map, .seen = {point->cell, point->cell}};
#pragma GCC unroll 4 // so that each arrival gets scans of its own
    for (Move arrival = MOVE_RIGHT; arrival <= MOVE_UP; arrival++)
        if (arrival == jump % STRAIGHT_MOVES)
            sweep_onward(&sweep, point->cell, arrival);
    TRY(finish(&sweep));
    point->fans[jump % STRAIGHT_MOVES] = map->fans_begin;
    return STATUS_OK;
}

Status jump_map_scan_start(JumpMap *map, Cell start, const Fan **fan)
{
    static const Move next_clockwise[] = {[MOVE_RIGHT] = MOVE_DOWN,
                                          [MOVE_DOWN] = MOVE_LEFT,
                                          [MOVE_LEFT] = MOVE_UP,
                                          [MOVE_UP] = MOVE_RIGHT};
    Sweep sweep = {.map = map, .seen = {start, start}};
#pragma GCC unroll 4
    for (Move move = MOVE_RIGHT; move <= MOVE_UP; move++) {
        sweep_straight(&sweep, start, move);
        sweep_diagonal(&sweep, start, move, next_clockwise[move]);
    }
    TRY(finish(&sweep));
    *fan = jump_map_fan_at(map, map->fans_begin);
    return STATUS_OK;
}
