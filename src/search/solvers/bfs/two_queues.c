// Dijkstra's algorithm with a queue for each length of move, for diagonals on even ground.
//
// Arrivals of one cost make a ring, and rings are made in order of cost. So one list is both
// queues: a cursor marks the next ring to move straight on from, and another the next to move
// diagonally from. Nothing is sorted, and a cell's word admits offers as in breadth-first search.
// And as there, a path costs the same either way round.
#include "search/core/collector.h"
#include "search/solvers/bfs/cell_map.h"
#include "search/solvers/solvers.h"

enum {
    MAX_BUDGET = (1 << 15) / WORD_ONE - 2, // what a narrow word can count
    WORK_PER_ARRIVAL = 4,
    SPENT_SLOTS = 4096, // are dropped when there are so many, which keeps the rest in the cache
};

// A ring is a heading, and then its arrivals.
typedef union {
    struct {
        uint64_t cost;
        size_t count;
    };
    struct {
        uint32_t index; // in the cell map
        uint32_t offer; // a WORD_ONE, and one more for each break to spare
        uint32_t steps, trail;
    };
} Slot;

typedef struct {
    CellMap map;
    Collector collector;
    uint32_t top_offer;

    Slot *begin, *end;
    Slot *straight, *diagonal; // the cursors; `diagonal` is never ahead
    Slot *newest;              // the heading of the ring in the making
} Rings;

// For a newest ring of that many arrivals, and the heading after it. May move the rings.
static Status make_room(Rings *rings, size_t arrivals)
{
    size_t spent = (size_t)(rings->diagonal - rings->begin);
    size_t live = (size_t)(rings->newest - rings->diagonal);
    if (LIKELY(spent < SPENT_SLOTS + 2 * live &&
               rings->end - rings->newest >= (ptrdiff_t)arrivals + 2))
        return STATUS_OK;
    size_t size = SPENT_SLOTS + 4 * (live + arrivals);
    if (rings->end - rings->begin < (ptrdiff_t)size) {
        rings->begin = ARENA_SCRATCH(rings->collector.trail.arena, Slot, 2 * size);
        if (!rings->begin)
            return STATUS_OUT_OF_MEMORY;
        rings->end = rings->begin + 2 * size;
    }
    rings->straight = rings->begin + (rings->straight - rings->diagonal);
    rings->diagonal = memmove(rings->begin, rings->diagonal, live * sizeof(Slot));
    rings->newest = rings->begin + live;
    return STATUS_OK;
}

static ALWAYS_INLINE bool may_pass(Diagonal rule, uint32_t side, uint32_t other)
{
    uint32_t closed = FLAG_WALL | solid_word(WORDS_NARROW);
    if (rule == DIAGONAL_BOTH_SIDES_OPEN)
        return !((side | other) & closed);
    return rule == DIAGONAL_ALWAYS || !(side & closed) || !(other & closed);
}

// Makes four moves, from `first` on, from each arrival of the cursor's ring, and moves it on.
static ALWAYS_INLINE Slot *move_on(Slot *end, CellMap map, Slot **cursor, Move first, Diagonal rule)
{
    uint16_t *words = map.words;
    const Slot *from = *cursor + 1, *last = *cursor = *cursor + 1 + (*cursor)->count;
    for (; from < last; from++) {
        uint16_t *here = words + from->index;
        uint32_t offer = from->offer;
#pragma GCC unroll 4
        for (Move move = first; move < first + STRAIGHT_MOVES; move++) {
            Cell way = cell_after((Cell){0, 0}, move);
            ptrdiff_t down = way.row * (ptrdiff_t)map.frame.down;
            uint16_t *to = here + down + way.col;
            if (*to >= offer || (move > MOVE_UP && !may_pass(rule, here[down], here[way.col])))
                continue;
            *to = (uint16_t)(offer | (*to & FLAGS));
            *end++ = (Slot){.index = (uint32_t)(to - words), offer, from->steps + 1, from->trail};
        }
    }
    return end;
}

