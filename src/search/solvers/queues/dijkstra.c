// Dijkstra's algorithm with a queue for each weight of step (Orlin and others), for any movement.
// With two weights it is 0-1 BFS.
//
// Labels are expanded in order of cost, so those made by steps of one weight are in order too, and
// need no heap. A node keeps no cost, only a rank: the breaks that its best label had to spare,
// plus one. It has no sense of direction, clears a byte or more for every node, and gives up on
// budgets or costs too large for its words.
#include "search/core/collector.h"
#include "search/solvers/queues/queues.h"
#include "search/solvers/solvers.h"

enum { LABELS_PER_CHECK = 64, WORK_PER_LABEL = 5 };

// Where all steps into a node cost the same, the first to offer a rank will be the first to bring
// it, and claims it at once. That keeps the labels that would lose out of the queues.
typedef enum {
    CLAIM_NOTHING,   // a node's byte is the rank that it has settled
    CLAIM_NODE,      // it is the rank claimed
    CLAIM_BY_LENGTH, // its bytes are the ranks settled, claimed by straight moves, and by any move
} Claims;

enum { SETTLED, BY_STRAIGHT, BY_ANY, BYTES_BY_LENGTH = 4 };

// A label's key is its cost, shifted left, plus a weight for each break.
typedef struct {
    bool wide;
    unsigned shift;
    Wide break_weight;
    Wide cost_mask; // of the shifted key; leaves out a weight that only puts breaks first
    uint64_t max_breaks;
} Keys;

typedef struct {
    Moves moves;
    Collector collector;
    Queues queues;
    Keys keys;
    const Surroundings *surroundings;
    uint8_t *ranks;     // by node, with room for a step off the grid
    uint32_t top_rank;  // of a label with no breaks
    uint32_t rank_mask; // 0 if breaks do not lower the rank
} Dijkstra;

// The loop is inlined for each of these, so that they are constants.
typedef struct {
    Claims claims;
    Edge edges; // STRAIGHT_MOVES, ALL_MOVES, or EDGE_LINK with headings
    bool wide;
} Variant;

// A copy that no store can change, and that tells the compiler what the variant rules out.
static ALWAYS_INLINE Moves moves_for(const Dijkstra *search, Variant variant)
{
    Moves moves = search->moves;
    moves.grid.edits = NULL;
    moves.hex &= variant.edges == ALL_MOVES;
    moves.heading_bits = variant.edges == EDGE_LINK ? moves.heading_bits : 0;
    moves.backward &= variant.claims == CLAIM_NOTHING;
    moves.grid.walls_right = variant.claims == CLAIM_NOTHING ? moves.grid.walls_right : NULL;
    moves.link_index = variant.claims == CLAIM_NODE ? NULL : moves.link_index;
    return moves;
}

static NEVER_INLINE void weigh_queue(Dijkstra *search, StepQueue *queue, Node node, Edge edge)
{
    Step step = step_along(&search->moves, node, edge);
    Wide weight = (step.cost << search->keys.shift) + search->keys.break_weight * step.breaks;
    queue->weight_low = (uint64_t)weight;
    queue->weight_high = (uint64_t)(weight >> 64);
    queue->breaks = step.breaks;
    queue->kind = step.kind;
}

static ALWAYS_INLINE Status follow(Dijkstra *search, Queues *queues, const Moves *moves, Entry from,
                                   Edge edge, bool wide)
{
    size_t number = step_class(moves, from.node, edge);
    StepQueue *queue = &queues->queues[number];
    if (UNLIKELY(!key_of(queue->weight_low, queue->weight_high, wide)))
        weigh_queue(search, queue, from.node, edge);
    uint64_t breaks = (uint64_t)from.breaks + queue->breaks;
    if (breaks > search->collector.budget)
        return STATUS_OK;
    if (UNLIKELY(breaks > search->keys.max_breaks))
        return STATUS_GAVE_UP;
    Wide key =
        key_of(from.low, from.high, wide) + key_of(queue->weight_low, queue->weight_high, wide);
    return queues_add(queues, number,
                      (Entry){.low = (uint64_t)key,
                              .high = wide ? (uint64_t)(key >> 64) : 0,
                              .node = node_after(moves, from.node, edge),
                              .breaks = (uint32_t)breaks,
                              .steps = from.steps + (edge < ALL_MOVES || edge >= EDGE_LINK),
                              .trail = from.trail},
                      wide);
}

