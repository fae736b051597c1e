#include "search/tile/tile_search.h"

#include "search/nearest.h"
#include "search/tile/flood.h"

enum {
    MAX_BREAKS = (1 << MAX_DEPTH) - 2,
    MAX_FLOODS = 4 << 20,
    FLOODS_PER_CHECK = 256,
    WORK_PER_FLOOD = 8,
    GLANCE = 32,
    PATIENCE = 1024,
    LEAST_YIELD = 30,
};

typedef struct {
    Cell source;
    Cell target;
} Ends;

typedef struct {
    Searcher *searcher;
    const Query *query;
    Finds *finds;
    Ends ends;
    Flood flood;
    size_t capacity;  // of the record
    uint32_t budget;  // max_breaks, as far as the notes can count
    uint32_t ceiling; // labels need fewer breaks than this

    uint32_t floods; // allowed so far
    uint32_t flood_limit;
    uint32_t allowance; // what is left of `floods`
    uint32_t sampled;   // visits, and their cells, counted to judge the yield
    uint64_t sampled_cells;
    bool gave_up;
} TileSearch;

enum {
    SAMPLE_EVERY = 7
};

// A flood costs as much as several cells of the cell search, so it must find several.
static bool yield_is_poor(TileSearch *search)
{
    const Record *record = &search->flood.record;
    for (; 1 + search->sampled * SAMPLE_EVERY < record->count; search->sampled++) {
        uint64_t cells = record->visits[1 + search->sampled * SAMPLE_EVERY].cells;
        search->sampled_cells += (uint64_t)__builtin_popcountll(cells);
    }
    return search->floods >= PATIENCE &&
           10 * search->sampled_cells * SAMPLE_EVERY < (uint64_t)LEAST_YIELD * search->floods;
}

static Status renew_allowance(TileSearch *search)
{
    if (search->floods == search->flood_limit || yield_is_poor(search)) {
        search->gave_up = true;
        return STATUS_OK;
    }
    search->allowance = MIN(search->flood_limit - search->floods, (uint32_t)FLOODS_PER_CHECK);
    search->floods += search->allowance;
    if (search->flood.record.count + search->allowance > search->capacity)
        return STATUS_OUT_OF_MEMORY;
    return meter_spend(search->searcher->meter, (uint64_t)search->allowance * WORK_PER_FLOOD);
}

static Status arrive(TileSearch *search)
{
    Label label = search->flood.label;
    uint32_t steps = manhattan(search->ends.source, search->ends.target) + 2 * label.detours;
    flood_abandon(&search->flood);
    search->ceiling = search->query->tradeoff ? label.breaks : 0;
    return finds_add(search->finds, route_to(search->query->goals.cells[0], steps, label.breaks));
}

static Status finish_label(TileSearch *search)
{
    while (search->flood.height && !search->gave_up) {
        if (!search->allowance)
            TRY(renew_allowance(search));
        else if (flood_run(&search->flood, &search->allowance))
            return arrive(search);
    }
    return STATUS_OK;
}

// Splits off the visits at the front of `rest` that have this many breaks.
static Span take_visits(const Record *record, Span *rest, uint32_t breaks)
{
    Span taken = {rest->begin, rest->begin};
    while (taken.end < rest->end && record->visits[taken.end].label.breaks == breaks)
        taken.end++;
    rest->begin = taken.end;
    return taken;
}

static bool is_empty(Span span)
{
    return span.begin == span.end;
}

// Gives out every label with this many detours, by ascending breaks. `rest` is the level before.
static Status search_level(TileSearch *search, uint32_t detours, Span rest, uint32_t breaks)
{
    Flood *flood = &search->flood;
    Origins origins = {{0}, {0}, {0}};
    for (;; breaks++) {
        if (!flood->height && is_empty(origins.away_to_wall) && is_empty(origins.toward_to_wall)) {
            if (is_empty(rest))
                return STATUS_OK;
            breaks = flood->record.visits[rest.begin].label.breaks;
        }
        if (breaks >= search->ceiling) {
            search->gave_up = breaks > search->budget && search->budget < search->query->max_breaks;
            return STATUS_OK;
        }
        origins.away_to_open = take_visits(&flood->record, &rest, breaks);
        flood_begin(flood, (Label){detours, breaks}, search->budget - breaks);
        flood_offer(flood, &origins);
        TRY(finish_label(search));
        if (search->gave_up || breaks >= search->ceiling)
            return STATUS_OK;
        origins.away_to_wall = origins.away_to_open;
        origins.toward_to_wall = (Span){flood->first_visit, flood->record.count};
    }
}

