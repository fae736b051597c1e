// Makes a task's solution from the labels that a search settles, in order of cost: it knows which
// goal wins a tie, what belongs in a trade-off or a field, and when the search may stop.
//
// For the cheapest route, each goal or a field, labels may also come a little out of order, so long
// as the search goes on until all that cost no more than `last_cost` have come.
#pragma once

#include "search/core/cell_table.h"
#include "search/core/estimate.h"
#include "search/core/paths.h"

// One way of reaching a cell.
typedef struct {
    Wide cost; // in price units, tolls included
    uint64_t breaks;
    uint32_t cell; // its grid_index
    uint32_t steps;
    uint32_t trail; // the search's own way back
} Label;

typedef struct {
    Label label;
    uint32_t place; // the goal's first in the list; NOT_LISTED until one is reached
} Arrived;

typedef struct {
    const Attempt *attempt;
    Prices prices;
    TaskKind kind;
    const Bound *bound;
    Estimate estimate;
    Trail trail;
    bool path;
    uint32_t cols;

    // The search must heed these, and they only fall.
    Wide last_cost;  // it is over at the first label that costs more
    uint64_t budget; // labels with more breaks are of no use

    CellTable goals;
    CellFilter minded;
    size_t goals_left;
    Wide dearest_goal;
    Arrived *arrived; // for each route of the solution
    size_t count;

    double *field;
    Solution *solution;
    size_t scratch_mark; // the field or the reached cells lie before this
    bool overflowed;
} Collector;

// Takes scratch for the task's goals, or for its field or reached cells.
Status collector_open(Collector *collector, const Attempt *attempt, const Prices *prices);

// Completes the solution, with paths if there is a trail. If it is a field or the
// reached cells, this drops the scratch taken since collector_open.
Status collector_close(Collector *collector);

// Whether the search is over, if it gives equal costs in order of breaks.
static inline bool collector_has_best(const Collector *collector)
{
    return collector->last_cost != WIDE_MAX && collector->count &&
           collector->kind != TASK_EACH_GOAL && collector->arrived[collector->count - 1].place == 0;
}

// For `collect`.
bool collect_at_goal(Collector *collector, Label label, uint32_t place);

// Whether the task's bound, which it must have, lets a label at that cell through.
static ALWAYS_INLINE bool bound_admits(Collector *collector, Cell cell, Label label)
{
    const Bound *bound = collector->bound;
    Wide total = label.cost;
    collector->solution->labels++;
    if (bound->onward) {
        double onward = bound->onward[label.cell];
        if (onward < 0)
            return false;
        total += bound->toll * label.breaks + price_units(&collector->prices, onward);
    } else {
        uint64_t estimate = estimate_from(&collector->estimate, cell);
        collector->solution->nearest = MIN(collector->solution->nearest, estimate);
        total += estimate;
    }
    if (total > bound->limit)
        collector->solution->least_excess = MIN(collector->solution->least_excess, total);
    return total <= bound->limit;
}

// False for most cells of a search for goals, whose labels need not be collected.
static inline bool collector_minds(const Collector *collector, uint32_t cell)
{
    return cell_filter_may_have(&collector->minded, cell);
}

// Whether a label may need collect_at, whatever its cell.
static inline bool collector_minds_all(const Collector *collector)
{
    return collector->path || collector->bound || !collector->arrived ||
           collector->budget < collector->attempt->task->max_breaks;
}

// Takes note of a settled label, and returns whether ways on from it can be of use.
static ALWAYS_INLINE bool collect(Collector *collector, Label label)
{
    if (collector->field) {
        double *known = &collector->field[label.cell];
        double cost = price_value(&collector->prices, label.cost);
        if (*known < 0 || cost < *known) {
            *known = cost;
            collector->solution->most_breaks = MAX(collector->solution->most_breaks, label.breaks);
        }
        return true;
    }
    if (collector->kind == TASK_REACH) {
        reached_add(&collector->solution->reached, label.cell);
        return true;
    }
    uint32_t place = cell_table_slot(collector->goals, label.cell)->place;
    return place == NOT_LISTED || collect_at_goal(collector, label, place);
}

// Does all that a settled label needs: tries the limits, extends its trail and, if a route may end
// with it, collects it. Sets `*goes_on` to whether ways on from it can be of
// use.
static ALWAYS_INLINE Status collect_at(Collector *collector, Cell cell, Label *label,
                                       StepKind came_by, bool may_end, bool *goes_on)
{
    label->cell = (uint32_t)cell.row * collector->cols + (uint32_t)cell.col;
    *goes_on = label->breaks <= collector->budget &&
               (!collector->bound || bound_admits(collector, cell, *label));
    if (*goes_on && collector->path && came_by != STEP_TURN)
        TRY(trail_extend(&collector->trail, &label->trail, label->cell, came_by == STEP_LINK));
    if (*goes_on && may_end && label->cost <= collector->last_cost &&
        collector_minds(collector, label->cell))
        *goes_on = collect(collector, *label);
    return STATUS_OK;
}
