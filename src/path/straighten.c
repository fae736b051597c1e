// From each corner, tries to replace the next three runs with two, and then ever more of them.
#include "path/straighten.h"

#include <stdlib.h>

#include "path/turns.h"
#include "search/core/moves.h"
#include "search/needs.h"

// All below is inlined twice, so that `is_plain` is a constant.
typedef struct {
    const Moves *moves; // that break no wall
    Meter *meter;
    Cell *cells;
    Hex hex;
    bool is_plain; // square cells of one cost, where only walls and solid cells are in the way
} Straightener;

// Straight on in one direction, in axial coordinates.
typedef struct {
    Cell way;
    uint32_t steps;
} Run;

static ALWAYS_INLINE Cell way_between(Straightener s, uint32_t from, uint32_t to)
{
    Cell a = hex_to_axial(s.hex, s.cells[from]), b = hex_to_axial(s.hex, s.cells[to]);
    return (Cell){b.row - a.row, b.col - a.col};
}

static ALWAYS_INLINE Cell cell_along(Straightener s, Cell cell, Cell way, uint32_t steps)
{
    Cell axial = hex_to_axial(s.hex, cell);
    return hex_from_axial(
        s.hex, (Cell){axial.row + way.row * (int32_t)steps, axial.col + way.col * (int32_t)steps});
}

// The end of the run that begins at a step, going no further than `last`.
static ALWAYS_INLINE uint32_t end_of_run(Straightener s, uint32_t step, uint32_t last)
{
    if (step == last)
        return step;
    Cell way = way_between(s, step, step + 1);
    while (++step < last && cell_equal(way_between(s, step, step + 1), way))
        continue;
    return step;
}

// Finds two runs that go that far in that many steps, if there are such.
static ALWAYS_INLINE bool plan_runs(Cell far, uint32_t steps, Run *a, Run *b)
{
    Cell way = {(far.row > 0) - (far.row < 0), (far.col > 0) - (far.col < 0)};
    uint32_t rows = (uint32_t)abs(far.row), cols = (uint32_t)abs(far.col);
    *a = (Run){{way.row, 0}, rows};
    *b = (Run){{0, way.col}, cols};
    if (rows + cols == steps)
        return true;
    *a = rows > cols ? (Run){a->way, rows - cols} : (Run){way, rows};
    *b = rows > cols ? (Run){way, cols} : (Run){b->way, cols - rows};
    return MAX(rows, cols) == steps;
}

// What follow_run finds on plain ground, several times as fast.
static ALWAYS_INLINE bool plain_run_is_open(const Moves *moves, Cell cell, Run run)
{
    enum { ACROSS = 1 << MOVE_LEFT | 1 << MOVE_RIGHT, UPRIGHT = 1 << MOVE_UP | 1 << MOVE_DOWN };
    const Grid *grid = &moves->grid;
    size_t index = grid_index(grid, cell), change = grid_index(grid, run.way);
    size_t across = (size_t)run.way.col;
    for (uint32_t i = 1; i <= run.steps; i++)
        if (!grid_is_open_at(grid, index + i * change))
            return false;
    for (; run.way.row && run.way.col && run.steps; run.steps--, index += change) {
        unsigned sides = (grid_is_open_at(grid, index + across) ? ACROSS : 0) |
                         (grid_is_open_at(grid, index + change - across) ? UPRIGHT : 0);
        if (!(moves->by_open_sides[sides] >> MOVE_DOWN_RIGHT & 1))
            return false;
    }
    return true;
}

static Step step_between(const Moves *moves, Cell from, Cell to)
{
    return step_along(moves, node_at(moves, from), move_between(from, to));
}

// Adds up the run's cost. Returns false if it is not open.
static bool follow_run(Straightener s, Cell cell, Run run, Wide *cost)
{
    for (Cell next; run.steps; run.steps--, cell = next) {
        next = cell_along(s, cell, run.way, 1);
        if (!(edges_from(s.moves, node_at(s.moves, cell)) >> move_between(cell, next) & 1))
            return false;
        Step step = step_between(s.moves, cell, next);
        if (step.breaks)
            return false;
        *cost += step.cost;
    }
    return true;
}

