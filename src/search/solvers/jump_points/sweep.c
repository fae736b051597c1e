#include "search/solvers/jump_points/sweep.h"

enum { WORK_PER_SCAN = 2 };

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
    *jump = jump_map_point_at(sweep->map, cell) * ALL_MOVES + arrival;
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

// After a diagonal move past a corner, the way around that corner.
static ALWAYS_INLINE bool rounds_corner(const Lines *lines, Cell cell, Move back, Move onward)
{
    Cell corner = cell_after(cell, back);
    return !lines_open(lines, corner) && lines_open(lines, cell_after(corner, onward));
}

// Goes the way that the two straight moves add up to, scanning both from every cell.
static ALWAYS_INLINE void sweep_between(Sweep *sweep, Cell from, Move one, Move other)
{
    const Lines *lines = &sweep->map->lines;
    for (;;) {
        Cell to = cell_after(from, diagonal_of(one, other));
        if (!lines_allow_diagonal(lines, from, to))
            return;
        if (lines_cut_corners(lines) && (rounds_corner(lines, to, one ^ 1, other) ||
                                         rounds_corner(lines, to, other ^ 1, one))) {
            add_jump(sweep, to, diagonal_of(one, other));
            return;
        }
        sweep_straight(sweep, to, one);
        sweep_straight(sweep, to, other);
        from = to;
    }
}

// Each direction gets a loop of its own.
static void sweep_diagonal(Sweep *sweep, Cell from, Move diagonal)
{
    if (diagonal == MOVE_DOWN_RIGHT)
        sweep_between(sweep, from, MOVE_DOWN, MOVE_RIGHT);
    else if (diagonal == MOVE_DOWN_LEFT)
        sweep_between(sweep, from, MOVE_DOWN, MOVE_LEFT);
    else if (diagonal == MOVE_UP_RIGHT)
        sweep_between(sweep, from, MOVE_UP, MOVE_RIGHT);
    else
        sweep_between(sweep, from, MOVE_UP, MOVE_LEFT);
}

// A turn is worth taking only if the cell behind had no way as good to that side.
static ALWAYS_INLINE void sweep_turn(Sweep *sweep, Cell from, Move arrival, Move turn)
{
    const Lines *lines = &sweep->map->lines;
    Cell side = cell_after(from, turn);
    if (lines_cut_corners(lines)) {
        if (!lines_open(lines, side))
            sweep_diagonal(sweep, from, diagonal_of(arrival, turn));
    } else if (lines_open(lines, side) && !lines_open(lines, cell_after(side, arrival ^ 1))) {
        sweep_straight(sweep, from, turn);
        sweep_diagonal(sweep, from, diagonal_of(arrival, turn));
    }
}

static ALWAYS_INLINE void sweep_after_straight(Sweep *sweep, Cell from, Move arrival)
{
    sweep_straight(sweep, from, arrival);
    sweep_turn(sweep, from, arrival, arrival ^ 2);
    sweep_turn(sweep, from, arrival, arrival ^ 3);
}

// Only where corners may be cut does a diagonal move end at a jump point.
static void sweep_after_diagonal(Sweep *sweep, Cell from, Move arrival)
{
    Cell step = cell_after((Cell){0, 0}, arrival);
    const Move parts[] = {step.row > 0 ? MOVE_DOWN : MOVE_UP,
                          step.col > 0 ? MOVE_RIGHT : MOVE_LEFT};
    sweep_diagonal(sweep, from, arrival);
    for (int i = 0; i < 2; i++) {
        sweep_straight(sweep, from, parts[i]);
        if (rounds_corner(&sweep->map->lines, from, parts[i] ^ 1, parts[!i]))
            sweep_diagonal(sweep, from, diagonal_of(parts[i] ^ 1, parts[!i]));
    }
}

static void sweep_onward(Sweep *sweep, Cell from, Move arrival)
{
    if (arrival > MOVE_UP)
        sweep_after_diagonal(sweep, from, arrival);
#pragma GCC unroll 4 // so that each arrival gets scans of its own
    for (Move move = MOVE_RIGHT; move <= MOVE_UP; move++)
        if (move == arrival)
            sweep_after_straight(sweep, from, move);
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

Status sweep_from_point(JumpMap *map, Jump jump)
{
    Point *point = &map->points[jump / ALL_MOVES];
    Sweep sweep = {.map = map, .seen = {point->cell, point->cell}};
    sweep_onward(&sweep, point->cell, jump % ALL_MOVES);
    TRY(finish(&sweep));
    point->fans[jump % ALL_MOVES] = map->fans_begin;
    return STATUS_OK;
}

Status sweep_from_start(JumpMap *map, Cell start, const Fan **fan)
{
    Sweep sweep = {.map = map, .seen = {start, start}};
    for (Move move = MOVE_RIGHT; move <= MOVE_UP; move++) {
        sweep_straight(&sweep, start, move);
        sweep_diagonal(&sweep, start, move + STRAIGHT_MOVES);
    }
    TRY(finish(&sweep));
    *fan = jump_map_fan_at(map, map->fans_begin);
    return STATUS_OK;
}
