// Makes a task's solution from the labels that a search settles, in order of cost: it knows which
// goal wins a tie, what belongs in a trade-off or a field, and when the search may stop.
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

    // The search must heed these, and they only fall.
    Wide last_cost;  // it is over at the first label that costs more
    uint64_t budget; // labels with more breaks are of no use

    CellTable goals;
    uint32_t first_goal, goal_span; // spares most cells a look at the table
    size_t goals_left;
    Arrived *arrived; // for each route of the solution
    size_t count;

    double *field;
    Solution *solution;
    size_t scratch_mark; // the field or the reached cells lie before this
    bool overflowed;
} Collector;

Status collector_open(Collector *collector, const Attempt *attempt, const Prices *prices);

// Completes the solution, with paths from the trail unless that is NULL. If it is a field or the
// reached cells, this drops the scratch taken since collector_open.
Status collector_close(Collector *collector, const Trail *trail);

// Whether the search is over, if it gives equal costs in order of breaks.
static inline bool collector_has_best(const Collector *collector)
{
    return collector->last_cost != WIDE_MAX && collector->count &&
           collector->kind != TASK_EACH_GOAL && collector->arrived[collector->count - 1].place == 0;
}

// For `collect`.
bool collect_at_goal(Collector *collector, Label label, uint32_t place);
bool bound_rules_out(const Collector *collector, Label label);

// Takes note of a settled label, and returns whether ways on from it can be of use.
static ALWAYS_INLINE bool collect(Collector *collector, Label label)
{
    if (collector->field) {
        double *known = &collector->field[label.cell];
        if (*known < 0) {
            *known = price_value(&collector->prices, label.cost);
            collector->solution->most_breaks = MAX(collector->solution->most_breaks, label.breaks);
        }
        return true;
    }
    if (collector->kind == TASK_REACH) {
        reached_add(&collector->solution->reached, label.cell);
        return true;
    }
    if (UNLIKELY(collector->bound) && bound_rules_out(collector, label))
        return false;
    if (LIKELY(label.cell - collector->first_goal > collector->goal_span))
        return true;
    uint32_t place = cell_table_slot(collector->goals, label.cell)->place;
    return place == NOT_LISTED || collect_at_goal(collector, label, place);
}
