// What each further break saves: every number of breaks that costs less than any smaller one.
#include "questions/questions.h"

static void reverse(Route *routes, size_t count)
{
    for (size_t i = 0; i < count / 2; i++) {
        Route route = routes[i];
        routes[i] = routes[count - 1 - i];
        routes[count - 1 - i] = route;
    }
}

Status ask_tradeoff(Searcher *searcher, const Query *query, Result *result)
{
    Task task = task_for(query, TASK_TRADEOFF);
    task.path = false;
    Solution solution;
    TRY(plan_solve(searcher, &task, &solution));
    if (!solution.count)
        return STATUS_OK;
    reverse(solution.routes, solution.count);
    result->tradeoff = solution.routes;
    result->tradeoff_count = solution.count;
    result->route = solution.routes[query->objective == MINIMIZE_BREAKS ? 0 : solution.count - 1];
    if (!query->path)
        return STATUS_OK;
    Query for_path = *query;
    for_path.objective = MINIMIZE_DISTANCE;
    for_path.max_breaks = result->route.breaks;
    return ask_route(searcher, &for_path, &result->route);
}
