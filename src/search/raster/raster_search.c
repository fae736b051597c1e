#include "search/raster/raster_search.h"

#include "search/raster/meeting.h"
#include "search/raster/trace.h"

enum {
    // For one scan's patches. Two scans still fit in a worker's default memory.
    MAX_MEMORY = 96 << 20,

    // A second scan pays only where there are many passes to share.
    HEAD_START = 8,

    // A soak costs as much as several cells of a wave. For the first passes that hardly matters,
    // since they leave out most of what a wave would visit. After those it must find several.
    PATIENCE = 128,
    LEAST_CELLS_PER_SOAK = 7,
};

_Static_assert(MAX_MEMORY / (2 * (sizeof(Slot) + sizeof(Patch) + sizeof(Cells))) <= UINT16_MAX,
               "a Slot numbers every row and column of patches");

typedef struct {
    uint64_t soaks, cells;
} Tally;

typedef struct {
    Searcher *searcher;
    const Query *query;
    Finds *finds;

    Scan scans[2];   // the second may never start
    Meeting meeting; // on the first route
    Tally tally;     // at the last census
    bool gave_up;
} Raster;

bool raster_suits(const Grid *grid, const Query *query)
{
    return query->max_breaks < MAX_LAYERS && patches_memory(grid, query) <= MAX_MEMORY;
}

static Status add_route(Raster *raster, Meeting at)
{
    if (!raster->finds->count)
        raster->meeting = at;
    return finds_add(raster->finds, route_to(raster->query->goals.cells[0], at.steps, at.breaks));
}

// A scan that gets there by itself meets the other at that one's source.
static Status arrive(Raster *raster, size_t side, uint32_t breaks)
{
    Scan *scan = &raster->scans[side];
    Meeting at = {.found = true, .breaks = breaks, .cell = scan->ends.target};
    at.labels[side] = (DetourLabel){scan->passes - 1, breaks};
    at.steps = steps_to(scan->ends, at.cell, scan->passes - 1);
    scan->layers = breaks; // a trade-off goes on with fewer
    return add_route(raster, at);
}

// Judges the latest half of the work, whenever that has doubled.
static bool yield_is_poor(Raster *raster)
{
    const Scan *scans = raster->scans;
    Tally before = raster->tally, now = {.soaks = scans[0].soaks + scans[1].soaks};
    if (scans[0].passes + scans[1].passes < PATIENCE || now.soaks < 2 * before.soaks)
        return false;
    now.cells = patches_census(&scans[0].patches) + patches_census(&scans[1].patches);
    raster->tally = now;
    return now.cells - before.cells < LEAST_CELLS_PER_SOAK * (now.soaks - before.soaks);
}

static Status advance(Raster *raster, size_t side)
{
    Scan *scan = &raster->scans[side];
    TRY(scan_pass(scan));
    uint32_t breaks = scan_breaks_at_target(scan);
    if (breaks < scan->layers)
        return arrive(raster, side, breaks);
    raster->gave_up = !scan_is_over(scan) && yield_is_poor(raster);
    return STATUS_OK;
}

static bool is_over(const Raster *raster)
{
    return raster->gave_up || finds_complete(raster->finds, raster->query) ||
           scan_is_over(&raster->scans[0]) ||
           (raster->scans[1].passes && scan_is_over(&raster->scans[1]));
}

// Either scan may still come to an end by itself, and then has the last word.
static Status try_to_meet(Raster *raster)
{
    Scan *scans = raster->scans;
    TRY(scan_open(&scans[1], raster->searcher, raster->query, turned_round(scans[0].ends)));
    Lookout lookout = {0};
    while (lookout_pays(&lookout, scans)) {
        size_t side = scans[1].soaks < scans[0].soaks;
        TRY(advance(raster, side));
        if (is_over(raster))
            return STATUS_OK;
        TRY(lookout_look(&lookout, scans, side));
        if (meeting_is_final(&lookout.best, scans))
            return add_route(raster, lookout.best);
    }
    return STATUS_OK;
}

static Status run_alone(Raster *raster, uint32_t passes)
{
    while (!is_over(raster) && raster->scans[0].passes < passes)
        TRY(advance(raster, 0));
    return STATUS_OK;
}

static Status run(Raster *raster, Ends ends)
{
    TRY(scan_open(&raster->scans[0], raster->searcher, raster->query, ends));
    TRY(run_alone(raster, HEAD_START));
    if (!is_over(raster) && meeting_suits(raster->searcher->grid, raster->query, ends))
        TRY(try_to_meet(raster));
    return run_alone(raster, UINT32_MAX);
}

static Status write_path(const Raster *raster, Route *route)
{
    TRY(meter_spend(raster->searcher->meter, 2 * (uint64_t)route->steps));
    uint8_t *moves = ARENA_SCRATCH(raster->searcher->arena, uint8_t, route->steps);
    if (!moves)
        return STATUS_OUT_OF_MEMORY;
    const Scan *scans = raster->scans;
    Meeting at = raster->meeting;
    uint32_t steps = trace_back(&scans[0], at.cell, at.labels[0], moves);
    reverse_path(moves, steps);
    if (steps < route->steps)
        trace_back(&scans[1], at.cell, at.labels[1], moves + steps);
    if (!cell_equal(scans[0].ends.target, route->end))
        reverse_path(moves, route->steps);
    route->moves = moves;
    return STATUS_OK;
}

Status raster_search(Searcher *searcher, const Query *query, Ends ends, Finds *finds,
                     bool *answered)
{
    size_t mark = searcher->arena->scratch;
    Raster raster = {.searcher = searcher, .query = query, .finds = finds};
    TRY(run(&raster, ends));
    *answered = !raster.gave_up;
    if (raster.gave_up)
        finds->count = 0;
    if (finds->count && query->path)
        return write_path(&raster, &finds->routes[0]);
    arena_drop_scratch(searcher->arena, mark);
    return STATUS_OK;
}
