#include "search/terrain/ripple/ripple.h"

#include "search/box.h"
#include "search/cell/cell_map.h"
#include "search/terrain/ripple/rings.h"
#include "search/terrain/terrain_map.h"

enum {
    MAX_BUDGET = (1 << 15) / WORD_ONE - 2, // what a narrow word can count
    WORK_PER_ARRIVAL = 4,
};

#define NO_BOUND UINT64_MAX

// The map's words are the best offers taken so far, with their flags.
typedef struct {
    Searcher *searcher;
    const Query *query;
    const Prices *prices;
    uint32_t budget;
    double *field;    // if set, gets the cost of each cell reached
    Reached *reached; // if set, gets each cell

    Box target;     // around the goals
    uint64_t bound; // an arrival goes no further if every route through it must cost more
    bool cut_short; // one did

    CellMap *map;
    Rings rings;
    Trails trails;
    uint32_t *changed; // the words to restore, while they are few
    size_t arrivals;
    bool at_goal; // in the newest ring
} Ripple;

bool ripple_suits(const Searcher *searcher, const Query *query)
{
    return !searcher->grid->ground_of && useful_budget(searcher->terrain_map, query) <= MAX_BUDGET;
}

static inline uint64_t estimate(const Ripple *ripple, Cell cell)
{
    return octile(ripple->prices->straight, ripple->prices->diagonal,
                  rows_to_box(ripple->target, cell), cols_to_box(ripple->target, cell));
}

static ALWAYS_INLINE Slot *enter(Slot *end, uint16_t *words, Step step)
{
    words[step.index] = (uint16_t)(step.offer | (words[step.index] & FLAGS));
    end->step = step;
    return end + 1;
}

static ALWAYS_INLINE bool is_open(uint32_t word)
{
    return !(word & (FLAG_WALL | solid_word(WORDS_NARROW)));
}

static ALWAYS_INLINE bool may_pass(Diagonal rule, uint32_t side, uint32_t other)
{
    if (rule == DIAGONAL_BOTH_SIDES_OPEN)
        return is_open(side | other);
    return rule == DIAGONAL_ALWAYS || is_open(side) || is_open(other);
}

// Makes four moves, from `first` on, from each of the ring's arrivals.
static ALWAYS_INLINE Slot *move_on(Slot *end, CellMap map, Slot *ring, Move first, Diagonal rule)
{
    uint16_t *words = map.words;
    for (const Slot *slot = ring + 1, *last = ring_end(ring); slot < last; slot++) {
        const Step *from = &slot->step;
        const uint16_t *here = words + from->index;
        uint32_t offer = from->offer;
#pragma GCC unroll 4
        for (Move move = first; move < first + STRAIGHT_MOVES; move++) {
            Cell way = cell_after((Cell){0, 0}, move);
            ptrdiff_t down = way.row * (ptrdiff_t)map.frame.down;
            const uint16_t *to = here + down + way.col;
            if (*to < offer && (move <= MOVE_UP || may_pass(rule, here[down], here[way.col])))
                end = enter(
                    end, words,
                    (Step){(uint32_t)(to - words), offer, from->steps + 1, from->trail | move});
        }
    }
    return end;
}

static inline bool is_within_bound(Ripple *ripple, uint32_t index, uint64_t cost)
{
    if (ripple->bound == NO_BOUND)
        return true;
    bool within = cost + estimate(ripple, frame_cell(&ripple->map->frame, index)) <= ripple->bound;
    ripple->cut_short |= !within;
    return within;
}

static inline void note_cell(const Ripple *ripple, uint32_t index, uint64_t cost)
{
    size_t cell = grid_index(ripple->searcher->grid, frame_cell(&ripple->map->frame, index));
    if (ripple->reached)
        reached_add(ripple->reached, cell);
    else if (ripple->field[cell] < 0)
        ripple->field[cell] = price_value(ripple->prices, cost);
}

