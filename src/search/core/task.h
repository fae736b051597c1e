// What a solver is asked, and what it gives back. Questions are made of these tasks.
#pragma once

#include "search/core/reached.h"
#include "search/core/searcher.h"
#include "search/core/wide.h"

typedef enum {
    TASK_CHEAPEST,      // the route of least cost, then fewest breaks, then first listed goal
    TASK_FEWEST_BREAKS, // the route of fewest breaks, then least cost, then first listed goal
    TASK_TRADEOFF,      // the cheapest route, then the cheapest with fewer breaks, and so on
    TASK_EACH_GOAL,     // the cheapest route to every goal, in the order of the list
    TASK_FIELD,         // the least cost of every cell
    TASK_REACH,         // the cells that the budget reaches
    TASK_KINDS,
} TaskKind;

typedef enum { STEP_MOVE, STEP_TURN, STEP_LINK } StepKind;

// Rules out a way to a cell if its cost, a toll for each of its breaks and a lower bound on the
// rest add up to more than a limit. See solvers/band.c.
typedef struct {
    const double *onward; // by grid_index, negative for no way; NULL for the distance to the goals
    Wide toll, limit;     // in price units
} Bound;

typedef struct {
    TaskKind kind;
    CellList sources; // where the search begins; only a field or a backward search has several
    CellList goals;
    uint64_t max_breaks;
    bool path;       // not in a trade-off
    double max_cost; // of a field's cells

    // Follows moves against their direction, so that routes lead from the goals to a source. The
    // sources may then be walls or solid, the goals must be open, and the facing is that at the
    // goals. Under a limited budget, a field then means nothing at walls.
    bool backward;
    bool has_facing;
    Move facing;

    uint64_t fewest_possible; // breaks, if known: a trade-off can end there
    Wide toll;                // in price units, added for each break; needs an unlimited budget
    const Bound *bound;       // or NULL
} Task;

// It lives in the arena's scratch.
typedef struct {
    Route *routes; // all found, except that each goal of TASK_EACH_GOAL has one, found or not
    size_t count;
    size_t capacity;
    Field field;
    Reached reached;
    uint64_t most_breaks; // of any route, or of the best way to any cell of the field
    uint64_t labels;      // settled under a bound
    uint64_t nearest;     // the least distance to the goals that the bound saw, or UINT64_MAX
    Wide least_excess;    // the least that the bound ruled out, or WIDE_MAX
} Solution;

// When a solver should give up, in its own steps: floods, passes or labels. Zeroed, it never does.
typedef struct {
    uint64_t limit;
    uint32_t patience; // after this many steps, it must keep up a rate
    uint32_t rate;     // the solver says of what
} Effort;

// One solver's turn at a task. A solver that returns STATUS_GAVE_UP need not tidy up.
typedef struct Attempt {
    Searcher *searcher;
    const Task *task;
    Effort effort;
    Solution *solution;
    size_t scratch_mark; // all scratch beyond this is the solver's
    bool from_goal;      // an earlier turn made better progress from that end

    // Gives another task to the solvers after this one. If there is a limit on its labels, the
    // first to give up after settling any is the last.
    Status (*delegate)(const struct Attempt *attempt, const Task *task, uint64_t limit,
                       Solution *solution);
    size_t row;
} Attempt;

// Whether more labels have been settled under a bound than the effort allows.
static inline bool attempt_is_over_limit(const Attempt *attempt)
{
    return attempt->effort.limit && attempt->solution->labels > attempt->effort.limit;
}

// Whether labels go in order of breaks, and then of cost.
static inline bool task_puts_breaks_first(const Task *task)
{
    return task->kind == TASK_FEWEST_BREAKS || task->kind == TASK_REACH;
}

// Otherwise a dearer way to a cell is of use if it has fewer breaks.
static inline bool task_needs_one_label(const Task *task)
{
    return task_puts_breaks_first(task) || task->max_breaks == 0 ||
           (task->max_breaks == BREAKS_UNLIMITED && task->kind != TASK_TRADEOFF);
}

// A route on plain ground.
static inline Route route_to(Cell end, uint32_t steps, uint64_t breaks)
{
    return (Route){.found = true, .end = end, .steps = steps, .breaks = breaks, .cost = steps};
}

// The first route, or one that is not found.
static inline Route solution_route(const Solution *solution)
{
    return solution->count ? solution->routes[0] : (Route){0};
}

static inline Status solution_add(Solution *solution, Route route)
{
    if (solution->count == solution->capacity)
        return STATUS_OUT_OF_MEMORY;
    solution->routes[solution->count++] = route;
    solution->most_breaks = MAX(solution->most_breaks, route.breaks);
    return STATUS_OK;
}

// Whether a task for one route, or for a trade-off, can have no use for another.
static inline bool solution_is_complete(const Solution *solution, const Task *task)
{
    return solution->count &&
           (task->kind != TASK_TRADEOFF ||
            solution->routes[solution->count - 1].breaks == task->fewest_possible);
}
