// From each corner, tries to replace the next three runs with two, and then ever more of them.
#include "path/straighten.h"

#include "path/turns.h"
#include "search/core/moves.h"
#include "search/needs.h"

typedef struct {
    Moves moves; // that break no wall
    Meter *meter;
    Cell *cells;
    Hex hex;
    bool has_costs;
    bool is_plain; // a straight move needs only an open cell to enter
} Straightener;

// Straight on in one direction, in axial coordinates.
typedef struct {
    Cell way;
    uint32_t steps;
} Run;

static inline Cell axial_at(const Straightener *s, uint32_t step)
{
    return hex_to_axial(s->hex, s->cells[step]);
}

static inline Cell way_at(const Straightener *s, uint32_t step)
{
    Cell from = axial_at(s, step), to = axial_at(s, step + 1);
    return (Cell){to.row - from.row, to.col - from.col};
}

// The end of the run that begins at a step, going no further than `last`.
static uint32_t end_of_run(const Straightener *s, uint32_t step, uint32_t last)
{
    if (step == last)
        return step;
    for (Cell way = way_at(s, step); ++step < last && cell_equal(way_at(s, step), way);)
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

static inline Cell cell_along(const Straightener *s, Cell cell, Cell way)
{
    Cell axial = hex_to_axial(s->hex, cell);
    return hex_from_axial(s->hex, (Cell){axial.row + way.row, axial.col + way.col});
}

// Follows a run from `*cell` and adds up its cost. Returns false if it is not open.
static bool try_run(const Straightener *s, Run run, Cell *cell, Wide *cost)
{
    if (s->is_plain && !(run.way.row && run.way.col)) {
        const Grid *grid = &s->moves.grid;
        size_t index = grid_index(grid, *cell), change = grid_index(grid, run.way);
        for (uint32_t i = 0; i < run.steps; i++) {
            index += change;
            if (plane_has(grid->walls, index) || (grid->solids && plane_has(grid->solids, index)))
                return false;
        }
        cell->row += run.way.row * (int32_t)run.steps;
        cell->col += run.way.col * (int32_t)run.steps;
        return true;
    }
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
    cell = s->cells[from];
    for (uint32_t i = from; i < to; i++)
        s->cells[i + 1] = cell =
            cell_along(s, cell, i - from < first.steps ? first.way : second.way);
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

// Between two links, which stay where they are.
static Status straighten_stretch(const Straightener *s, uint32_t from, uint32_t last)
{
    uint32_t corner = end_of_run(s, from, last), done = end_of_run(s, corner, last);
    for (uint32_t more = 1; done < last;) {
        uint32_t next = end_of_run(s, done, last), to = next;
        for (uint32_t i = 1; i < more; i++)
            to = end_of_run(s, to, last);
        TRY(meter_spend(s->meter, to - from));
        if (replace(s, from, to)) {
            corner = end_of_run(s, from, to);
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
    Straightener s = {.meter = searcher->meter,
                      .cells = (Cell *)route->cells,
                      .hex = searcher->movement.hex,
                      .has_costs = searcher->grid->ground_of};
    s.is_plain = !s.has_costs && !(needs & ~(Features)(CHEAPEST | DIAGONALS | LINKS));
    TRY(moves_open(&s.moves, searcher, &task));
    for (uint32_t from = 0, last; from < route->steps; from = last + 1) {
        for (last = route->by_link ? from : route->steps;
             last < route->steps && !path_takes_link(route, last);)
            last++;
        TRY(straighten_stretch(&s, from, last));
    }
    return STATUS_OK;
}
