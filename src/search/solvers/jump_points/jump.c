// Jump point search (Harabor and Grastien): A* from one turning point to the next.
//
// It skips the many equal ways across open ground, so it needs ground that all costs the same,
// diagonal moves and no breaks.
#include <math.h>
#include <stdlib.h>

#include "search/core/paths.h"
#include "search/core/prices.h"
#include "search/core/radix_heap.h"
#include "search/solvers/jump_points/landmarks.h"
#include "search/solvers/jump_points/sweep.h"
#include "search/solvers/solvers.h"

enum { WORK_PER_POINT = 8 };

// A point's stamp is the map's while it waits, and one more once it has been expanded.
typedef struct {
    JumpMap *map;
    Cell goal;
    uint64_t diagonal;
    const Grid *grid;
    const Distances *landmarks; // NULL if they are not to be used
    RadixHeap heap;             // an entry's payload is a Jump
} Hunt;

// From one cell to another: diagonally, then straight.
typedef struct {
    uint32_t diagonal_steps;
    uint32_t straight_steps;
    Move diagonal;
    Move straight;
} Leg;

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

static inline uint64_t estimate_onward(const Hunt *hunt, Cell cell)
{
    uint64_t straight = cost_between(hunt, cell, hunt->goal);
    if (!hunt->landmarks)
        return straight;
    uint64_t bound = landmarks_bound(&hunt->landmarks[grid_index(hunt->grid, cell)],
                                     &hunt->landmarks[grid_index(hunt->grid, hunt->goal)]);
    return MAX(straight, bound);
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
        HeapEntry *entry = heap_add(&hunt->heap, cost + estimate_onward(hunt, to->cell));
        if (!entry)
            return STATUS_OUT_OF_MEMORY;
        entry->payload[0] = *jump;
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

    for (const HeapEntry *entry; (entry = heap_take(&hunt->heap));) {
        Jump jump = entry->payload[0];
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
    route.cost = price_value(prices, factors);
    return route;
}

static Status write_path(const Attempt *attempt, const JumpMap *map, const Point *last,
                         Route *route)
{
    uint8_t *moves = ARENA_SCRATCH(attempt->searcher->arena, uint8_t, route->steps);
    if (!moves)
        return STATUS_OUT_OF_MEMORY;
    moves += route->steps;
    Cell to = route->end;
    for (const Point *point = last; point; to = point->cell, point = point_before(map, point)) {
        Leg leg = leg_between(point->cell, to);
        moves -= leg.diagonal_steps + leg.straight_steps;
        memset(moves, (int)leg.diagonal, leg.diagonal_steps);
        memset(moves + leg.diagonal_steps, (int)leg.straight, leg.straight_steps);
    }
    return path_from_moves(attempt, moves, route);
}

static Status find_route(const Attempt *attempt, JumpMap *map)
{
    const Searcher *searcher = attempt->searcher;
    Hunt hunt = {.map = map,
                 .grid = searcher->grid,
                 .goal = attempt->task->goals.cells[0],
                 .diagonal = searched_diagonal(searcher->movement),
                 .heap = {.arena = searcher->arena}};
    if (!lines_open(&map->lines, hunt.goal))
        return STATUS_OK;
    const Distances *landmarks = searcher->layouts.landmarks;
    if (landmarks &&
        landmarks_separate(&landmarks[grid_index(hunt.grid, attempt->task->sources.cells[0])],
                           &landmarks[grid_index(hunt.grid, hunt.goal)]))
        return STATUS_OK;
    // They change which of equal routes is found. With diagonals of √2, only a path could show it.
    hunt.landmarks = attempt->task->path ? NULL : landmarks;
    const Point *last;
    TRY(hunt_from(&hunt, attempt->task->sources.cells[0], &last));
    if (!last)
        return STATUS_OK;
    Prices prices = plain_prices(searcher->movement);
    Route route = measure_route(map, &prices, last, hunt.goal);
    TRY(meter_spend(searcher->meter, route.steps));
    if (attempt->task->path)
        TRY(write_path(attempt, map, last, &route));
    return solution_add(attempt->solution, route);
}

Status jump_point_search(Attempt *attempt)
{
    Searcher *searcher = attempt->searcher;
    if (!searcher->movement.diagonal)
        return STATUS_GAVE_UP;
    if (!searcher->layouts.jump_map)
        TRY(jump_map_build(searcher));
    JumpMap *map = searcher->layouts.jump_map;
    // Only a query that fills the store by itself is given up, whatever came before it.
    for (;;) {
        bool was_empty = map->fans_begin == map->size;
        Status status = find_route(attempt, map);
        if (status != STATUS_OUT_OF_MEMORY || jump_map_has_room(map))
            return status;
        arena_drop_scratch(searcher->arena, attempt->scratch_mark);
        jump_map_forget(map);
        if (was_empty)
            return map->cramped ? STATUS_OUT_OF_MEMORY : STATUS_GAVE_UP;
    }
}