// The stretch is a best path, so one that breaks nothing and costs no more is just as good.
static ALWAYS_INLINE bool is_as_good(Straightener s, uint32_t from, Run first, Run second)
{
    Cell start = s.cells[from], corner = cell_along(s, start, first.way, first.steps);
    if (s.is_plain)
        return plain_run_is_open(s.moves, start, first) &&
               plain_run_is_open(s.moves, corner, second);
    Wide cost = 0;
    if (!follow_run(s, start, first, &cost) || !follow_run(s, corner, second, &cost))
        return false;
    if (!s.moves->grid.ground_of)
        return true;
    for (uint32_t i = from; i < from + first.steps + second.steps; i++)
        cost -= step_between(s.moves, s.cells[i], s.cells[i + 1]).cost;
    return cost == 0;
}

// Returns the step at which it ends.
static ALWAYS_INLINE uint32_t write_run(Straightener s, uint32_t from, Run run)
{
    for (Cell cell = s.cells[from]; run.steps; run.steps--)
        s.cells[++from] = cell = cell_along(s, cell, run.way, 1);
    return from;
}

// Returns the end of the first new run, or 0 if the stretch stays.
static ALWAYS_INLINE uint32_t replace(Straightener s, uint32_t from, uint32_t corner, uint32_t to)
{
    Run a, b;
    if (!plan_runs(way_between(s, from, to), to - from, &a, &b))
        return 0;
    // Setting out as before may go on with the run that leads here.
    Cell way = way_between(s, from, from + 1);
    bool b_first = cell_equal(way, b.way);
    for (int tries = 0; tries < 2; tries++, b_first = !b_first) {
        Run first = b_first ? b : a, second = b_first ? a : b;
        uint32_t kept = cell_equal(first.way, way) ? MIN(first.steps, corner - from) : 0;
        first.steps -= kept;
        if (!is_as_good(s, from + kept, first, second))
            continue;
        corner = write_run(s, from + kept, first);
        write_run(s, corner, second);
        return corner > from ? corner : to;
    }
    return 0;
}

// Between two links, which stay where they are.
static ALWAYS_INLINE Status straighten_stretch(Straightener s, uint32_t from, uint32_t last)
{
    uint32_t corner = end_of_run(s, from, last), done = end_of_run(s, corner, last);
    for (uint32_t more = 1; done < last;) {
        uint32_t next = end_of_run(s, done, last), to = next;
        for (uint32_t i = 1; i < more; i++)
            to = end_of_run(s, to, last);
        TRY(meter_spend(s.meter, to - from));
        uint32_t new_corner = replace(s, from, corner, to);
        if (new_corner) {
            corner = new_corner;
            done = corner == to ? end_of_run(s, to, last) : to;
            more *= 2;
        } else {
            from = corner;
            corner = done;
            done = next;
            more = 1;
        }
    }
    return STATUS_OK;
}

Status path_straighten(Searcher *searcher, Route *route)
{
    Task task = {.kind = TASK_CHEAPEST, .max_breaks = 0};
    Features needs;
    TRY(task_simplify(searcher, &task, &needs));
    if (needs & TURN_COST)
        return STATUS_OK;
    Moves moves;
    TRY(moves_open(&moves, searcher, &task));
    Straightener any = {&moves, searcher->meter, (Cell *)route->cells, searcher->movement.hex,
                        false};
    Straightener plain = {&moves, any.meter, any.cells, HEX_NONE, true};
    bool is_plain = !moves.grid.ground_of && !(needs & ~(Features)(CHEAPEST | DIAGONALS | LINKS));
    for (uint32_t from = 0, last; from < route->steps; from = last + 1) {
        for (last = route->by_link ? from : route->steps;
             last < route->steps && !path_takes_link(route, last);)
            last++;
        TRY(is_plain ? straighten_stretch(plain, from, last) : straighten_stretch(any, from, last));
    }
    return STATUS_OK;
}
