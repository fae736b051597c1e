#include "search/terrain/jump/jump.h"

#include <math.h>
#include <stdlib.h>

#include "search/terrain/jump/sweep.h"
#include "search/terrain/terrain_map.h"

enum { WORK_PER_POINT = 8 };

// A point's stamp is the map's while it waits, and one more once it has been expanded.
typedef struct {
    JumpMap *map;
    Cell goal;
    uint64_t diagonal;
    Frontier frontier; // a label's cell is a Jump
} Hunt;

// From one cell to another: diagonally, then straight.
typedef struct {
    uint32_t diagonal_steps;
    uint32_t straight_steps;
    Move diagonal;
    Move straight;
} Leg;

bool jump_suits(const Searcher *searcher, const Query *query)
{
    const TerrainMap *map = searcher->terrain_map;
    return searcher->movement.diagonal != DIAGONAL_NEVER && map->prices.open_cost &&
           useful_budget(map, query) == 0 && query->goals.count == 1;
}

// Pruning is exact only if a diagonal move costs more than one straight move and less than two. At
// either end, a billionth decides the ties: no route is long enough for it to add up to a move.
static uint64_t searched_diagonal(Movement movement)
{
    uint64_t factor = (uint64_t)llround(movement.diagonal_cost * COST_ONE);
    return MIN(MAX(factor, COST_ONE + 1), 2 * COST_ONE - 1);
}

static inline uint64_t cost_between(const Hunt *hunt, Cell a, Cell b)
{
    return octile(COST_ONE, hunt->diagonal, (uint32_t)abs(a.row - b.row),
                  (uint32_t)abs(a.col - b.col));
}

static Leg leg_between(Cell from, Cell to)
{
    Move upright = to.row > from.row ? MOVE_DOWN : MOVE_UP;
    Move across = to.col > from.col ? MOVE_RIGHT : MOVE_LEFT;
    uint32_t rows = (uint32_t)abs(to.row - from.row);
    uint32_t cols = (uint32_t)abs(to.col - from.col);
    if (rows > cols)
        return (Leg){cols, rows - cols, diagonal_of(upright, across), upright};
    return (Leg){rows, cols - rows, diagonal_of(upright, across), across};
}

// Its work is noted, and checked with the next that is spent.
static bool has_open_leg_to_goal(const Hunt *hunt, Cell from)
{
    const Lines *lines = &hunt->map->lines;
    Leg leg = leg_between(from, hunt->goal);
    uint32_t steps = 0;
    for (; steps < leg.diagonal_steps + leg.straight_steps; steps++) {
        bool diagonal = steps < leg.diagonal_steps;
        Cell next = cell_after(from, diagonal ? leg.diagonal : leg.straight);
        if (diagonal ? !lines_allow_diagonal(lines, from, next) : !lines_open(lines, next))
            break;
        from = next;
    }
    hunt->map->meter->work += steps;
    return cell_equal(from, hunt->goal);
}

static inline Status fan_after(JumpMap *map, Jump jump, const Fan **fan)
{
    const uint32_t *offset = &map->points[jump / ALL_MOVES].fans[jump % ALL_MOVES];
    if (!*offset)
        TRY(sweep_from_point(map, jump));
    *fan = jump_map_fan_at(map, *offset);
    return STATUS_OK;
}

static ALWAYS_INLINE Status follow_fan(Hunt *hunt, uint32_t origin, const Fan *fan)
{
    Point *points = hunt->map->points;
    uint32_t stamp = hunt->map->stamp;
    const Point from = points[origin];
    for (const Jump *jump = fan->jumps; jump < fan->jumps + fan->count; jump++) {
        Point *to = &points[*jump / ALL_MOVES];
        uint64_t cost = from.cost + cost_between(hunt, from.cell, to->cell);
        if (to->stamp >= stamp && to->cost <= cost)
            continue;
        to->stamp = stamp;
        to->parent = origin;
        to->cost = cost;
        Label label = {.key = cost + cost_between(hunt, to->cell, hunt->goal), .cell = *jump};
        if (!frontier_add(&hunt->frontier, label))
            return STATUS_OUT_OF_MEMORY;
    }
    return meter_spend(hunt->map->meter, WORK_PER_POINT + fan->count);
}

