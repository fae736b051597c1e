#include "questions/batch.h"

#include "base/hash.h"
#include "path/straighten.h"
#include "questions/questions.h"
#include "questions/sharing.h"

// A query with more goals is asked alone: a shared search must reach each, and not just the
// nearest.
enum { MOST_GOALS = 16 };

typedef enum { BY_START, BY_GOALS, GROUPINGS } Grouping;

typedef struct Trip Trip;

// The trips that could share a search.
typedef struct {
    Trip *last;
    size_t waiting;      // for a route
    uint64_t least_work; // of lone searches for all of them
    Tally tally;
} Group;

// A query that was announced.
struct Trip {
    Cell start;
    CellList goals;
    uint64_t max_breaks;
    uint8_t manner; // its facing, and whether it wants the path
    bool is_waiting;
    bool is_known; // `route` is its answer
    Route route;
    Group *groups[GROUPINGS]; // NULL if it asks what a shared search does not find
    Trip *next[GROUPINGS];
};

struct Batch {
    Trip *trips;
    size_t count;
    uint64_t trifling_work;
    Group **groups[GROUPINGS]; // hash tables, of twice `count` slots
    size_t path_bytes;
    unsigned fruitless; // looks at what a failed search could reach
};

Batch *batch_open(Arena *arena, size_t count, uint64_t trifling_work)
{
    Batch *batch = ARENA_KEEP(arena, Batch, 1);
    Trip *trips = ARENA_KEEP(arena, Trip, count);
    Group **slots = ARENA_KEEP(arena, Group *, 4 * count);
    if (!batch || !trips || !slots)
        return NULL;
    memset(trips, 0, count * sizeof *trips);
    memset((void *)slots, 0, 4 * count * sizeof(Group *));
    *batch = (Batch){trips, count, trifling_work, .groups = {slots, slots + 2 * count}};
    return batch;
}

static Bytes shared_end(const Trip *trip, Grouping by)
{
    CellList end = by == BY_START ? (CellList){&trip->start, 1} : trip->goals;
    return (Bytes){(const char *)end.cells, end.count * sizeof(Cell)};
}

static bool belong_together(const Trip *a, const Trip *b, Grouping by)
{
    Bytes one = shared_end(a, by), other = shared_end(b, by);
    return a->max_breaks == b->max_breaks && a->manner == b->manner && one.length == other.length &&
           memcmp(one.data, other.data, one.length) == 0;
}

static Status join_group(Batch *batch, Arena *arena, Trip *trip, Grouping by)
{
    Group **slots = batch->groups[by];
    size_t at =
        hash_bytes(HASH_START + trip->max_breaks, shared_end(trip, by)) % (2 * batch->count);
    while (slots[at] && !belong_together(slots[at]->last, trip, by))
        at = (at + 1) % (2 * batch->count);
    if (slots[at])
        slots[at]->last->next[by] = trip;
    else if ((slots[at] = ARENA_KEEP(arena, Group, 1)))
        *slots[at] = (Group){0};
    else
        return STATUS_OUT_OF_MEMORY;
    Group *group = trip->groups[by] = slots[at];
    group->last = trip;
    group->waiting++;
    group->least_work += least_lone_work(trip->start, trip->goals.cells[0]);
    return STATUS_OK;
}

Status batch_add(Batch *batch, Arena *arena, size_t index, const Query *query)
{
    size_t count = query->goals.count;
    if (count == 0 || count > MOST_GOALS)
        return STATUS_OK;
    Cell *goals = ARENA_KEEP(arena, Cell, count);
    if (!goals)
        return STATUS_OUT_OF_MEMORY;
    Trip *trip = &batch->trips[index];
    *trip =
        (Trip){.start = query->sources.cells[0],
               .goals = {memcpy(goals, query->goals.cells, count * sizeof *goals), count},
               .max_breaks = query->max_breaks,
               .manner = (uint8_t)(2 * (query->has_facing ? query->facing + 1 : 0) + query->path),
               .is_waiting = true};
    if (query->tradeoff || (query->objective == MINIMIZE_BREAKS && query->max_breaks))
        return STATUS_OK;
    TRY(join_group(batch, arena, trip, BY_START));
    return join_group(batch, arena, trip, BY_GOALS);
}

