// Dijkstra's algorithm with buckets (Dial), for any movement rule.
//
// A bucket is no wider than the cheapest step, so no label in it can improve another, and they are
// expanded together in loops with few branches. A node keeps no cost, only a rank: how many breaks
// its best label had to spare, plus one. It has no sense of direction, clears a byte or more for
// every node, and gives up on budgets or costs too large for its words.
#include "search/core/collector.h"
#include "search/core/moves.h"
#include "search/solvers/dial/bucket_sort.h"
#include "search/solvers/solvers.h"

enum {
    BATCH = 64,
    EXACT_BUCKETS_UP_TO = 1024, // the dearest step, for buckets of one cost each
    WORK_PER_LABEL = 6,
};

#define MAX_KEY (UINT64_C(1) << 62)

// Where all steps into a node cost the same, the first to offer a rank will be the first to bring
// it, and claims it at once. That keeps the labels that would lose out of the buckets.
typedef enum {
    CLAIM_NOTHING,   // a node's byte is the rank that it has settled
    CLAIM_NODE,      // it is the rank claimed
    CLAIM_BY_LENGTH, // its bytes are the ranks settled, claimed by straight moves, and by any move
} Claims;

enum { SETTLED, BY_STRAIGHT, BY_ANY, BYTES_BY_LENGTH = 4 };

// A heap entry's payload.
typedef struct {
    uint32_t breaks;
    Node node;
    uint32_t trail;
    uint32_t steps : 30;
    uint32_t came_by : 2; // a StepKind
} Payload;

typedef struct {
    uint64_t key; // its cost, with a toll for each break
    Payload is;
} Waiting;

typedef struct {
    Moves moves;
    Collector collector;
    Trail trail;
    RadixHeap heap;
    SortSpace sort_space;

    uint8_t *ranks;     // by node, with room for a step off the grid
    uint32_t top_rank;  // of a label with no breaks
    uint32_t rank_mask; // 0 if breaks do not lower the rank
    uint64_t toll;
    uint64_t cost_mask; // leaves out a toll that only puts breaks first
    bool path, is_over, overflowed;

    Waiting batch[BATCH + 1];
    uint16_t offers[BATCH * EDGE_LINK + 1]; // a place in the batch times 16, plus an Edge
} Dial;

static ALWAYS_INLINE uint8_t *ranks_of(uint8_t *ranks, ptrdiff_t node, Claims claims)
{
    return ranks + node * (claims == CLAIM_BY_LENGTH ? BYTES_BY_LENGTH : 1);
}

static ALWAYS_INLINE uint8_t rank_of(const Dial *dial, Payload label)
{
    return (uint8_t)(dial->top_rank - (label.breaks & dial->rank_mask));
}

static ALWAYS_INLINE void raise_to(uint8_t *known, uint8_t rank)
{
    *known = MAX(*known, rank);
}

static ALWAYS_INLINE Status queue_step(Dial *dial, Waiting from, Step step)
{
    uint64_t breaks = (uint64_t)from.is.breaks + step.breaks;
    if (breaks > dial->collector.budget)
        return STATUS_OK;
    dial->overflowed |= breaks > UINT32_MAX;
    HeapEntry *entry =
        heap_add(&dial->heap, from.key + (uint64_t)step.cost + dial->toll * step.breaks);
    if (!entry)
        return STATUS_OUT_OF_MEMORY;
    Payload label = {.breaks = (uint32_t)breaks,
                     .node = step.node,
                     .trail = from.is.trail,
                     .steps = ((uint32_t)from.is.steps + (step.kind != STEP_TURN)) & 0x3fffffffU,
                     .came_by = step.kind & 3U};
    memcpy(entry->payload, &label, sizeof label);
    return STATUS_OK;
}

// Moves the bucket's next labels to the batch, but for those that are outranked. Returns how many.
static ALWAYS_INLINE size_t settle_batch(Dial *dial, HeapEntry **rest, Claims claims)
{
    uint8_t *ranks = dial->ranks;
    HeapEntry *entry = *rest;
    size_t count = 0;
    for (; entry && count < BATCH; entry = heap_release(&dial->heap, entry)) {
        Waiting *label = &dial->batch[count];
        label->key = entry->key;
        memcpy(&label->is, entry->payload, sizeof label->is);
        uint8_t rank = rank_of(dial, label->is), *known = ranks_of(ranks, label->is.node, claims);
        count += claims == CLAIM_NODE || rank > known[SETTLED];
        if (claims != CLAIM_NODE)
            raise_to(&known[SETTLED], rank);
        if (claims == CLAIM_BY_LENGTH) {
            raise_to(&known[BY_STRAIGHT], rank);
            raise_to(&known[BY_ANY], rank);
        }
    }
    *rest = entry;
    return count;
}

