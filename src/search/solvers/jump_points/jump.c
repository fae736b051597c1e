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

enum { WORK_PER_POINT = 8, PAGE_POINTS = 256 };

#define NO_ROUTE UINT64_MAX

// The best ways that a search knows to some points. It takes a page only when it reaches one.
typedef struct {
    uint64_t costs[PAGE_POINTS];
    uint32_t parents[PAGE_POINTS];
} Page;

typedef struct {
    JumpMap *map;
    const Grid *grid;
    Cell start, goal;
    uint64_t diagonal;
    const Distances *landmarks; // NULL if they are not to be used
    int blur;                   // the low bits of an estimate, which the heap does not see
    RadixHeap heap;
    Page **pages;
    uint64_t best; // the cost of the best route so far
    uint32_t last; // and its last point, which is 0 for the start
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
    *fan = (const Fan *)(map->end - *offset);
    return STATUS_OK;
}

static inline Page *page_of(Hunt *hunt, uint32_t point)
{
    Page **page = &hunt->pages[point / PAGE_POINTS];
    if (UNLIKELY(!*page) && (*page = ARENA_SCRATCH(hunt->heap.arena, Page, 1)))
        memset((*page)->costs, 0xff, sizeof(*page)->costs);
    return *page;
}

static ALWAYS_INLINE Status follow_fan(Hunt *hunt, uint32_t origin, Cell from, uint64_t so_far,
                                       const Fan *fan)
{
    const Point *points = hunt->map->points;
    for (const Jump *jump = fan->jumps; jump < fan->jumps + fan->count; jump++) {
        uint32_t point = *jump / ALL_MOVES;
        Cell to = points[point].cell;
        uint64_t cost = so_far + cost_between(hunt, from, to);
        Page *page = page_of(hunt, point);
        if (!page)
            return STATUS_OUT_OF_MEMORY;
        if (page->costs[point % PAGE_POINTS] <= cost)
            continue;
        page->costs[point % PAGE_POINTS] = cost;
        page->parents[point % PAGE_POINTS] = origin;
        HeapEntry *entry = heap_add(&hunt->heap, (cost + estimate_onward(hunt, to)) >> hunt->blur);
        if (!entry)
            return STATUS_OUT_OF_MEMORY;
        __builtin_prefetch(hunt->map->end - points[point].fans[*jump % ALL_MOVES]);
        entry->item = *jump;
        entry->cost = cost;
    }
    return meter_spend(hunt->map->meter, WORK_PER_POINT + fan->count);
}

// Points with nearly equal estimates come in any order, so one may be expanded again at a lower
// cost, and a route is the best only when no such point is left.
static Status hunt_down(Hunt *hunt)
{
    JumpMap *map = hunt->map;
    size_t pages = (map->point_count + jump_map_room(map) / sizeof(Point)) / PAGE_POINTS + 1;
    hunt->pages = ARENA_SCRATCH(hunt->heap.arena, Page *, pages);
    if (!hunt->pages)
        return STATUS_OUT_OF_MEMORY;
    memset(hunt->pages, 0, pages * sizeof(Page *));
    TRY(sweep_from_start(map, hunt->start));
    TRY(follow_fan(hunt, 0, hunt->start, 0, map->draft));

    for (const HeapEntry *entry;
         (entry = heap_take(&hunt->heap)) && entry->key <= hunt->best >> hunt->blur;) {
        uint32_t point = entry->item / ALL_MOVES;
        uint64_t cost = entry->cost;
        if (hunt->pages[point / PAGE_POINTS]->costs[point % PAGE_POINTS] != cost)
            continue;
        Cell cell = map->points[point].cell;
        if (hunt->best != NO_ROUTE && cost + estimate_onward(hunt, cell) >= hunt->best)
            continue;
        const Fan *fan;
        TRY(fan_after(map, entry->item, &fan));
        if (box_holds(fan->seen, hunt->goal) && has_open_leg_to_goal(hunt, cell)) {
            hunt->best = cost + cost_between(hunt, cell, hunt->goal);
            hunt->last = point;
        } else {
            TRY(follow_fan(hunt, point, cell, cost, fan));
        }
    }
    return STATUS_OK;
}

