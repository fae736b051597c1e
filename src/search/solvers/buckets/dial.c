// Dial's algorithm: breadth-first search in which a step takes as many turns as it costs.
//
// A ring of buckets holds the labels of each cost. All steps into a cell cost the same, so the
// first to offer a rank claims it, and one word says whether it may and which bucket it goes to.
// That needs the four straight moves, few kinds of ground and small whole weights.
//
// Going backward, a label pays for its cell before it leaves it, which keeps all that true.
#include "search/core/collector.h"
#include "search/solvers/bfs/cell_map.h"
#include "search/solvers/buckets/ring.h"
#include "search/solvers/solvers.h"

// A word's low byte holds the cell's ground above its flags, and its high byte the rank claimed:
// the breaks to spare, plus one.
enum { MAX_GROUNDS = 256 / WORD_ONE, RANK_ONE = 256, MAX_RANK = 127 };

enum { WORK_PER_ITEM = 3 };

typedef struct {
    uint32_t index; // in the cell map
    uint32_t breaks, steps, trail;
} Item;

typedef struct {
    CellMap map;
    Collector collector;
    uint32_t weights[MAX_GROUNDS], strengths[MAX_GROUNDS];
    uint32_t top_rank;  // of a label with no breaks
    uint32_t rank_mask; // 0 if breaks do not lower the rank
    Ring ring;          // by cost
} Dial;

static inline size_t ground_at(const Dial *dial, uint32_t index)
{
    return word_get(dial->map.words, WORDS_NARROW, index) % RANK_ONE / WORD_ONE;
}

// Has an item that has claimed its cell pay for it.
static ALWAYS_INLINE Status enter(Dial *dial, Item item, uint64_t cost)
{
    size_t ground = ground_at(dial, item.index);
    uint64_t breaks = (uint64_t)item.breaks + dial->strengths[ground];
    if (breaks > dial->collector.budget)
        return STATUS_OK;
    Item *room = ring_add(&dial->ring, cost + dial->weights[ground], sizeof item);
    if (!room)
        return STATUS_OUT_OF_MEMORY;
    item.breaks = (uint32_t)breaks;
    *room = item;
    return STATUS_OK;
}

// Sets `*goes_on` to false if the item is of no further use.
static ALWAYS_INLINE Status attend_to(Dial *dial, Item *item, uint64_t cost, bool *goes_on)
{
    Label label = {
        .cost = cost, .breaks = item->breaks, .steps = item->steps, .trail = item->trail};
    if (dial->collector.attempt->task->backward) {
        label.cost -= dial->weights[ground_at(dial, item->index)];
        label.breaks -= dial->strengths[ground_at(dial, item->index)];
    }
    TRY(collect_at(&dial->collector, frame_cell(&dial->map.frame, item->index), &label, STEP_MOVE,
                   true, goes_on));
    item->trail = label.trail;
    return STATUS_OK;
}

static Status expand_chunk(Dial *dial, Chunk *chunk, uint64_t cost)
{
    const uint32_t steps[STRAIGHT_MOVES] = {1, UINT32_MAX, dial->map.frame.down,
                                            -dial->map.frame.down};
    uint16_t *words = dial->map.words;
    Item *items = chunk_items(chunk);
    uint32_t attention = collector_minds_all(&dial->collector) ? UINT32_MAX : FLAG_GOAL;
    uint64_t claims[STRAIGHT_MOVES * CHUNK_ITEMS + 1], *end = claims; // an item, above an index
    for (size_t i = 0; i < chunk->count; i++) {
        Item *item = &items[i];
        bool goes_on = true;
        if (words[item->index] & attention)
            TRY(attend_to(dial, item, cost, &goes_on));
        uint32_t offer = goes_on * (dial->top_rank - (item->breaks & dial->rank_mask)) * RANK_ONE;
#pragma GCC unroll 4
        for (size_t move = 0; move < STRAIGHT_MOVES; move++) {
            uint32_t to = item->index + steps[move], old = words[to];
            words[to] = (uint16_t)MAX(old, offer | old % RANK_ONE);
            *end = i << 32 | to;
            end += old < offer;
        }
    }
    for (const uint64_t *claim = claims; claim < end; claim++) {
        Item item = items[*claim >> 32];
        item.index = (uint32_t)*claim;
        item.steps++;
        TRY(enter(dial, item, cost));
    }
    return meter_spend(dial->collector.attempt->searcher->meter, WORK_PER_ITEM * chunk->count);
}

