#include "search/solvers/jump_points/sweep.h"

enum { WORK_PER_SCAN = 2 };

// The map's draft in the making.
typedef struct {
    JumpMap *map;
    Box seen;
    uint32_t count;
    bool out_of_room;
    uint64_t work;
} Sweep;

static void add_jump(Sweep *sweep, Cell cell, Move arrival)
{
    uint32_t number = jump_map_point_at(sweep->map, cell);
    sweep->out_of_room |= !number;
    sweep->map->draft->jumps[sweep->count++] = number * ALL_MOVES + arrival;
}

// Returns whether the first cell is open.
static ALWAYS_INLINE bool scan(Sweep *sweep, const Lines *lines, Cell from, Move move)
{
    Stop stop = lines_scan(lines, from, move);
    Cell step = cell_after((Cell){0, 0}, move);
    Cell end = {from.row + step.row * stop.distance, from.col + step.col * stop.distance};
    Box *seen = &sweep->seen;
    if (move == MOVE_RIGHT)
        seen->last.col = MAX(seen->last.col, end.col);
    else if (move == MOVE_LEFT)
        seen->first.col = MIN(seen->first.col, end.col);
    else if (move == MOVE_DOWN)
        seen->last.row = MAX(seen->last.row, end.row);
    else
        seen->first.row = MIN(seen->first.row, end.row);
    sweep->work += WORK_PER_SCAN + (uint32_t)stop.distance / 64;
    if (stop.at_jump_point)
        add_jump(sweep, end, move);
    return stop.at_jump_point | (stop.distance > 1);
}

static ALWAYS_INLINE void sweep_straight(Sweep *sweep, Cell from, Move move)
{
    scan(sweep, &sweep->map->lines, from, move);
}

// Goes the way that the two straight moves add up to, scanning both from every cell.
static ALWAYS_INLINE void sweep_between(Sweep *sweep, Lines lines, Cell from, Move one, Move other)
{
    Move diagonal = diagonal_of(one, other);
    for (bool passes = lines_allow_diagonal(&lines, from, cell_after(from, diagonal)); passes;) {
        from = cell_after(from, diagonal);
        if (lines_cut_corners(&lines) && (rounds_corner(&lines, from, one ^ 1, other) ||
                                          rounds_corner(&lines, from, other ^ 1, one))) {
            add_jump(sweep, from, diagonal);
            return;
        }
        int sides = scan(sweep, &lines, from, one);
        sides += scan(sweep, &lines, from, other);
        passes =
            sides >= lines_sides_needed(&lines) && lines_open(&lines, cell_after(from, diagonal));
    }
}

static ALWAYS_INLINE void sweep_under(Sweep *sweep, Diagonal rule, Cell from, Move diagonal)
{
    Lines lines = sweep->map->lines;
    lines.rule = rule;
    if (diagonal == MOVE_DOWN_RIGHT)
        sweep_between(sweep, lines, from, MOVE_DOWN, MOVE_RIGHT);
    else if (diagonal == MOVE_DOWN_LEFT)
        sweep_between(sweep, lines, from, MOVE_DOWN, MOVE_LEFT);
    else if (diagonal == MOVE_UP_RIGHT)
        sweep_between(sweep, lines, from, MOVE_UP, MOVE_RIGHT);
    else
        sweep_between(sweep, lines, from, MOVE_UP, MOVE_LEFT);
}

// Each direction gets a loop of its own, and so does the usual rule.
static void sweep_diagonal(Sweep *sweep, Cell from, Move diagonal)
{
    if (lines_cut_corners(&sweep->map->lines))
        sweep_under(sweep, sweep->map->lines.rule, from, diagonal);
    else
        sweep_under(sweep, DIAGONAL_BOTH_SIDES_OPEN, from, diagonal);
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
    JumpMap *map = sweep->map;
    map->draft->seen = sweep->seen;
    map->draft->count = sweep->count;
    TRY(meter_spend(map->meter, sweep->work));
    return sweep->out_of_room ? STATUS_GAVE_UP : STATUS_OK;
}

Status sweep_from_point(JumpMap *map, Jump jump)
{
    Cell cell = map->points[jump / ALL_MOVES].cell;
    Sweep sweep = {.map = map, .seen = {cell, cell}};
    sweep_onward(&sweep, cell, jump % ALL_MOVES);
    map->meter->invested += sweep.work;
    TRY(finish(&sweep));
    return jump_map_save_draft(map, jump) ? STATUS_OK : STATUS_GAVE_UP;
}

Status sweep_from_start(JumpMap *map, Cell start)
{
    Sweep sweep = {.map = map, .seen = {start, start}};
    for (Move move = MOVE_RIGHT; move <= MOVE_UP; move++) {
        sweep_straight(&sweep, start, move);
        sweep_diagonal(&sweep, start, move + STRAIGHT_MOVES);
    }
    return finish(&sweep);
}