static ALWAYS_INLINE uint8_t *ranks_of(uint8_t *ranks, ptrdiff_t node, Claims claims)
{
    return ranks + node * (claims == CLAIM_BY_LENGTH ? BYTES_BY_LENGTH : 1);
}

// The byte that an offer along an edge must beat. It may lie off the grid.
static ALWAYS_INLINE uint8_t *rival_along(uint8_t *ranks, const Moves *moves, Node node, Edge edge,
                                          Claims claims)
{
    ptrdiff_t change = (int32_t)(node_after(moves, node, edge) - node);
    return ranks_of(ranks, (ptrdiff_t)node + change, claims) + (claims != CLAIM_BY_LENGTH ? SETTLED
                                                                : edge < STRAIGHT_MOVES
                                                                    ? BY_STRAIGHT
                                                                    : BY_ANY);
}

// The grounds are the largest array that is read, and a front crosses every row of it.
static ALWAYS_INLINE void prefetch_ground_beyond(const Moves *moves, Node node, Edge edge)
{
    uint32_t index = node_index(moves, node_after(moves, node_after(moves, node, edge), edge));
    if (moves->grid.ground_of && index < grid_cells(&moves->grid))
        __builtin_prefetch(&moves->grid.ground_of[index]);
}

static ALWAYS_INLINE Status expand(Dijkstra *search, Queues *queues, const Moves *moves, Entry from,
                                   uint8_t rank, Variant variant)
{
    uint8_t *ranks = search->ranks;
    unsigned open =
        edges_among(moves, from.node, search->surroundings[node_index(moves, from.node)]);
    unsigned better = 0;
    // With headings there are the two turns, and the move ahead in the place before them.
    Edge count = variant.edges == EDGE_LINK ? 3 : variant.edges;
#pragma GCC unroll 8
    for (Edge done = 0; done < count; done++) {
        Edge i = variant.edges - 1 - done;
        Edge edge = variant.edges == EDGE_LINK && i < ALL_MOVES ? move_ahead(moves, from.node) : i;
        unsigned wins = *rival_along(ranks, moves, from.node, edge, variant.claims) < rank;
        better = variant.edges == EDGE_LINK ? better | wins << edge : 2 * better + wins;
    }
    for (open &= better; open; open &= open - 1) {
        Edge edge = (Edge)__builtin_ctz(open);
        if (edge >= variant.edges)
            __builtin_unreachable();
        uint8_t *rival = rival_along(ranks, moves, from.node, edge, variant.claims);
        if (variant.claims != CLAIM_NOTHING)
            *rival = rank;
        if (variant.claims == CLAIM_BY_LENGTH) // a straight move's claim holds against any
            rival[1] = MAX(rival[1], rank);
        prefetch_ground_beyond(moves, from.node, edge);
        TRY(follow(search, queues, moves, from, edge, variant.wide));
    }
    for (Edge link = 0; moves->link_index && (link = next_link(&search->moves, from.node, link));) {
        TRY(meter_spend(search->collector.attempt->searcher->meter, WORK_PER_LABEL));
        TRY(follow(search, queues, moves, from, link, variant.wide));
    }
    return STATUS_OK;
}

// Returns false if the label is outranked.
static ALWAYS_INLINE bool settle(uint8_t *known, uint8_t rank, Claims claims)
{
    if (claims == CLAIM_NODE)
        return true;
    if (rank <= known[SETTLED])
        return false;
    known[SETTLED] = rank;
    for (size_t i = BY_STRAIGHT; claims == CLAIM_BY_LENGTH && i <= BY_ANY; i++)
        known[i] = MAX(known[i], rank);
    return true;
}

static ALWAYS_INLINE Wide cost_of(const Dijkstra *search, Wide key, bool wide)
{
    const Keys *keys = &search->keys;
    return wide ? key >> keys->shift & keys->cost_mask
                : (uint64_t)key >> keys->shift & (uint64_t)keys->cost_mask;
}