// Sets `*goes_on` to false if the arrival is of no further use.
static ALWAYS_INLINE Status attend_to(Rings *rings, Slot *arrival, uint64_t cost, bool *goes_on)
{
    Label label = {.cost = cost,
                   .breaks = (rings->top_offer - arrival->offer) / WORD_ONE,
                   .steps = arrival->steps,
                   .trail = arrival->trail};
    TRY(collect_at(&rings->collector, frame_cell(&rings->map.frame, arrival->index), &label,
                   STEP_MOVE, true, goes_on));
    arrival->trail = label.trail;
    return STATUS_OK;
}

// Ends the newest ring. Of the offers that a cell took, only the last stays, and pays for its wall.
static ALWAYS_INLINE Status close_ring(Rings *rings, uint64_t cost, const Slot *end)
{
    const Collector *collector = &rings->collector;
    const uint16_t *words = rings->map.words;
    bool attends_all = collector_minds_all(collector);
    Slot *ring = rings->newest, *kept = ring + 1;
    for (const Slot *slot = kept; slot < end; slot++) {
        uint32_t word = words[slot->index];
        if ((word ^ slot->offer) > FLAGS)
            continue;
        *kept = *slot;
        kept->offer -= (word & FLAG_WALL) * WORD_ONE;
        bool goes_on = true;
        if (attends_all || UNLIKELY(word & FLAG_GOAL))
            TRY(attend_to(rings, kept, cost, &goes_on));
        kept += goes_on;
    }
    *ring = (Slot){.cost = cost, .count = (size_t)(kept - ring - 1)};
    rings->newest = ring->count ? kept : ring;
    return meter_spend(collector->attempt->searcher->meter,
                       WORK_PER_ARRIVAL * (size_t)(end - ring));
}

static Status add_sources(Rings *rings, CellList sources)
{
    TRY(make_room(rings, sources.count));
    Slot *end = rings->newest + 1;
    for (size_t i = 0; i < sources.count; i++) {
        uint32_t index = frame_index(&rings->map.frame, sources.cells[i]);
        uint32_t word = cell_map_get(&rings->map, index);
        if (word >= rings->top_offer)
            continue;
        cell_map_set(&rings->map, index, rings->top_offer | (word & FLAGS));
        *end++ = (Slot){.index = index, .offer = rings->top_offer};
    }
    return close_ring(rings, 0, end);
}

static Status spread_out(Rings *rings, const Attempt *attempt)
{
    const Collector *collector = &rings->collector;
    const CellMap map = rings->map;
    Diagonal rule = attempt->searcher->movement.diagonal;
    while (rings->diagonal != rings->newest) {
        *rings->newest = (Slot){.cost = UINT64_MAX / 2}; // stops a cursor that has caught up
        uint64_t by_straight = rings->straight->cost + collector->prices.straight;
        uint64_t by_diagonal = rings->diagonal->cost + collector->prices.diagonal;
        uint64_t cost = MIN(by_straight, by_diagonal);
        if (cost > collector->last_cost)
            break;
        if (attempt_is_over_limit(attempt))
            return STATUS_GAVE_UP;
        TRY(make_room(rings, 4 * (rings->straight->count + rings->diagonal->count)));
        Slot *end = rings->newest + 1;
        if (by_straight == cost)
            end = move_on(end, map, &rings->straight, MOVE_RIGHT, rule);
        if (by_diagonal == cost)
            end = move_on(end, map, &rings->diagonal, MOVE_DOWN_RIGHT, rule);
        TRY(close_ring(rings, cost, end));
    }
    return STATUS_OK;
}

Status two_queue_search(Attempt *attempt)
{
    Searcher *searcher = attempt->searcher;
    const Task *task = attempt->task;
    const Prices *prices;
    TRY(prices_provide(searcher, &prices));
    // Walls may have costs, and so change the unit, though none can be broken.
    if (!searcher->movement.diagonal || task->max_breaks > MAX_BUDGET ||
        prices->survey->unit != COST_ONE)
        return STATUS_GAVE_UP;
    Slot none;
    Rings rings = {.top_offer = ((uint32_t)task->max_breaks + 1) * WORD_ONE};
    rings.begin = rings.end = rings.straight = rings.diagonal = rings.newest = &none;
    TRY(collector_open(&rings.collector, attempt, prices));
    TRY(cell_map_lay(&rings.map, searcher, WORDS_NARROW));
    cell_map_flag(&rings.map, task->goals);
    TRY(add_sources(&rings, task->sources));
    TRY(spread_out(&rings, attempt));
    return collector_close(&rings.collector);
}