// Ends the newest ring. Of the offers that a cell took, only the last stays, and pays for its wall.
static ALWAYS_INLINE Status close_ring(Ripple *ripple, uint64_t cost, const Slot *end)
{
    const uint16_t *words = ripple->map->words;
    size_t restore_limit = frame_restore_limit(&ripple->map->frame);
    Slot *ring = ripple->rings.newest;
    Slot *kept = ring + 1;
    for (const Slot *slot = kept; slot < end; slot++) {
        Step step = slot->step;
        uint32_t word = words[step.index];
        ripple->changed[MIN(ripple->arrivals, restore_limit)] = step.index;
        ripple->arrivals++;
        if ((word ^ step.offer) > FLAGS || !is_within_bound(ripple, step.index, cost))
            continue;
        ripple->at_goal |= word & FLAG_GOAL;
        step.offer -= (word & FLAG_WALL) * WORD_ONE;
        if (ripple->field || ripple->reached)
            note_cell(ripple, step.index, cost);
        if (ripple->query->path)
            TRY(trails_save(&ripple->trails, &step.trail));
        kept++->step = step;
    }
    *ring = (Slot){.cost = cost, .count = (size_t)(kept - ring - 1)};
    if (ring->count && !ripple->at_goal)
        ripple->rings.newest = kept;
    return meter_spend(ripple->searcher->meter, WORK_PER_ARRIVAL * (uint64_t)(end - ring));
}

static Status add_sources(Ripple *ripple)
{
    CellList sources = ripple->query->sources;
    TRY(rings_make_room(&ripple->rings, sources.count));
    Slot *end = ripple->rings.newest + 1;
    for (size_t i = 0; i < sources.count; i++) {
        Step step = {.index = frame_index(&ripple->map->frame, sources.cells[i]),
                     .offer = (ripple->budget + 1) * WORD_ONE};
        if (cell_map_get(ripple->map, step.index) < step.offer)
            end = enter(end, ripple->map->words, step);
    }
    return close_ring(ripple, 0, end);
}

static Status spread_out(Ripple *ripple)
{
    TRY(add_sources(ripple));
    Diagonal rule = ripple->searcher->movement.diagonal;
    Rings *rings = &ripple->rings;
    const CellMap map = *ripple->map;
    while (rings->diagonal != rings->newest && !ripple->at_goal) {
        *rings->newest = (Slot){.cost = NO_BOUND / 2}; // stops a cursor that has caught up
        uint64_t by_straight = rings->straight->cost + ripple->prices->straight;
        uint64_t by_diagonal = rings->diagonal->cost + ripple->prices->diagonal;
        uint64_t cost = MIN(by_straight, by_diagonal);
        if (ripple->field && !is_within(price_value(ripple->prices, cost), ripple->query->max_cost))
            break;
        TRY(rings_make_room(rings, 4 * (rings->straight->count + rings->diagonal->count)));
        Slot *end = rings->newest + 1;
        if (by_straight == cost) {
            end = move_on(end, map, rings->straight, MOVE_RIGHT, rule);
            rings->straight = ring_end(rings->straight);
        }
        if (by_diagonal == cost) {
            end = move_on(end, map, rings->diagonal, MOVE_DOWN_RIGHT, rule);
            rings->diagonal = ring_end(rings->diagonal);
        }
        TRY(close_ring(ripple, cost, end));
    }
    return STATUS_OK;
}

// Among the goals in the newest ring: the fewest breaks, then the first listed.
static Step best_arrival(const Ripple *ripple)
{
    CellMap *map = ripple->map;
    const Slot *first = ripple->rings.newest + 1, *end = ring_end(ripple->rings.newest);
    uint32_t best = 0;
    for (const Slot *slot = first; slot < end; slot++)
        if (cell_map_get(map, slot->step.index) & FLAG_GOAL)
            best = MAX(best, slot->step.offer);
    for (const Slot *slot = first; slot < end; slot++)
        if (slot->step.offer == best)
            cell_map_unflag(map, slot->step.index);
    uint32_t index = frame_index(&map->frame, cell_map_first_unflagged(map, ripple->query->goals));
    while (first->step.index != index)
        first++;
    return first->step;
}

