// The parts of a query, each written once over the plan. Their results lie in scratch.
#pragma once

#include "search/plan.h"

// From the query's sources to its goals, under its budget.
static inline Task task_for(const Query *query, TaskKind kind)
{
    return (Task){.kind = kind,
                  .sources = query->sources,
                  .goals = query->goals,
                  .max_breaks = query->max_breaks,
                  .path = query->path,
                  .max_cost = query->max_cost,
                  .has_facing = query->has_facing,
                  .facing = query->facing};
}

// The best route by the query's objective, with its path straightened.
Status ask_route(Searcher *searcher, const Query *query, Route *route);

// The best route to the reachable cell that is nearest to a goal.
Status ask_closest(Searcher *searcher, const Query *query, Route *route);

// The least cost of every cell, from the sources or, if there are none, to the goals.
Status ask_field(Searcher *searcher, const Query *query, Field *field);

// Sets the result's route too.
Status ask_tradeoff(Searcher *searcher, const Query *query, Result *result);