// Lists the edges that lead to an improvement, without a branch. Returns the list's new end.
static ALWAYS_INLINE uint16_t *offer_edges(Dial *dial, size_t place, uint16_t *offers,
                                           Claims claims, Edge edge_count)
{
    const Moves *moves = &dial->moves;
    Node node = dial->batch[place].is.node;
    uint8_t rank = rank_of(dial, dial->batch[place].is), *ranks = dial->ranks;
    unsigned edges = edges_from(moves, node);
#pragma GCC unroll 10
    for (Edge edge = 0; edge < edge_count; edge++) {
        // With headings, one move at most is open.
        Edge way = edge_count != EDGE_LINK || edge >= ALL_MOVES
                       ? edge
                       : moves->ahead[node & ((1U << moves->heading_bits) - 1)];
        if (edge_count == EDGE_LINK && edge && edge < ALL_MOVES)
            continue;
        uint8_t offered = (uint8_t)(rank & -(edges >> way & 1));
        ptrdiff_t to = (ptrdiff_t)node + (int32_t)(node_after(moves, node, way) - node);
        uint8_t *known = ranks_of(ranks, to, claims);
        size_t rival = claims != CLAIM_BY_LENGTH ? 0 : edge < STRAIGHT_MOVES ? BY_STRAIGHT : BY_ANY;
        *offers = (uint16_t)(place << 4 | way);
        offers += offered > known[rival];
        if (claims != CLAIM_NOTHING)
            raise_to(&known[rival], offered);
        if (rival == BY_STRAIGHT)
            raise_to(&known[BY_ANY], offered);
    }
    return offers;
}

static NEVER_INLINE Status follow_links(Dial *dial, Waiting from)
{
    for (Edge link = 0; (link = next_link(&dial->moves, from.is.node, link));) {
        TRY(meter_spend(dial->collector.attempt->searcher->meter, WORK_PER_LABEL));
        TRY(queue_step(dial, from, step_along(&dial->moves, from.is.node, link)));
    }
    return STATUS_OK;
}

static ALWAYS_INLINE Status expand_batch(Dial *dial, size_t count, Claims claims, Edge edge_count)
{
    const Moves *moves = &dial->moves;
    Collector *collector = &dial->collector;
    uint16_t *end = dial->offers;
    for (size_t place = 0; place < count; place++) {
        Payload *is = &dial->batch[place].is;
        uint64_t cost = dial->batch[place].key & dial->cost_mask;
        uint32_t cell = node_index(moves, is->node);
        if (UNLIKELY(cost > collector->last_cost)) {
            dial->is_over = true;
            return STATUS_OK;
        }
        if (UNLIKELY(is->breaks > collector->budget))
            continue;
        if (dial->path && is->came_by != STEP_TURN)
            TRY(trail_extend(&dial->trail, &is->trail, cell, is->came_by == STEP_LINK));
        if (node_may_end(moves, is->node) &&
            !collect(collector, (Label){cost, is->breaks, cell, is->steps, is->trail}))
            continue;
        end = offer_edges(dial, place, end, claims, edge_count);
        if (claims != CLAIM_NODE && next_link(moves, is->node, 0))
            TRY(follow_links(dial, dial->batch[place]));
    }
    for (const uint16_t *offer = dial->offers; offer < end; offer++) {
        Waiting from = dial->batch[*offer >> 4];
        Edge edge = *offer & 15U;
        if (edge >= edge_count)
            __builtin_unreachable();
        TRY(queue_step(dial, from, step_along(moves, from.is.node, edge)));
    }
    return STATUS_OK;
}

// It is inlined for each kind of claims and count of edges, so that they are constants.
static ALWAYS_INLINE Status run(Dial *dial, Claims claims, Edge edge_count)
{
    const Attempt *attempt = dial->collector.attempt;
    // Where breaks are no part of the rank, the first label to come must be the one with fewest.
    bool sorts = dial->heap.shift ||
                 (attempt->task->max_breaks && !dial->rank_mask && dial->cost_mask == UINT64_MAX);
    uint64_t labels = 0, limit = attempt->effort.limit ? attempt->effort.limit : UINT64_MAX;
    uint64_t last_cost = MIN(dial->cost_mask, MAX_KEY) / 2;
    for (HeapEntry *rest; !dial->is_over && (rest = heap_take(&dial->heap, true));) {
        if (labels > limit || dial->overflowed || rest->key > MAX_KEY ||
            (rest->key & dial->cost_mask) > last_cost)
            return STATUS_GAVE_UP;
        if (sorts && rest->next)
            TRY(bucket_sort(&dial->sort_space, &dial->heap, &rest));
        while (rest && !dial->is_over) {
            size_t count = settle_batch(dial, &rest, claims);
            labels += count;
            TRY(meter_spend(attempt->searcher->meter, WORK_PER_LABEL * (count + 1)));
            TRY(expand_batch(dial, count, claims, edge_count));
        }
    }
    return dial->overflowed ? STATUS_GAVE_UP : STATUS_OK;
}

