// From each corner, tries to replace the next three runs with two, and then ever more of them.
#include "path/straighten.h"

#include "path/turns.h"
#include "search/core/moves.h"

typedef struct {
    Moves moves; // that break no wall
    Meter *meter;
    Route *route;
    Cell *cells;
    Hex hex;
    bool has_costs;
} Straightener;

// Straight on in one direction, in axial coordinates.
typedef struct {
    Cell way;
    uint32_t steps;
} Run;

static Cell axial_at(const Straightener *s, uint32_t step)
{
    return hex_to_axial(s->hex, s->cells[step]);
}

// The end of the run that begins at a step. A link is no run, and stays where it is.
static uint32_t end_of_run(const Straightener *s, uint32_t step)
{
    if (step == s->route->steps || path_takes_link(s->route, step))
        return step;
    while (!path_has_corner(s->route, s->hex, ++step))
        continue;
    return step;
}

// Finds the two runs that join the stretch's ends in as many steps as it has, if there are such.
static bool plan_runs(const Straightener *s, uint32_t from, uint32_t to, Run runs[2])
{
    Cell a = axial_at(s, from), b = axial_at(s, to);
    Cell way = {(b.row > a.row) - (b.row < a.row), (b.col > a.col) - (b.col < a.col)};
    uint32_t rows = (uint32_t)((b.row - a.row) * way.row),
             cols = (uint32_t)((b.col - a.col) * way.col);
    runs[0] = (Run){{way.row, 0}, rows};
    runs[1] = (Run){{0, way.col}, cols};
    if (rows + cols == to - from)
        return true;
    runs[cols < rows] = (Run){way, MIN(rows, cols)};
    runs[cols >= rows].steps -= MIN(rows, cols);
    return MAX(rows, cols) == to - from;
}

static Step step_between(const Straightener *s, Cell from, Cell to)
{
    return step_along(&s->moves, node_at(&s->moves, from), move_between(from, to));
}

static Cell cell_along(const Straightener *s, Cell cell, Cell way)
{
    Cell axial = hex_to_axial(s->hex, cell);
    return hex_from_axial(s->hex, (Cell){axial.row + way.row, axial.col + way.col});
}

// Follows a run from `*cell` and adds up its cost. Returns false if it is not open.
static bool try_run(const Straightener *s, Run run, Cell *cell, Wide *cost)
{
    for (uint32_t i = 0; i < run.steps; i++) {
        Cell next = cell_along(s, *cell, run.way);
        if (!(edges_from(&s->moves, node_at(&s->moves, *cell)) >> move_between(*cell, next) & 1))
            return false;
        Step step = step_between(s, *cell, next);
        if (step.breaks)
            return false;
        *cost += step.cost;
        *cell = next;
    }
    return true;
}

// The stretch is a best path, so one that breaks nothing and costs no more is just as good.
static bool try_runs(const Straightener *s, uint32_t from, uint32_t to, Run first, Run second)
{
    Cell cell = s->cells[from];
    Wide cost = 0, old_cost = 0;
    if (!try_run(s, first, &cell, &cost) || !try_run(s, second, &cell, &cost))
        return false;
    for (uint32_t i = from; s->has_costs && i < to; i++)
        old_cost += step_between(s, s->cells[i], s->cells[i + 1]).cost;
    if (s->has_costs && cost != old_cost)
        return false;
    for (uint32_t i = from; i < to; i++)
        s->cells[i + 1] = cell_along(s, s->cells[i], (i - from < first.steps ? first : second).way);
    return true;
}

static bool replace(const Straightener *s, uint32_t from, uint32_t to)
{
    Run runs[2];
    if (!plan_runs(s, from, to, runs))
        return false;
    // Setting out as before may go on with the run that leads here.
    bool first = cell_equal(cell_along(s, s->cells[from], runs[1].way), s->cells[from + 1]);
    return try_runs(s, from, to, runs[first], runs[!first]) ||
           try_runs(s, from, to, runs[!first], runs[first]);
}

static Status straighten_from(const Straightener *s, uint32_t from)
{
    uint32_t done = end_of_run(s, end_of_run(s, from));
    for (uint32_t more = 1;; more *= 2) {
        uint32_t to = done;
        for (uint32_t i = 0; i < more; i++)
            to = end_of_run(s, to);
        TRY(meter_spend(s->meter, 2 * (uint64_t)(to - from)));
        if (to == done || !replace(s, from, to))
            return STATUS_OK;
        done = to;
    }
}

Status path_straighten(Searcher *searcher, Route *route)
{
    if (searcher->movement.turn_cost)
        return STATUS_OK;
    Straightener s = {.meter = searcher->meter,
                      .route = route,
                      .cells = (Cell *)route->cells,
                      .hex = searcher->movement.hex,
                      .has_costs = searcher->grid->ground_of};
    TRY(moves_open(&s.moves, searcher, &(Task){.max_breaks = 0}));
    for (uint32_t from = 0; from < route->steps;) {
        TRY(straighten_from(&s, from));
        uint32_t next = end_of_run(&s, from);
        from = MAX(next, from + 1);
    }
    return STATUS_OK;
}
