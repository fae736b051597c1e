#include "search/core/collector.h"

static Status open_field(Collector *collector, const Searcher *searcher, double max_cost)
{
    size_t cells = grid_cells(searcher->grid);
    TRY(meter_spend(searcher->meter, cells / 4));
    double *costs = ARENA_SCRATCH(searcher->arena, double, cells);
    if (!costs)
        return STATUS_OUT_OF_MEMORY;
    for (size_t i = 0; i < cells; i++)
        costs[i] = -1;
    collector->field = costs;
    collector->solution->field = (Field){.costs = costs, .stride = (size_t)searcher->grid->cols};

    // A cost that equals the limit is within it, however the two were rounded to doubles.
    double units = max_cost * (1 + 1e-14) * collector->prices.units_in_one;
    if (units < 0x1p127)
        collector->last_cost = (Wide)units;
    return STATUS_OK;
}

static Status open_goals(Collector *collector, const Searcher *searcher, CellList goals)
{
    size_t slot_count = cell_table_slots(goals.count);
    TRY(meter_spend(searcher->meter, 4 * goals.count));
    CellSlot *slots = ARENA_SCRATCH(searcher->arena, CellSlot, slot_count);
    collector->arrived = ARENA_SCRATCH(searcher->arena, Arrived, collector->solution->capacity);
    if (!slots || !collector->arrived)
        return STATUS_OUT_OF_MEMORY;
    collector->goals = cell_table_empty(slots, slot_count);
    for (uint32_t place = 0; place < goals.count; place++) {
        uint32_t cell = (uint32_t)grid_index(searcher->grid, goals.cells[place]);
        CellSlot *slot = cell_table_slot(collector->goals, cell);
        if (slot->place == NOT_LISTED) {
            *slot = (CellSlot){cell, place};
            collector->goals_left++;
        }
        cell_filter_add(&collector->minded, cell);
    }
    for (; collector->kind == TASK_EACH_GOAL && collector->count < goals.count; collector->count++)
        collector->arrived[collector->count].place = NOT_LISTED;
    return STATUS_OK;
}

Status collector_open(Collector *collector, const Attempt *attempt, const Prices *prices)
{
    const Task *task = attempt->task;
    *collector = (Collector){
        .attempt = attempt,
        .prices = *prices,
        .kind = task->kind,
        .bound = task->bound,
        .trail = {.arena = attempt->searcher->arena},
        .path = task->path,
        .cols = (uint32_t)attempt->searcher->grid->cols,
        .last_cost = WIDE_MAX,
        .budget = task->max_breaks,
        .solution = attempt->solution,
    };
    TRY(estimate_open(&collector->estimate, attempt->searcher, prices, task));
    if (task->kind == TASK_FIELD)
        TRY(open_field(collector, attempt->searcher, task->max_cost));
    else if (task->kind == TASK_REACH)
        TRY(reached_open(&attempt->solution->reached, attempt->searcher));
    else
        TRY(open_goals(collector, attempt->searcher, task->goals));
    if (!collector->arrived)
        memset(&collector->minded, 0xff, sizeof collector->minded);
    collector->scratch_mark = attempt->searcher->arena->scratch;
    return STATUS_OK;
}

// By cost, then by breaks, and then the first listed goal wins.
static bool beats(Arrived arrival, const Arrived *rival)
{
    if (arrival.label.cost != rival->label.cost)
        return arrival.label.cost < rival->label.cost;
    return arrival.label.breaks != rival->label.breaks ? arrival.label.breaks < rival->label.breaks
                                                       : arrival.place < rival->place;
}

static void note_each(Collector *collector, Arrived arrival)
{
    Arrived *known = &collector->arrived[arrival.place];
    bool is_first = known->place == NOT_LISTED;
    if (is_first || beats(arrival, known))
        *known = arrival;
    collector->dearest_goal = MAX(collector->dearest_goal, arrival.label.cost);
    if (is_first && --collector->goals_left == 0)
        collector->last_cost = collector->dearest_goal;
}

static void note_best(Collector *collector, Arrived arrival)
{
    size_t count = collector->count;
    if (count && beats(arrival, &collector->arrived[count - 1]))
        collector->arrived[count - 1] = arrival;
    else if (count && arrival.label.breaks >= collector->arrived[count - 1].label.breaks)
        return;
    else if (count < collector->solution->capacity)
        collector->arrived[collector->count++] = arrival;
    else
        collector->overflowed = true;
    if (collector->kind != TASK_CHEAPEST)
        collector->budget = arrival.label.breaks;
    if (collector->kind != TASK_TRADEOFF ||
        arrival.label.breaks == collector->attempt->task->fewest_possible)
        collector->last_cost = arrival.label.cost;
}

bool collect_at_goal(Collector *collector, Label label, uint32_t place)
{
    bool each = collector->kind == TASK_EACH_GOAL;
    (each ? note_each : note_best)(collector, (Arrived){label, place});
    return each;
}

Status collector_close(Collector *collector)
{
    const Task *task = collector->attempt->task;
    const Grid *grid = collector->attempt->searcher->grid;
    Solution *solution = collector->solution;
    for (size_t i = 0; i < collector->count; i++) {
        size_t first = i; // only the first of a repeated goal was noted
        if (task->kind == TASK_EACH_GOAL) {
            uint32_t cell = (uint32_t)grid_index(grid, task->goals.cells[i]);
            first = cell_table_slot(collector->goals, cell)->place;
        }
        const Arrived *arrived = &collector->arrived[first];
        if (first < i || arrived->place == NOT_LISTED) {
            TRY(solution_add(solution, first < i ? solution->routes[first] : (Route){0}));
            continue;
        }
        Label label = arrived->label;
        Cell end = task->backward ? task->sources.cells[0] : task->goals.cells[arrived->place];
        Route route = route_to(end, label.steps, label.breaks);
        route.cost = price_value(&collector->prices, label.cost - task->toll * label.breaks);
        if (collector->trail.end)
            TRY(path_from_trail(collector->attempt, &collector->trail, label.trail, &route));
        TRY(solution_add(solution, route));
    }
    if (!collector->count)
        arena_drop_scratch(collector->attempt->searcher->arena, collector->scratch_mark);
    return collector->overflowed ? STATUS_OUT_OF_MEMORY : STATUS_OK;
}