static void stop_waiting(Trip *trip, bool is_known)
{
    for (Grouping by = 0; trip->is_waiting && trip->groups[0] && by < GROUPINGS; by++)
        trip->groups[by]->waiting--;
    trip->is_waiting = false;
    trip->is_known = is_known;
}

static Trip *next_waiting(Trip *trip, Grouping by)
{
    do
        trip = trip->next[by];
    while (trip && !trip->is_waiting);
    return trip;
}

// Moves a path from scratch to beneath the searcher's mark, where later searches leave it alone.
static Status keep_path(Batch *batch, Searcher *searcher, Route *route)
{
    Arena *arena = searcher->arena;
    size_t cell_bytes = (route->steps + (size_t)1) * sizeof(Cell);
    size_t size = cell_bytes + (route->by_link ? route->steps : 0);
    char *copy = batch->path_bytes + size <= arena->size / 4 ? arena_keep(arena, size, 1) : NULL;
    if (!copy)
        return STATUS_OUT_OF_MEMORY;
    batch->path_bytes += size;
    searcher->arena_mark = arena->kept;
    route->cells = memcpy(copy, route->cells, cell_bytes);
    if (route->by_link)
        route->by_link = memcpy(copy + cell_bytes, route->by_link, route->steps);
    return STATUS_OK;
}

// Routes come in the order of the trip's goals, so the first listed wins a tie.
static Status offer_route(Batch *batch, Searcher *searcher, Trip *trip, Route route)
{
    const Route *best = &trip->route;
    bool is_better =
        route.cost != best->cost ? route.cost < best->cost : route.breaks < best->breaks;
    if (!route.found || (best->found && !is_better))
        return STATUS_OK;
    if (route.cells)
        TRY(keep_path(batch, searcher, &route));
    trip->route = route;
    return STATUS_OK;
}

// The ends that a trip does not share with its group.
static CellList own_ends(const Trip *trip, Grouping by)
{
    return by == BY_START ? trip->goals : (CellList){&trip->start, 1};
}

static Status list_ends(Arena *arena, Trip *first, Grouping by, CellList *ends)
{
    size_t count = 0;
    for (Trip *trip = first; trip; trip = next_waiting(trip, by))
        count += own_ends(trip, by).count;
    Cell *cells = ARENA_SCRATCH(arena, Cell, count);
    if (!cells)
        return STATUS_OUT_OF_MEMORY;
    *ends = (CellList){cells, count};
    for (Trip *trip = first; trip; trip = next_waiting(trip, by)) {
        CellList own = own_ends(trip, by);
        memcpy(cells, own.cells, own.count * sizeof *cells);
        cells += own.count;
        trip->route = (Route){0};
    }
    return STATUS_OK;
}

// Finds the routes of `first` and of all that wait after it in its group.
static Status search_group(Batch *batch, Searcher *searcher, Trip *first, Grouping by,
                           const Query *query, uint64_t allowance)
{
    Fan fan = {.like = query, .backward = by == BY_GOALS};
    CellList hubs = fan.backward ? query->goals : query->sources;
    arena_drop_scratch(searcher->arena, 0);
    TRY(list_ends(searcher->arena, first, by, &fan.ends));
    for (size_t hub = 0, mark = searcher->arena->scratch; hub < hubs.count; hub++) {
        const Route *routes;
        fan.hub = hubs.cells[hub];
        arena_drop_scratch(searcher->arena, mark);
        TRY(search_fan(searcher, &first->groups[by]->tally, fan, allowance, &routes));
        for (Trip *trip = first; trip; trip = next_waiting(trip, by))
            for (size_t i = 0; i < own_ends(trip, by).count; i++)
                TRY(offer_route(batch, searcher, trip, *routes++));
    }
    for (Trip *trip = first; trip; trip = next_waiting(trip, by))
        stop_waiting(trip, true);
    return STATUS_OK;
}

