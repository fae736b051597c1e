// Dijkstra's algorithm with buckets no wider than the cheapest step (Dinitz), for routes that break
// nothing.
//
// No label can improve on another in its own bucket, so a bucket needs no order, and is expanded in
// passes that hardly branch. The price is memory: a cost for every node, where a search that keeps
// its labels in order needs a byte.
#include "search/core/bits.h"
#include "search/core/collector.h"
#include "search/core/moves.h"
#include "search/solvers/buckets/ring.h"
#include "search/solvers/solvers.h"

enum { WORK_PER_ITEM = 3, UNREACHED_BYTE = 0x7f };

// A step more than this is still below an unreached node's cost, and any two differ by under 2^63.
#define MAX_COST (UINT64_MAX / 8)

typedef struct {
    uint64_t cost;
    Node node;
    StepKind came_by;
    uint32_t steps, trail;
} Item;

typedef struct {
    Moves moves;
    Collector collector;
    const Surroundings *surroundings;
    uint64_t *least; // by node, with room for a step off the grid
    Ring ring;
    unsigned shift; // from a cost to its bucket
} Dinitz;

// Some of a chunk's items.
typedef struct {
    Item *items[CHUNK_ITEMS];
    size_t count;
} Picks;

// Lowers the least cost of the step's end, and writes its item at `end`. Returns the place after
// that if it was a gain.
static ALWAYS_INLINE Item *offer(uint64_t *least, const Item *from, Step step, Item *end)
{
    uint64_t cost = from->cost + (uint64_t)step.cost, known = least[step.node];
    least[step.node] = MIN(known, cost);
    *end = (Item){cost, step.node, step.kind, from->steps + (step.kind != STEP_TURN), from->trail};
    return end + (cost < known);
}

static Status enqueue(Dinitz *search, const Item *item, const Item *end)
{
    for (unsigned shift = search->shift; item < end; item++) {
        Item *room = ring_add(&search->ring, item->cost >> shift, sizeof *room);
        if (!room)
            return STATUS_OUT_OF_MEMORY;
        *room = *item;
    }
    return STATUS_OK;
}

static Status offer_alone(Dinitz *search, const Item *from, Step step)
{
    Item item;
    return enqueue(search, &item, offer(search->least, from, step, &item));
}

// The items that have not been beaten since they were queued.
static void pick_unbeaten(const uint64_t *least, Chunk *chunk, Picks *picks)
{
    size_t count = 0;
    for (Item *item = chunk_items(chunk), *end = item + chunk->count; item < end; item++) {
        picks->items[count] = item;
        count += item->cost == least[item->node];
    }
    picks->count = count;
}

// Drops those that lead nowhere of use.
static Status collect_picks(Collector *collector, const Moves *moves, Picks *picks)
{
    bool minds_all = collector_minds_all(collector);
    for (size_t i = picks->count; i--;) {
        Item *item = picks->items[i];
        if (!minds_all && LIKELY(!collector_minds(collector, node_index(moves, item->node))))
            continue;
        Label label = {.cost = item->cost, .steps = item->steps, .trail = item->trail};
        bool goes_on;
        TRY(collect_at(collector, node_cell(moves, item->node), &label, item->came_by,
                       node_may_end(moves, item->node), &goes_on));
        item->trail = label.trail;
        if (!goes_on)
            picks->items[i] = picks->items[--picks->count];
    }
    return STATUS_OK;
}

// A copy that no store can change, and that tells the compiler what is ruled out.
static ALWAYS_INLINE Moves moves_for(const Dinitz *search, unsigned heading_bits)
{
    Moves moves = search->moves;
    moves.grid.edits = NULL;
    moves.grid.walls_right = NULL;
    moves.walls_block = true;
    moves.heading_bits = heading_bits;
    return moves;
}

// The moves into cells whose least cost is above `cost`. Most lead back, to cells whose is not.
static ALWAYS_INLINE unsigned moves_above(const uint64_t *here, ptrdiff_t down, uint64_t cost)
{
    const uint64_t *rows[] = {here - down, here, here + down};
    uint64_t set = 0;
#pragma GCC unroll 8
    for (unsigned move = ALL_MOVES; move--;) {
        Cell way = cell_after((Cell){1, 0}, move);
        set = 2 * set + ((cost - rows[way.row][way.col]) >> 63);
    }
    return (unsigned)set;
}

static NEVER_INLINE Item *offer_moves(const Dinitz *search, const Picks *picks, Item *end)
{
    const Moves moves = moves_for(search, 0);
    const Surroundings *surroundings = search->surroundings;
    uint64_t *least = search->least, cheapest = (uint64_t)moves.prices.cheapest_step;
    uint8_t edges[ALL_MOVES * CHUNK_ITEMS], owners[ALL_MOVES * CHUNK_ITEMS];
    size_t count = 0;
    for (size_t i = 0; i < picks->count; i++) {
        const Item *item = picks->items[i];
        unsigned hopeful =
            edges_among(&moves, item->node, surroundings[item->node]) &
            moves_above(least + item->node, moves.offsets[MOVE_DOWN], item->cost + cheapest);
        memset(owners + count, (int)i, ALL_MOVES);
        count += list_bits(hopeful, edges + count);
    }
    for (size_t i = 0; i < count; i++) {
        const Item *item = picks->items[owners[i]];
        end = offer(least, item, step_along(&moves, item->node, edges[i] % ALL_MOVES), end);
    }
    return end;
}