// Finds the last point of the best route, or NULL. An open leg to the goal costs just what was
// estimated, so the first point that has one is it.
static Status hunt_from(Hunt *hunt, Cell start, const Point **last)
{
    JumpMap *map = hunt->map;
    map->stamp += 2;
    map->points[0] = (Point){.cell = start};
    *last = &map->points[0];
    if (has_open_leg_to_goal(hunt, start))
        return STATUS_OK;
    const Fan *fan;
    TRY(sweep_from_start(map, start, &fan));
    TRY(follow_fan(hunt, 0, fan));

    for (LabelId id; (id = frontier_first(&hunt->frontier));) {
        Jump jump = frontier_take(&hunt->frontier, id).cell;
        Point *point = &map->points[jump / ALL_MOVES];
        if (point->stamp != map->stamp)
            continue;
        point->stamp++;
        TRY(fan_after(map, jump, &fan));
        *last = point;
        if (box_holds(fan->seen, hunt->goal) && has_open_leg_to_goal(hunt, point->cell))
            return STATUS_OK;
        TRY(follow_fan(hunt, jump / ALL_MOVES, fan));
    }
    *last = NULL;
    return STATUS_OK;
}

static const Point *point_before(const JumpMap *map, const Point *point)
{
    return point == map->points ? NULL : &map->points[point->parent];
}

static Route measure_route(const JumpMap *map, const Prices *prices, const Point *last, Cell goal)
{
    Route route = {.found = true, .end = goal};
    uint64_t factors = 0;
    for (const Point *point = last; point; goal = point->cell, point = point_before(map, point)) {
        Leg leg = leg_between(point->cell, goal);
        route.steps += leg.diagonal_steps + leg.straight_steps;
        factors += leg.diagonal_steps * prices->diagonal + leg.straight_steps * prices->straight;
    }
    route.cost = price_value(prices, (Wide)factors * prices->open_cost);
    return route;
}

static Status write_moves(Arena *arena, const JumpMap *map, const Point *last, Route *route)
{
    uint8_t *moves = ARENA_SCRATCH(arena, uint8_t, route->steps);
    if (!moves)
        return STATUS_OUT_OF_MEMORY;
    route->moves = moves;
    moves += route->steps;
    Cell to = route->end;
    for (const Point *point = last; point; to = point->cell, point = point_before(map, point)) {
        Leg leg = leg_between(point->cell, to);
        moves -= leg.diagonal_steps + leg.straight_steps;
        memset(moves, (int)leg.diagonal, leg.diagonal_steps);
        memset(moves + leg.diagonal_steps, (int)leg.straight, leg.straight_steps);
    }
    return STATUS_OK;
}

static Status attempt(Searcher *searcher, const Query *query, Route *route)
{
    Hunt hunt;
    hunt.map = searcher->jump_map;
    hunt.goal = query->goals.cells[0];
    hunt.diagonal = searched_diagonal(searcher->movement);
    if (!lines_open(&hunt.map->lines, hunt.goal))
        return STATUS_OK;
    frontier_start(&hunt.frontier, searcher->arena);
    const Point *last;
    TRY(hunt_from(&hunt, query->sources.cells[0], &last));
    if (!last)
        return STATUS_OK;
    *route = measure_route(hunt.map, &searcher->terrain_map->prices, last, hunt.goal);
    TRY(meter_spend(searcher->meter, route->steps));
    return query->path ? write_moves(searcher->arena, hunt.map, last, route) : STATUS_OK;
}

Status jump_search(Searcher *searcher, const Query *query, Route *route, bool *answered)
{
    if (!searcher->jump_map)
        TRY(jump_map_build(searcher));
    JumpMap *map = searcher->jump_map;
    size_t mark = searcher->arena->scratch;
    // Only a query that fills the store by itself is given up, whatever came before it.
    for (;;) {
        bool was_empty = map->fans_begin == map->size;
        Status status = attempt(searcher, query, route);
        *answered = status == STATUS_OK;
        if (status != STATUS_OUT_OF_MEMORY || jump_map_has_room(map))
            return status;
        arena_drop_scratch(searcher->arena, mark);
        jump_map_forget(map);
        if (was_empty)
            return map->cramped ? STATUS_OUT_OF_MEMORY : STATUS_OK;
    }
}