static Status run_any(Dial *dial, Claims claims, Movement movement)
{
    if (dial->moves.heading_bits)
        return run(dial, CLAIM_NOTHING, EDGE_LINK);
    bool four = !movement.diagonal && !movement.hex;
    if (claims == CLAIM_NODE)
        return four ? run(dial, CLAIM_NODE, STRAIGHT_MOVES) : run(dial, CLAIM_NODE, ALL_MOVES);
    if (claims == CLAIM_BY_LENGTH)
        return run(dial, CLAIM_BY_LENGTH, ALL_MOVES);
    return four ? run(dial, CLAIM_NOTHING, STRAIGHT_MOVES) : run(dial, CLAIM_NOTHING, ALL_MOVES);
}

static Claims claims_for(const Moves *moves, Movement movement)
{
    if (moves->backward || moves->heading_bits || moves->grid.walls_right)
        return CLAIM_NOTHING;
    bool one_length = !movement.diagonal || moves->prices.diagonal == moves->prices.straight;
    return one_length && !moves->link_index ? CLAIM_NODE : CLAIM_BY_LENGTH;
}

// To put breaks first, each takes a toll that is more than the cost of any route.
static Status set_keys(Dial *dial, const Task *task)
{
    const Prices *prices = &dial->moves.prices;
    Wide toll = task->toll;
    dial->cost_mask = UINT64_MAX;
    if (task_puts_breaks_first(task) && task->max_breaks) {
        Wide longest = (prices->dearest_step * grid_cells(&dial->moves.grid)) << 4;
        for (toll = 2; toll < longest && toll < UINT64_C(1) << 50;)
            toll *= 2;
        dial->cost_mask = (uint64_t)toll - 1;
    }
    if (prices->dearest_step > MIN(dial->cost_mask, MAX_KEY) / 4 ||
        toll > MAX_KEY / (prices->survey->strongest + UINT64_C(1)))
        return STATUS_GAVE_UP;
    dial->toll = (uint64_t)toll;
    if (prices->dearest_step > EXACT_BUCKETS_UP_TO)
        dial->heap.shift = MIN(63U - (unsigned)__builtin_clzll((uint64_t)prices->cheapest_step),
                               (unsigned)MAX_SORTED_SHIFT);
    return STATUS_OK;
}

static Status clear_ranks(Dial *dial, const Searcher *searcher, Claims claims)
{
    const Grid *grid = searcher->grid;
    size_t width = (claims == CLAIM_BY_LENGTH ? (size_t)BYTES_BY_LENGTH : 1)
                   << dial->moves.heading_bits;
    size_t margin = (grid->rows > 1 ? (size_t)grid->cols + 1 : 1) * width;
    size_t size = grid_cells(grid) * width + 2 * margin;
    TRY(meter_spend(searcher->meter, size / 64));
    uint8_t *bytes = ARENA_SCRATCH(searcher->arena, uint8_t, size);
    if (!bytes)
        return STATUS_OUT_OF_MEMORY;
    dial->ranks = (uint8_t *)memset(bytes, 0, size) + margin;
    return STATUS_OK;
}

static Status add_sources(Dial *dial, CellList sources, Claims claims)
{
    const Moves *moves = &dial->moves;
    for (const Cell *cell = sources.cells; cell < sources.cells + sources.count; cell++) {
        bool is_solid = grid_kind(&moves->grid, *cell) == CELL_SOLID;
        for (Node i = 0; !is_solid && i < moves->headings; i++) {
            Payload label = {.node = node_at(moves, *cell) + i};
            HeapEntry *entry = heap_add(&dial->heap, 0);
            if (!entry)
                return STATUS_OUT_OF_MEMORY;
            memcpy(entry->payload, &label, sizeof label);
            if (claims == CLAIM_NODE)
                dial->ranks[label.node] = rank_of(dial, label);
        }
    }
    return STATUS_OK;
}

Status dial_search(Attempt *attempt)
{
    Searcher *searcher = attempt->searcher;
    const Task *task = attempt->task;
    bool one_label = task_needs_one_label(task);
    if (!one_label && task->max_breaks >= UINT8_MAX)
        return STATUS_GAVE_UP;
    Dial dial = {.trail = {.arena = searcher->arena},
                 .heap = {.arena = searcher->arena},
                 .top_rank = one_label ? 1 : (uint32_t)task->max_breaks + 1,
                 .rank_mask = one_label ? 0 : UINT32_MAX,
                 .path = task->path};
    TRY(moves_open(&dial.moves, searcher, task));
    TRY(set_keys(&dial, task));
    Claims claims = claims_for(&dial.moves, searcher->movement);
    TRY(collector_open(&dial.collector, attempt, &dial.moves.prices));
    TRY(clear_ranks(&dial, searcher, claims));
    TRY(add_sources(&dial, task->sources, claims));
    TRY(run_any(&dial, claims, searcher->movement));
    return collector_close(&dial.collector, &dial.trail);
}
