#include "path/waypoints.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    uint32_t step;     // its place in the path
    bool is_pinned;    // the start, or a broken wall
    uint64_t cheapest; // of the cells entered since the waypoint before
} Waypoint;

// The waypoints so far are a stack. A new one drops those before it while it can see past them.
typedef struct {
    const Grid *grid;
    const Cell *path;
    Waypoint *stack;
    size_t count;
    uint64_t work;
} Puller;

static bool is_dearer(const Grid *grid, size_t index, uint64_t cost)
{
    return grid->ground_of && grid->grounds[grid->ground_of[index]].cost > cost;
}

static ALWAYS_INLINE bool is_in_the_way(const Grid *grid, size_t index, uint64_t cheapest)
{
    return !grid_is_open_at(grid, index) || is_dearer(grid, index, cheapest);
}

// Walks the supercover of the line, in integers. It goes backward, since the line is usually an
// older one swung a little, and what is in its way is near the end that moved.
static bool is_shortcut(Puller *puller, uint32_t from_step, uint32_t to_step, uint64_t cheapest)
{
    const Grid *grid = puller->grid;
    Cell from = puller->path[from_step], to = puller->path[to_step];
    int64_t rows = abs(from.row - to.row), cols = abs(from.col - to.col);
    size_t row_step = (size_t)(from.row < to.row ? -grid->cols : grid->cols);
    size_t col_step = (size_t)(from.col < to.col ? -1 : 1);
    size_t at = grid_index(grid, to), end = grid_index(grid, from);
    puller->work += (uint64_t)(rows + cols);
    if (is_dearer(grid, at, cheapest))
        return false;

    // Above 0, the line next crosses into another column; below, another row; at 0, both at once.
    for (int64_t lead = cols - rows; at != end;) {
        if (lead == 0 && (is_in_the_way(grid, at + col_step, cheapest) ||
                          is_in_the_way(grid, at + row_step, cheapest)))
            return false;
        bool across = lead >= 0, along = lead <= 0;
        at += (across ? col_step : 0) + (along ? row_step : 0);
        lead += (along ? 2 * cols : 0) - (across ? 2 * rows : 0);
        if (at != end && is_in_the_way(grid, at, cheapest))
            return false;
    }
    return true;
}

// Whether the last waypoint could give way to `next`, which follows it.
static bool sees_past_last(Puller *puller, Waypoint next)
{
    const Waypoint *last = &puller->stack[puller->count - 1];
    return !last->is_pinned &&
           is_shortcut(puller, last[-1].step, next.step, MIN(last->cheapest, next.cheapest));
}

// Puts `next` in place of the last waypoint, which it sees past, and of all others that it does.
static void replace_last(Puller *puller, Waypoint next)
{
    do {
        puller->count--;
        next.cheapest = MIN(next.cheapest, puller->stack[puller->count].cheapest);
    } while (sees_past_last(puller, next));
    puller->stack[puller->count++] = next;
}

// The cell at `step`, to follow the last waypoint.
static Waypoint candidate(const Puller *puller, uint32_t step)
{
    const Grid *grid = puller->grid;
    Waypoint next = {step, plane_has(grid->walls, grid_index(grid, puller->path[step])), COST_MAX};
    for (uint32_t at = puller->stack[puller->count - 1].step + 1; grid->ground_of && at <= step;
         at++)
        next.cheapest = MIN(next.cheapest, grid_ground(grid, puller->path[at]).cost);
    return next;
}

// Moves the last waypoint along the run that ends at `hidden`, as far as bisection finds it can go.
static void slide_last(Puller *puller, uint32_t hidden)
{
    uint32_t first = puller->stack[puller->count - 1].step;
    Waypoint seen = {.step = first};
    while (hidden - seen.step > 1) {
        Waypoint middle = candidate(puller, seen.step + (hidden - seen.step) / 2);
        if (sees_past_last(puller, middle))
            seen = middle;
        else
            hidden = middle.step;
    }
    if (seen.step != first)
        replace_last(puller, seen);
}

// Takes in the straight run from the last waypoint to `step`.
static void add_run(Puller *puller, uint32_t step)
{
    Waypoint next = candidate(puller, step);
    uint32_t corner = puller->stack[puller->count - 1].step;
    bool replaces = sees_past_last(puller, next);
    if (!replaces && !puller->stack[puller->count - 1].is_pinned) {
        slide_last(puller, step);
        if (puller->stack[puller->count - 1].step != corner) {
            next = candidate(puller, step);
            replaces = sees_past_last(puller, next);
        }
    }
    if (replaces)
        replace_last(puller, next);
    else
        puller->stack[puller->count++] = next;
}

static bool ends_run(const Grid *grid, CellList path, size_t step)
{
    const Cell *cell = &path.cells[step];
    return step + 1 == path.count || cell[1].row - cell->row != cell->row - cell[-1].row ||
           cell[1].col - cell->col != cell->col - cell[-1].col ||
           plane_has(grid->walls, grid_index(grid, *cell));
}

Status path_waypoints(const Grid *grid, CellList path, Arena *arena, Meter *meter,
                      CellList *waypoints)
{
    size_t room = path.count;
    Puller puller = {.grid = grid,
                     .path = path.cells,
                     .stack = arena_scratch_up_to(arena, &room, sizeof(Waypoint), 60)};
    if (!puller.stack || room == 0)
        return STATUS_OUT_OF_MEMORY;
    puller.stack[puller.count++] = (Waypoint){.is_pinned = true};
    for (uint32_t step = 1; step < path.count; step++) {
        if (!ends_run(grid, path, step))
            continue;
        if (puller.count == room)
            return STATUS_OUT_OF_MEMORY;
        add_run(&puller, step);
        TRY(meter_spend(meter, puller.work));
        puller.work = 0;
    }

    Cell *cells = ARENA_SCRATCH(arena, Cell, puller.count);
    if (!cells)
        return STATUS_OUT_OF_MEMORY;
    for (size_t i = 0; i < puller.count; i++)
        cells[i] = path.cells[puller.stack[i].step];
    *waypoints = (CellList){cells, puller.count};
    return STATUS_OK;
}

double waypoints_length(CellList waypoints)
{
    double length = 0;
    for (size_t i = 1; i < waypoints.count; i++) {
        int64_t rows = waypoints.cells[i].row - waypoints.cells[i - 1].row;
        int64_t cols = waypoints.cells[i].col - waypoints.cells[i - 1].col;
        length += sqrt((double)(rows * rows + cols * cols));
    }
    return length;
}