// The leg from `*point` to `*to`. Moves both back by one.
static Leg step_back(const Hunt *hunt, uint32_t *point, Cell *to)
{
    Cell from = *point ? hunt->map->points[*point].cell : hunt->start;
    Leg leg = leg_between(from, *to);
    *to = from;
    *point = *point ? hunt->pages[*point / PAGE_POINTS]->parents[*point % PAGE_POINTS] : 0;
    return leg;
}

static Route measure_route(const Hunt *hunt, const Prices *prices)
{
    Route route = {.found = true, .end = hunt->goal};
    uint64_t factors = 0;
    uint32_t point = hunt->last;
    for (Cell to = hunt->goal; !cell_equal(to, hunt->start);) {
        Leg leg = step_back(hunt, &point, &to);
        route.steps += leg.diagonal_steps + leg.straight_steps;
        factors += leg.diagonal_steps * prices->diagonal + leg.straight_steps * prices->straight;
    }
    route.cost = price_value(prices, factors);
    return route;
}

// Writes the cells from which a run of equal moves leads to `*last`. Returns the first of them.
static Cell *write_run(Cell *last, Move move, uint32_t steps)
{
    Cell cell = *last, back = cell_after((Cell){0, 0}, move ^ 1);
    while (steps--)
        *--last = cell = (Cell){cell.row + back.row, cell.col + back.col};
    return last;
}

static Status write_path(const Hunt *hunt, Route *route)
{
    Cell *cell = path_open(hunt->heap.arena, route);
    if (!cell)
        return STATUS_OUT_OF_MEMORY;
    cell += route->steps;
    uint32_t point = hunt->last;
    for (Cell to = *cell = hunt->goal; !cell_equal(to, hunt->start);) {
        Leg leg = step_back(hunt, &point, &to);
        cell = write_run(cell, leg.straight, leg.straight_steps);
        cell = write_run(cell, leg.diagonal, leg.diagonal_steps);
    }
    return STATUS_OK;
}

// A small part of the least detour, so that few points are expanded twice.
static int blur_for(uint64_t diagonal)
{
    uint64_t detour = MIN(diagonal - COST_ONE, 2 * COST_ONE - diagonal);
    return 63 - __builtin_clzll(detour / 8 + 1);
}

static Status find_route(const Attempt *attempt, JumpMap *map)
{
    const Searcher *searcher = attempt->searcher;
    Hunt hunt = {.map = map,
                 .grid = searcher->grid,
                 .start = attempt->task->sources.cells[0],
                 .goal = attempt->task->goals.cells[0],
                 .diagonal = searched_diagonal(searcher->movement),
                 .heap = {.arena = searcher->arena},
                 .best = NO_ROUTE};
    hunt.blur = blur_for(hunt.diagonal);
    if (!lines_open(&map->lines, hunt.goal))
        return STATUS_OK;
    const Distances *landmarks = searcher->layouts.landmarks;
    if (landmarks && landmarks_separate(&landmarks[grid_index(hunt.grid, hunt.start)],
                                        &landmarks[grid_index(hunt.grid, hunt.goal)]))
        return STATUS_OK;
    // They change which of equal routes is found. With diagonals of √2, only a path could show it.
    hunt.landmarks = attempt->task->path ? NULL : landmarks;
    if (!has_open_leg_to_goal(&hunt, hunt.start)) {
        TRY(hunt_down(&hunt));
        if (hunt.best == NO_ROUTE)
            return STATUS_OK;
    }
    Prices prices = plain_prices(searcher->movement);
    Route route = measure_route(&hunt, &prices);
    TRY(meter_spend(searcher->meter, route.steps));
    if (attempt->task->path)
        TRY(write_path(&hunt, &route));
    return solution_add(attempt->solution, route);
}

Status jump_point_search(Attempt *attempt)
{
    Searcher *searcher = attempt->searcher;
    if (!searcher->movement.diagonal)
        return STATUS_GAVE_UP;
    if (!searcher->layouts.jump_map)
        TRY(jump_map_open(searcher));
    JumpMap *map = searcher->layouts.jump_map;
    // Only a query that fills the store by itself is given up, whatever came before it.
    for (;;) {
        bool was_empty = map->point_count == 1;
        Status status = find_route(attempt, map);
        if (status != STATUS_GAVE_UP)
            return status;
        arena_drop_scratch(searcher->arena, attempt->scratch_mark);
        jump_map_forget(map);
        if (was_empty)
            return map->cramped ? STATUS_OUT_OF_MEMORY : STATUS_GAVE_UP;
    }
}