static NEVER_INLINE Item *offer_turns_and_moves(const Dinitz *search, const Picks *picks, Item *end)
{
    const Moves moves = moves_for(search, search->moves.heading_bits);
    const Surroundings *surroundings = search->surroundings;
    uint64_t *least = search->least;
    const Item *movers[CHUNK_ITEMS];
    size_t count = 0;
    for (size_t i = 0; i < picks->count; i++) {
        const Item item = *picks->items[i];
        end = offer(least, &item, step_along(&moves, item.node, EDGE_CLOCKWISE), end);
        end = offer(least, &item, step_along(&moves, item.node, EDGE_ANTICLOCKWISE), end);
        unsigned open = edges_among(&moves, item.node, surroundings[node_index(&moves, item.node)]);
        movers[count] = picks->items[i];
        count += (open & EVERY_MOVE) != 0;
    }
    for (size_t i = 0; i < count; i++) {
        Node node = movers[i]->node;
        Edge ahead = move_ahead(&moves, node) % ALL_MOVES;
        end = offer(least, movers[i], step_along(&moves, node, ahead), end);
    }
    return end;
}

static Status follow_links(Dinitz *search, const Picks *picks, Meter *meter)
{
    const Moves *moves = &search->moves;
    for (size_t i = 0; moves->link_index && i < picks->count; i++) {
        const Item *item = picks->items[i];
        for (Edge link = 0; (link = next_link(moves, item->node, link));) {
            TRY(meter_spend(meter, WORK_PER_ITEM));
            Step step = step_along(moves, item->node, link);
            if (grid_kind(&moves->grid, node_cell(moves, step.node)) == CELL_OPEN)
                TRY(offer_alone(search, item, step));
        }
    }
    return STATUS_OK;
}

static Status run(Dinitz *search, const Attempt *attempt)
{
    Meter *meter = attempt->searcher->meter;
    for (Chunk *chunk; (chunk = ring_take(&search->ring));) {
        uint64_t cost = search->ring.key << search->shift;
        if (cost > search->collector.last_cost)
            break;
        if (cost > MAX_COST || ring_is_sparse(&search->ring, attempt->effort))
            return STATUS_GAVE_UP;
        TRY(meter_spend(meter, WORK_PER_ITEM * chunk->count));
        Picks picks;
        Item offers[ALL_MOVES * CHUNK_ITEMS + 1];
        pick_unbeaten(search->least, chunk, &picks);
        TRY(collect_picks(&search->collector, &search->moves, &picks));
        TRY(enqueue(search, offers,
                    search->moves.heading_bits ? offer_turns_and_moves(search, &picks, offers)
                                               : offer_moves(search, &picks, offers)));
        TRY(follow_links(search, &picks, meter));
    }
    return STATUS_OK;
}

// Gives up on steps that are too dear for a word, or too far apart for a ring.
static Status open_ring(Dinitz *search, Arena *arena)
{
    const Prices *prices = &search->moves.prices;
    if (prices->dearest_step > MAX_COST / 4096)
        return STATUS_GAVE_UP;
    search->shift = 63 - (unsigned)__builtin_clzll((uint64_t)prices->cheapest_step);
    size_t span = (size_t)(prices->dearest_step >> search->shift) + 1;
    return span < MAX_SPAN ? ring_open(&search->ring, arena, span, sizeof(Item)) : STATUS_GAVE_UP;
}

// Going backward, a source may be a wall, and no route ends there.
static Status add_sources(Dinitz *search, CellList sources)
{
    const Moves *moves = &search->moves;
    for (const Cell *cell = sources.cells; cell < sources.cells + sources.count; cell++)
        for (Node i = 0; grid_kind(&moves->grid, *cell) == CELL_OPEN && i < moves->headings; i++)
            TRY(offer_alone(search, &(Item){.steps = UINT32_MAX}, // one step before the first
                            (Step){.node = node_at(moves, *cell) + i}));
    return STATUS_OK;
}

Status dinitz_search(Attempt *attempt)
{
    Searcher *searcher = attempt->searcher;
    Dinitz search;
    TRY(moves_open(&search.moves, searcher, attempt->task));
    TRY(open_ring(&search, searcher->arena));
    TRY(collector_open(&search.collector, attempt, &search.moves.prices));
    TRY(surroundings_provide(searcher, &search.surroundings));
    void *least;
    TRY(node_array_open(&least, searcher, &search.moves, sizeof *search.least, UNREACHED_BYTE));
    search.least = least;
    TRY(add_sources(&search, attempt->task->sources));
    TRY(run(&search, attempt));
    return collector_close(&search.collector);
}
