// The best route to the nearest goal.
#include "path/straighten.h"
#include "questions/questions.h"

Status ask_route(Searcher *searcher, const Query *query, Route *route)
{
    bool by_breaks = query->objective == MINIMIZE_BREAKS;
    Task task = task_for(query, by_breaks ? TASK_FEWEST_BREAKS : TASK_CHEAPEST);
    Solution solution;
    TRY(plan_solve(searcher, &task, &solution));
    *route = solution_route(&solution);
    return route->cells && !query->unstraightened ? path_straighten(searcher, route) : STATUS_OK;
}
