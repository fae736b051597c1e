#include "questions/matrix.h"

#include "questions/sharing.h"

// A row of the matrix, or a column if the fan is backward.
typedef struct {
    Fan fan;
    double *costs;
    size_t stride;
} Line;

static void take_route(Line *line, Route route)
{
    *line->costs = route.found ? route.cost : -1;
    line->fan.ends.cells++;
    if (--line->fan.ends.count)
        line->costs += line->stride;
}

static Status fill_one(Searcher *searcher, Tally *tally, Line *line)
{
    const Fan *fan = &line->fan;
    Query query = *fan->like;
    query.sources = (CellList){fan->backward ? fan->ends.cells : &fan->hub, 1};
    query.goals = (CellList){fan->backward ? &fan->hub : fan->ends.cells, 1};
    Result result;
    TRY(ask_alone(searcher, tally, &query, &result));
    take_route(line, result.route);
    return STATUS_OK;
}

static Status fill_rest(Searcher *searcher, Tally *tally, Line *line, uint64_t allowance)
{
    const Route *routes;
    arena_drop_scratch(searcher->arena, 0);
    TRY(search_fan(searcher, tally, line->fan, allowance, &routes));
    while (line->fan.ends.count)
        take_route(line, *routes++);
    return STATUS_OK;
}

static Status fill_line(Searcher *searcher, Tally *tally, Line line)
{
    const CellList *ends = &line.fan.ends;
    uint64_t least = 0;
    for (size_t i = 0; i < ends->count; i++)
        least += least_lone_work(line.fan.hub, ends->cells[i]);
    TRY(meter_spend(searcher->meter, ends->count));
    while (ends->count) {
        uint64_t allowance = sharing_allowance(searcher, tally, ends->count, least);
        Status status = allowance ? fill_rest(searcher, tally, &line, allowance) : STATUS_GAVE_UP;
        TRY(status == STATUS_GAVE_UP ? fill_one(searcher, tally, &line) : status);
    }
    return STATUS_OK;
}

Status matrix_fill(Searcher *searcher, const Query *query, double *costs)
{
    Query like = {
        .max_breaks = query->max_breaks, .has_facing = query->has_facing, .facing = query->facing};
    size_t cols = query->goals.count;
    bool backward = cols < query->sources.count; // whichever way takes fewer searches
    CellList hubs = backward ? query->goals : query->sources;
    CellList ends = backward ? query->sources : query->goals;
    Tally tally = {0};
    for (size_t i = 0; i < hubs.count; i++) {
        Line line = {{&like, hubs.cells[i], ends, backward},
                     costs + (backward ? i : i * cols),
                     backward ? cols : 1};
        TRY(fill_line(searcher, &tally, line));
    }
    return STATUS_OK;
}