static Status write_route(const Ripple *ripple, Route *route)
{
    Step step = best_arrival(ripple);
    *route = (Route){.found = true,
                     .end = frame_cell(&ripple->map->frame, step.index),
                     .steps = step.steps,
                     .breaks = ripple->budget + 1 - step.offer / WORD_ONE,
                     .cost = price_value(ripple->prices, ripple->rings.newest->cost)};
    if (!ripple->query->path)
        return STATUS_OK;
    return trails_read(&ripple->trails, trails_saved(&ripple->trails, step.trail), route);
}

static size_t most_arrivals(const Ripple *ripple)
{
    return grid_cells(ripple->searcher->grid) * (ripple->budget + 1);
}

static Status open_lists(Ripple *ripple)
{
    Arena *arena = ripple->searcher->arena;
    size_t slots = rings_most_slots(most_arrivals(ripple) + ripple->query->sources.count);
    ripple->changed = ARENA_SCRATCH(arena, uint32_t, frame_restore_limit(&ripple->map->frame) + 1);
    Slot *all = arena_scratch_up_to(arena, &slots, sizeof(Slot), ripple->query->path ? 5 : 100);
    if (!ripple->changed || !all)
        return STATUS_OUT_OF_MEMORY;
    ripple->rings = (Rings){all, all + slots, all, all, all};
    ripple->trails = (Trails){.arena = arena};
    return STATUS_OK;
}

// A failed search may have changed words that it has not listed.
static void restore_map(const Ripple *ripple, Status status)
{
    CellMap *map = ripple->map;
    map->needs_laying = status != STATUS_OK || ripple->arrivals > frame_restore_limit(&map->frame);
    for (size_t i = 0; !map->needs_laying && i < ripple->arrivals; i++)
        cell_map_restore(map, ripple->changed[i]);
    cell_map_flag(map, ripple->query->goals, false);
}

static Status run(Ripple *ripple, Route *route)
{
    TRY(meter_spend(ripple->searcher->meter, ripple->query->goals.count));
    TRY(cell_map_prepare(ripple->searcher, WORDS_NARROW, &ripple->map));
    TRY(open_lists(ripple));
    cell_map_flag(ripple->map, ripple->query->goals, true);
    Status status = spread_out(ripple);
    if (status == STATUS_OK && ripple->at_goal)
        status = write_route(ripple, route);
    restore_map(ripple, status);
    return status;
}

static Ripple ripple_for(Searcher *searcher, const Query *query)
{
    return (Ripple){.searcher = searcher,
                    .query = query,
                    .prices = &searcher->terrain_map->prices,
                    .budget = (uint32_t)useful_budget(searcher->terrain_map, query),
                    .bound = NO_BOUND};
}

// Tries ever wider bands around the straight way to the goals, until they have taken in so much
// that the whole grid is the better bet. A bound drops no route that costs as little as itself, so
// a route that is found is the best.
Status ripple_route(Searcher *searcher, const Query *query, Route *route)
{
    Ripple plan = ripple_for(searcher, query);
    plan.target = box_around(query->goals);
    if (query->closest) {
        ledger_start(&searcher->terrain_map->ledger, false);
        plan.reached = &searcher->terrain_map->ledger.reached;
    }
    uint64_t least = estimate(&plan, query->sources.cells[0]);
    size_t mark = searcher->arena->scratch;
    size_t arrivals = 0;
    for (uint64_t slack = 2 * plan.prices->straight;; slack *= 2) {
        Ripple ripple = plan;
        ripple.bound = arrivals <= most_arrivals(&plan) / 4 ? least + slack : NO_BOUND;
        TRY(run(&ripple, route));
        if (ripple.at_goal || !ripple.cut_short)
            return STATUS_OK;
        arrivals += ripple.arrivals;
        arena_drop_scratch(searcher->arena, mark);
    }
}

Status ripple_field(Searcher *searcher, const Query *query, double *costs)
{
    Ripple ripple = ripple_for(searcher, query);
    ripple.field = costs;
    return run(&ripple, &(Route){0});
}