static ALWAYS_INLINE Status run_batch(Dijkstra *search, Variant variant)
{
    const Moves moves = moves_for(search, variant);
    Collector *collector = &search->collector;
    bool minds_all = collector_minds_all(collector);
    Queues queues = search->queues;
    for (size_t i = 0; i < LABELS_PER_CHECK && !queues_are_empty(&queues, variant.wide); i++) {
        StepKind came_by = queues.queues[queues.winners[1]].kind;
        Entry entry = queues_take(&queues, variant.wide);
        uint8_t rank = (uint8_t)(search->top_rank - (entry.breaks & search->rank_mask));
        if (!settle(ranks_of(search->ranks, entry.node, variant.claims), rank, variant.claims))
            continue;
        bool goes_on = true;
        if (minds_all || collector_minds(collector, node_index(&moves, entry.node))) {
            Label label = {
                cost_of(search, key_of(entry.low, entry.high, variant.wide), variant.wide),
                entry.breaks, 0, entry.steps, entry.trail};
            TRY(collect_at(collector, node_cell(&moves, entry.node), &label, came_by,
                           node_may_end(&moves, entry.node), &goes_on));
            entry.trail = label.trail;
        }
        if (goes_on)
            TRY(expand(search, &queues, &moves, entry, rank, variant));
    }
    search->queues = queues;
    return STATUS_OK;
}

// Functions of their own, since in a single one the compiler runs short of registers.
#define VARIANT(name, ...)                                \
    static NEVER_INLINE Status name(Dijkstra *search)     \
    {                                                     \
        return run_batch(search, (Variant){__VA_ARGS__}); \
    }

VARIANT(run_four_unclaimed, CLAIM_NOTHING, STRAIGHT_MOVES, false)
VARIANT(run_eight_unclaimed, CLAIM_NOTHING, ALL_MOVES, false)
VARIANT(run_four, CLAIM_NODE, STRAIGHT_MOVES, false)
VARIANT(run_eight, CLAIM_NODE, ALL_MOVES, false)
VARIANT(run_four_by_length, CLAIM_BY_LENGTH, STRAIGHT_MOVES, false)
VARIANT(run_eight_by_length, CLAIM_BY_LENGTH, ALL_MOVES, false)
VARIANT(run_headings, CLAIM_NOTHING, EDGE_LINK, false)
VARIANT(run_wide_unclaimed, CLAIM_NOTHING, ALL_MOVES, true)
VARIANT(run_wide_by_length, CLAIM_BY_LENGTH, ALL_MOVES, true)
VARIANT(run_wide_headings, CLAIM_NOTHING, EDGE_LINK, true)

static Status run(Dijkstra *search, const Attempt *attempt, Claims claims)
{
    static Status (*const batches[][3])(Dijkstra *) = {
        [CLAIM_NOTHING] = {run_four_unclaimed, run_eight_unclaimed, run_wide_unclaimed},
        [CLAIM_NODE] = {run_four, run_eight, NULL},
        [CLAIM_BY_LENGTH] = {run_four_by_length, run_eight_by_length, run_wide_by_length},
    };
    Movement movement = attempt->searcher->movement;
    bool wide = search->keys.wide;
    Status (*batch)(Dijkstra *) = batches[claims][wide ? 2 : movement.diagonal || movement.hex];
    if (movement.turn_cost)
        batch = wide ? run_wide_headings : run_headings;
    while (!queues_are_empty(&search->queues, wide)) {
        Wide cost = cost_of(search, queues_least(&search->queues, wide), wide);
        if (cost > search->collector.last_cost)
            break;
        if (cost > search->keys.cost_mask / 2 || attempt_is_over_limit(attempt))
            return STATUS_GAVE_UP;
        TRY(meter_spend(attempt->searcher->meter, (uint64_t)LABELS_PER_CHECK * WORK_PER_LABEL));
        TRY(batch(search));
    }
    return STATUS_OK;
}