// Leaves the trip waiting unless a shared search is the quicker way, and succeeds.
static Status try_sharing(Batch *batch, Searcher *searcher, Trip *trip, const Query *query,
                          Tally **tally)
{
    size_t saved[GROUPINGS] = {trip->groups[BY_START]->waiting,
                               trip->groups[BY_GOALS]->waiting / trip->goals.count};
    Grouping by = saved[BY_GOALS] > saved[BY_START] ? BY_GOALS : BY_START;
    Group *group = trip->groups[by];
    *tally = &group->tally;
    uint64_t least = group->least_work / (by == BY_GOALS ? trip->goals.count : 1);
    uint64_t allowance = sharing_allowance(searcher, *tally, saved[by], least);
    if (!allowance || lone_work_expected(*tally, saved[by], least) < batch->trifling_work)
        return STATUS_OK;
    Status status = search_group(batch, searcher, trip, by, query, allowance);
    status = give_up_if_too_large(searcher, *tally, status);
    return status == STATUS_GAVE_UP ? STATUS_OK : status;
}

static bool reaches_any(const Searcher *searcher, const Solution *reach, CellList cells)
{
    for (size_t i = 0; i < cells.count; i++)
        if (plane_has(reach->reached.plane, grid_index(searcher->grid, cells.cells[i])))
            return true;
    return false;
}

// From a cell that the failed query reaches with no break, its budget reaches nothing new.
static Status rule_out_others(Batch *batch, Searcher *searcher, size_t index, const Query *failed)
{
    Solution unbroken, broken;
    Task task = {.kind = TASK_REACH, .sources = failed->sources};
    TRY(plan_solve(searcher, &task, &unbroken));
    broken = unbroken;
    task.max_breaks = failed->max_breaks;
    if (task.max_breaks)
        TRY(plan_solve(searcher, &task, &broken));
    bool any = false;
    for (Trip *trip = batch->trips + index; trip < batch->trips + batch->count; trip++) {
        if (trip->is_waiting && trip->max_breaks <= failed->max_breaks &&
            reaches_any(searcher, &unbroken, (CellList){&trip->start, 1}) &&
            !reaches_any(searcher, &broken, trip->goals)) {
            trip->route = (Route){0};
            stop_waiting(trip, any = true);
        }
    }
    batch->fruitless += !any;
    return meter_spend(searcher->meter, batch->count - index);
}

// Worth it after a search that covered much of the grid, unless it has twice been no use.
static Status learn_from_failure(Batch *batch, Searcher *searcher, size_t index, const Query *query,
                                 uint64_t work)
{
    size_t left = batch->count - index - 1, mark = searcher->arena->scratch;
    if (left < 3 || work < left + grid_cells(searcher->grid) / 16 || batch->fruitless >= 2)
        return STATUS_OK;
    Status status = rule_out_others(batch, searcher, index, query);
    arena_drop_scratch(searcher->arena, mark);
    batch->fruitless += status == STATUS_OUT_OF_MEMORY;
    return status == STATUS_OUT_OF_MEMORY ? STATUS_OK : status;
}

static Status answer_known(Searcher *searcher, Route route, const Query *query, Result *result)
{
    arena_drop_scratch(searcher->arena, 0);
    *result = (Result){.route = route};
    if (route.found)
        return route.cells ? path_straighten(searcher, &result->route) : STATUS_OK;
    return query->closest ? ask_closest(searcher, query, &result->closest) : STATUS_OK;
}

Status batch_ask(Batch *batch, Searcher *searcher, size_t index, const Query *query, Result *result)
{
    Trip *trip = &batch->trips[index];
    Tally *tally = &(Tally){0};
    if (trip->is_waiting && trip->groups[0])
        TRY(try_sharing(batch, searcher, trip, query, &tally));
    if (trip->is_known) {
        Status status = answer_known(searcher, trip->route, query, result);
        if (status != STATUS_OUT_OF_MEMORY) // which ask_query may get round
            return status;
    }
    stop_waiting(trip, false);
    uint64_t began = searcher->meter->work;
    TRY(ask_alone(searcher, tally, query, result));
    return result->route.found
               ? STATUS_OK
               : learn_from_failure(batch, searcher, index, query, searcher->meter->work - began);
}