static Status run(Dial *dial, const Attempt *attempt)
{
    uint64_t lead = attempt->task->backward ? dial->ring.mask : 0;
    for (Chunk *chunk; (chunk = ring_take(&dial->ring));) {
        uint64_t cost = dial->ring.key;
        if (cost > lead && cost - lead > dial->collector.last_cost)
            break;
        if (attempt_is_over_limit(attempt) || ring_is_sparse(&dial->ring, attempt->effort))
            return STATUS_GAVE_UP;
        TRY(expand_chunk(dial, chunk, cost));
    }
    return STATUS_OK;
}

// Gives up unless the words and the ring can hold all that the task needs.
static Status weigh_grounds(Dial *dial, const Prices *prices, const Attempt *attempt)
{
    const Grid *grid = attempt->searcher->grid;
    const Task *task = attempt->task;
    size_t count = grid->ground_of ? grid->ground_count : 2, span = 0;
    if (count > MAX_GROUNDS || (!task->toll && task->max_breaks >= MAX_RANK))
        return STATUS_GAVE_UP;
    dial->top_rank = task->toll ? 1 : (uint32_t)task->max_breaks + 1;
    dial->rank_mask = task->toll ? 0 : UINT32_MAX;
    for (size_t i = 0; i < count; i++) {
        Ground ground = prices->survey->grounds[i];
        Wide weight = (Wide)ground.cost * prices->straight + task->toll * ground.strength;
        if (weight >= MAX_SPAN || (task->toll && ground.strength > UINT32_MAX / grid_cells(grid)))
            return STATUS_GAVE_UP;
        dial->weights[i] = (uint32_t)weight;
        dial->strengths[i] = ground.strength;
        span = MAX(span, (size_t)weight);
    }
    return ring_open(&dial->ring, attempt->searcher->arena, span, sizeof(Item));
}

static ALWAYS_INLINE void put_grounds(uint16_t *words, const uint32_t *grounds, size_t count)
{
    for (size_t i = 0; i < count; i++)
        words[i] = (uint16_t)((words[i] & ~(uint32_t)WORD_ONE) | grounds[i] * WORD_ONE);
}

// A plain wall's word already says that its ground is 1.
static Status lay_out(Dial *dial, const Searcher *searcher)
{
    enum { AT_ONCE = 16 }; // a fixed count, for the vectoriser
    const Grid *grid = searcher->grid;
    TRY(cell_map_lay(&dial->map, searcher, WORDS_NARROW));
    for (Cell first = {0, 0}; grid->ground_of && first.row < grid->rows; first.row++) {
        uint16_t *words = (uint16_t *)dial->map.words + frame_index(&dial->map.frame, first);
        const uint32_t *grounds = grid->ground_of + grid_index(grid, first);
        size_t left = (size_t)grid->cols;
        for (; left >= AT_ONCE; left -= AT_ONCE)
            put_grounds(words + left - AT_ONCE, grounds + left - AT_ONCE, AT_ONCE);
        put_grounds(words, grounds, left);
    }
    return STATUS_OK;
}

static Status add_sources(Dial *dial, const Task *task)
{
    uint32_t offer = dial->top_rank * RANK_ONE;
    for (size_t i = 0; i < task->sources.count; i++) {
        uint32_t index = frame_index(&dial->map.frame, task->sources.cells[i]);
        uint32_t word = cell_map_get(&dial->map, index);
        cell_map_set(&dial->map, index, word | offer);
        // Going forward, a source is open and its cost is not paid.
        uint64_t refund = task->backward ? 0 : dial->weights[ground_at(dial, index)];
        if (word < offer)
            TRY(enter(dial, (Item){.index = index}, -refund));
    }
    return STATUS_OK;
}

Status dial_search(Attempt *attempt)
{
    const Prices *prices;
    Dial dial;
    TRY(prices_provide(attempt->searcher, &prices));
    TRY(weigh_grounds(&dial, prices, attempt));
    TRY(collector_open(&dial.collector, attempt, prices));
    TRY(lay_out(&dial, attempt->searcher));
    cell_map_flag(&dial.map, attempt->task->goals);
    TRY(add_sources(&dial, attempt->task));
    TRY(run(&dial, attempt));
    return collector_close(&dial.collector);
}