static Claims claims_for(const Dijkstra *search, Movement movement)
{
    const Moves *moves = &search->moves;
    if (moves->backward || moves->heading_bits || moves->grid.walls_right)
        return CLAIM_NOTHING;
    bool one_length = !movement.diagonal || moves->prices.diagonal == moves->prices.straight;
    return one_length && !moves->link_index && !search->keys.wide ? CLAIM_NODE : CLAIM_BY_LENGTH;
}

// Where breaks are no part of the rank, they share the key with the cost, above it or below.
static Status choose_keys(Keys *keys, const Moves *moves, const Task *task, bool wide)
{
    const Prices *prices = &moves->prices;
    Wide dearest = prices->dearest_step + task->toll * (prices->survey->strongest + UINT64_C(1));
    unsigned bits = wide ? 127 : 63, cost_bits = bits;
    *keys = (Keys){.wide = wide, .break_weight = task->toll, .max_breaks = UINT32_MAX};
    if (task->max_breaks && task_needs_one_label(task) && !task->toll) {
        Wide longest = dearest * (grid_cells(&moves->grid) + LABELS_PER_CHECK) * 16;
        for (cost_bits = bits - 32; cost_bits < bits - 15 && longest >> cost_bits;)
            cost_bits++;
        keys->max_breaks = (UINT64_C(1) << (bits - cost_bits)) - 1;
        keys->shift = task_puts_breaks_first(task) ? 0 : bits - cost_bits;
        keys->break_weight = keys->shift ? 1 : (Wide)1 << cost_bits;
    }
    keys->cost_mask = ((Wide)1 << cost_bits) - 1;
    // Between two looks at the cost, it must not be able to pass the mask.
    return dearest * (LABELS_PER_CHECK + 1) > keys->cost_mask / 2 ? STATUS_GAVE_UP : STATUS_OK;
}

// They have the last queue to themselves.
static Status add_sources(Dijkstra *search, CellList sources, Claims claims, size_t queue)
{
    const Moves *moves = &search->moves;
    for (const Cell *cell = sources.cells; cell < sources.cells + sources.count; cell++) {
        bool is_solid = grid_kind(&moves->grid, *cell) == CELL_SOLID;
        for (Node i = 0, node = node_at(moves, *cell); !is_solid && i < moves->headings; i++) {
            TRY(queues_add(&search->queues, queue, (Entry){.node = node + i}, search->keys.wide));
            if (claims == CLAIM_NODE)
                search->ranks[node] = (uint8_t)search->top_rank;
        }
    }
    return STATUS_OK;
}

static Status search_with(Attempt *attempt, bool wide)
{
    Searcher *searcher = attempt->searcher;
    const Task *task = attempt->task;
    bool one_label = task_needs_one_label(task);
    if (!one_label && task->max_breaks >= UINT8_MAX)
        return STATUS_GAVE_UP;
    Dijkstra search = {.top_rank = one_label ? 1 : (uint32_t)task->max_breaks + 1,
                       .rank_mask = one_label ? 0 : UINT32_MAX};
    TRY(moves_open(&search.moves, searcher, task));
    TRY(choose_keys(&search.keys, &search.moves, task, wide));
    Claims claims = claims_for(&search, searcher->movement);
    TRY(collector_open(&search.collector, attempt, &search.moves.prices));
    TRY(surroundings_provide(searcher, &search.surroundings));
    void *ranks;
    TRY(node_array_open(&ranks, searcher, &search.moves,
                        claims == CLAIM_BY_LENGTH ? BYTES_BY_LENGTH : 1, 0));
    search.ranks = ranks;
    TRY(meter_spend(searcher->meter, step_classes(searcher)));
    TRY(queues_open(&search.queues, searcher->arena, step_classes(searcher) + 1));
    TRY(add_sources(&search, task->sources, claims, step_classes(searcher)));
    TRY(run(&search, attempt, claims));
    return collector_close(&search.collector);
}

// Costs are seldom as large as they might be, so narrow keys are worth trying.
Status queue_search(Attempt *attempt)
{
    Solution opened = *attempt->solution;
    Status status = search_with(attempt, false);
    if (status != STATUS_GAVE_UP || attempt_is_over_limit(attempt))
        return status;
    *attempt->solution = opened;
    arena_drop_scratch(attempt->searcher->arena, attempt->scratch_mark);
    return search_with(attempt, true);
}
