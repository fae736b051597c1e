#include "questions/walls.h"

#include <math.h>

#include "questions/chokepoints.h"
#include "search/plan.h"

Status walls_find(Searcher *searcher, Cell start, Cell goal, size_t limit, Walls *walls)
{
    Task task = {.kind = TASK_CHEAPEST, .sources = {&start, 1}, .goals = {&goal, 1}, .path = true};
    Solution solution;
    TRY(plan_solve(searcher, &task, &solution));
    *walls = (Walls){.route = solution_route(&solution)};
    if (walls->route.found)
        TRY(chokepoints_find(searcher, &walls->route, &walls->chokepoints));
    return shortcuts_find(searcher, start, goal, walls->route.found ? walls->route.cost : INFINITY,
                          limit, &walls->shortcuts);
}