static Status search_levels(TileSearch *search)
{
    Flood *flood = &search->flood;
    uint32_t breaks = grid_kind(search->searcher->grid, search->ends.source) == CELL_WALL;
    flood_offer_source(flood, search->ends.source);

    Span level = {1, 1};
    uint32_t detours = 0;
    do {
        TRY(search_level(search, detours++, level, breaks));
        level = (Span){level.end, flood->record.count};
    } while (!is_empty(level) && search->ceiling && !search->gave_up);
    return STATUS_OK;
}

// The trace runs from the target back to the source, so a search from the goal yields the moves
// in order but each turned round, and one from the start yields them last first.
static Status write_path(const TileSearch *search, Route *route)
{
    TRY(meter_spend(search->searcher->meter, route->steps));
    uint8_t *moves = ARENA_SCRATCH(search->searcher->arena, uint8_t, route->steps);
    if (!moves)
        return STATUS_OUT_OF_MEMORY;
    uint32_t detours = (route->steps - manhattan(search->ends.source, search->ends.target)) / 2;
    Label label = {detours, (uint32_t)route->breaks};
    record_trace(&search->flood.record, search->ends.target, label, moves, route->steps);

    if (cell_equal(search->ends.source, route->end)) {
        for (uint32_t i = 0; i < route->steps; i++)
            moves[i] ^= 1;
    } else {
        for (uint32_t low = 0, high = route->steps; low + 1 < high; low++, high--) {
            uint8_t move = moves[low];
            moves[low] = moves[high - 1];
            moves[high - 1] = move;
        }
    }
    route->moves = moves;
    return STATUS_OK;
}

static unsigned depth_for(uint32_t budget)
{
    return budget < 1 ? 1 : budget < 3 ? 2 : budget < 15 ? 4 : budget < 255 ? 8 : MAX_DEPTH;
}

static Status start(TileSearch *search)
{
    Searcher *searcher = search->searcher;
    unsigned depth = depth_for(search->budget);
    TRY(tiles_prepare(searcher, note_words(depth)));
    const Tiles *tiles = searcher->tiles;

    search->capacity = (size_t)search->flood_limit + 1;
    TilePlace *stack = ARENA_SCRATCH(searcher->arena, TilePlace, tiles->count + 1);
    Visit *visits = arena_scratch_up_to(searcher->arena, &search->capacity, sizeof(Visit), 80);
    if (!stack || !visits)
        return STATUS_OUT_OF_MEMORY;
    search->flood = (Flood){
        .record = {tiles->tiles, tiles->stride, tiles->notes, depth, visits, .count = 1},
        .target = place_of(search->ends.target),
        .target_bit = bit_of(search->ends.target),
        .around_target = ways_around(search->ends.target),
        .stack = stack,
    };
    return STATUS_OK;
}

typedef struct {
    bool answered;
    uint32_t detours; // how far it got
} Attempt;

static Status attempt(Searcher *searcher, const Query *query, Ends ends, uint32_t flood_limit,
                      Finds *finds, Attempt *outcome)
{
    size_t mark = searcher->arena->scratch;
    uint32_t budget = (uint32_t)MIN(query->max_breaks, (uint64_t)MAX_BREAKS);
    TileSearch search = {searcher,
                         query,
                         finds,
                         ends,
                         .budget = budget,
                         .ceiling = budget + 1,
                         .flood_limit = flood_limit};
    TRY(start(&search));

    Status status = search_levels(&search);
    if (status == STATUS_OK && !search.gave_up && query->path && finds->count)
        status = write_path(&search, &finds->routes[0]);
    flood_abandon(&search.flood);
    record_erase(&search.flood.record);

    *outcome = (Attempt){!search.gave_up, search.flood.label.detours};
    if (search.gave_up)
        finds->count = 0;
    if (!finds->count || !query->path)
        arena_drop_scratch(searcher->arena, mark);
    return status;
}

Status tile_search(Searcher *searcher, const Query *query, Finds *finds, bool *answered)
{
    Ends forward = {query->sources.cells[0], query->goals.cells[0]};
    Ends backward = {forward.target, forward.source};
    uint32_t glance = GLANCE * (1 + (uint32_t)MIN(query->max_breaks, 15));
    uint32_t limit = (uint32_t)MIN(2 * grid_cells(searcher->grid), (size_t)MAX_FLOODS);

    *answered = true;
    if (grid_kind(searcher->grid, forward.target) == CELL_SOLID)
        return STATUS_OK;
    Attempt from_start = {0}, from_goal = {0}, full = {0};
    TRY(attempt(searcher, query, forward, glance, finds, &from_start));
    if (from_start.answered)
        return STATUS_OK;
    TRY(attempt(searcher, query, backward, glance, finds, &from_goal));
    if (from_goal.answered)
        return STATUS_OK;
    Ends ends = from_goal.detours > from_start.detours ? backward : forward;
    TRY(attempt(searcher, query, ends, limit, finds, &full));
    *answered = full.answered;
    return STATUS_OK;
}
