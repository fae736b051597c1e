#include "questions/walls.h"

#include <math.h>

#include "questions/ask.h"
#include "questions/chokepoints.h"

Status walls_find(Searcher *searcher, Cell start, Cell goal, size_t limit, Walls *walls)
{
    Result result;
    TRY(ask_query(searcher, &(Query){.sources = {&start, 1}, .goals = {&goal, 1}, .path = true},
                  &result));
    *walls = (Walls){.route = result.route};
    CellList *chokepoints = &walls->chokepoints;
    if (result.route.found)
        TRY(chokepoints_find(searcher, &result.route, chokepoints));
    walls->route.cells = NULL;
    walls->route.by_link = NULL;
    if (chokepoints->count)
        chokepoints->cells = arena_drop_scratch_but(searcher->arena, 0, chokepoints->cells,
                                                    chokepoints->count * sizeof(Cell));
    else
        arena_drop_scratch(searcher->arena, 0);
    return shortcuts_find(searcher, start, goal, result.route.found ? result.route.cost : INFINITY,
                          limit, &walls->shortcuts);
}
