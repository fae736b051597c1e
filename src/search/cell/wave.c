#include "search/cell/wave.h"

// Which variant of the inner loop runs. It is inlined for each, so that these are constants.
typedef struct {
    Width width;
    bool straight; // branches will be predicted well; otherwise there are none
    bool sifted;   // outdone arrivals have been stopped, and goals do not matter
    bool bounded;  // by a toll
    bool trail;
} Style;

// Returns 1 if the cell lets the offer in, having written `arrival` to `slot`.
static ALWAYS_INLINE size_t try_enter(void *words, size_t index, uint32_t offer, Arrival arrival,
                                      Arrival *slot, Style style)
{
    uint32_t old = word_get(words, style.width, index);
    if (style.straight && old >= offer)
        return 0;
    *slot = arrival;
    uint32_t best = style.width == WORDS_WIDE ? MAX(old, offer | (old & FLAGS)) : old | offer;
    word_set(words, style.width, index, best);
    return old < offer;
}

// Returns the moves that were queued, a bit for each.
static ALWAYS_INLINE size_t expand(void *words, size_t down, size_t index, uint32_t offer,
                                   Arrival *queue, size_t *tail, Style style)
{
    const size_t steps[STRAIGHT_MOVES] = {1, SIZE_MAX, down, -down};
    Arrival here = arrival_at(index, offer);
    size_t moves = 0;
#pragma GCC unroll 4
    for (unsigned move = 0; move < STRAIGHT_MOVES; move++) {
        size_t entered =
            try_enter(words, index + steps[move], offer, here + steps[move], queue + *tail, style);
        *tail += entered;
        moves += entered << move;
    }
    return moves;
}

static inline bool is_outdone(uint32_t offer, uint32_t word)
{
    return (word ^ offer) > FLAGS;
}

// From one source, a front and the next lie on opposite colours of a chessboard. So a word that
// has changed was outdone from within its own front, and nothing is lost by stopping its arrival.
static ALWAYS_INLINE uint32_t next_offer(uint32_t offer, uint32_t word, uint32_t floor, Style style)
{
    bool live = style.sifted ? offer != 0 : !is_outdone(offer, word);
    if (__builtin_expect_with_probability(offer < floor || (style.straight && !live), 0, 1))
        return 0;
    return offer_after(offer, word, style.width) & (style.straight ? UINT32_MAX : -(uint32_t)live);
}

// Returns false if it stopped before the batch's end: at a goal, at the end of a sifted front, or
// with nothing left.
static ALWAYS_INLINE bool run_batch(Wave *wave, Style style)
{
    void *words = wave->map->words;
    size_t down = wave->map->frame.down;
    uint32_t floor = wave->floor, steps = wave->steps;
    QueueTrail trail = wave->trail;
    TollBound bound = wave->bound;
    Arrival *queue = wave->queue.head; // the three positions count from here
    size_t head = 0, tail = (size_t)(wave->queue.tail - queue);
    size_t front_end = (size_t)(wave_front_end(wave) - queue);
    for (; head < QUEUE_BATCH; head++) {
        if (head == front_end) {
            if (style.sifted || head == tail)
                break;
            front_end = tail;
            steps++;
        }
        uint32_t index = arrival_index(queue[head]), offer = arrival_offer(queue[head]);
        uint32_t word = word_get(words, style.width, index);
        if (!style.sifted && UNLIKELY(word & FLAG_GOAL) && offer)
            break;
        if (style.bounded && toll_rules_out(bound, index, steps, offer / WORD_ONE - 1))
            offer = 0;
        offer = next_offer(offer, word, floor, style);
        size_t moves = expand(words, down, index, offer, queue, &tail, style);
        if (style.trail)
            trail_add(&trail, moves);
    }
    wave->steps = steps;
    wave->queue.head = queue + head;
    wave->queue.tail = queue + tail;
    wave->next_front = queue_number(&wave->queue, queue + front_end);
    if (style.trail)
        wave->trail = trail;
    return head == QUEUE_BATCH;
}

// Functions of their own, since in a single one the compiler runs short of registers.
#define VARIANT(name, ...)                                                                  \
    static NEVER_INLINE bool name(Wave *wave)                                               \
    {                                                                                       \
        if (wave->map->winding)                                                             \
            return wave->trail.words ? run_batch(wave, (Style){__VA_ARGS__, .trail = true}) \
                                     : run_batch(wave, (Style){__VA_ARGS__});               \
        return wave->trail.words                                                            \
                   ? run_batch(wave, (Style){__VA_ARGS__, .straight = true, .trail = true}) \
                   : run_batch(wave, (Style){__VA_ARGS__, .straight = true});               \
    }

VARIANT(run_narrow, .width = WORDS_NARROW)
VARIANT(run_narrow_sifted, .width = WORDS_NARROW, .sifted = true)
VARIANT(run_wide, .width = WORDS_WIDE)
VARIANT(run_wide_sifted, .width = WORDS_WIDE, .sifted = true)
VARIANT(run_wide_bounded, .width = WORDS_WIDE, .bounded = true)

static Status run(Wave *wave, bool (*run_variant)(Wave *))
{
    for (bool more = true; more;) {
        TRY(queue_make_room(&wave->queue));
        if (trail_is_short_of(&wave->trail, QUEUE_BATCH))
            return STATUS_OUT_OF_MEMORY;
        const Arrival *begin = wave->queue.head;
        more = run_variant(wave);
        TRY(meter_spend(wave->searcher->meter, (size_t)(wave->queue.head - begin)));
    }
    return STATUS_OK;
}

Status wave_advance_to_goal(Wave *wave)
{
    if (wave->map->width == WORDS_NARROW)
        return run(wave, run_narrow);
    return run(wave, wave->bound.costs ? run_wide_bounded : run_wide);
}

void wave_sift(Wave *wave, bool close)
{
    CellMap map = *wave->map;
    for (Arrival *at = wave->queue.head, *end = wave_front_end(wave); at < end; at++) {
        uint32_t index = arrival_index(*at);
        uint32_t word = cell_map_get(&map, index);
        if (is_outdone(arrival_offer(*at), word))
            *at = arrival_at(index, 0);
        else if (close)
            cell_map_set(&map, index, word | solid_word(map.width));
    }
}

Status wave_advance_sifted(Wave *wave)
{
    TRY(run(wave, wave->map->width == WORDS_WIDE ? run_wide_sifted : run_narrow_sifted));
    wave->next_front = queue_number(&wave->queue, wave->queue.tail);
    wave->steps++;
    return STATUS_OK;
}

Status wave_begin(Wave *wave, Searcher *searcher, CellMap *map, const Query *query,
                  uint64_t max_breaks)
{
    uint32_t budget = (uint32_t)MIN(max_breaks, grid_cells(searcher->grid));
    *wave = (Wave){.searcher = searcher, .map = map, .budget = budget};
    TRY(meter_spend(searcher->meter, query->sources.count));
    bool trail = query->path && !query->field;
    if (trail) // no cell is entered twice with the same number of breaks
        TRY(trail_open(&wave->trail, searcher->arena,
                       grid_cells(searcher->grid) * (budget + 1) + QUEUE_BATCH));
    Queue *queue = &wave->queue;
    TRY(queue_open(queue, searcher->arena, &map->frame, trail));

    uint32_t offer = (map->width == WORDS_WIDE ? budget + 1 : (2U << budget) - 1) * WORD_ONE;
    for (size_t i = 0; i < query->sources.count; i++) {
        if (queue->tail == queue->end)
            return STATUS_OUT_OF_MEMORY;
        uint32_t index = frame_index(&map->frame, query->sources.cells[i]);
        queue->tail += try_enter(map->words, index, offer, arrival_at(index, offer), queue->tail,
                                 (Style){.width = map->width});
    }
    wave->next_front = queue_number(queue, queue->tail);
    return STATUS_OK;
}

void wave_end(const Wave *wave)
{
    CellMap *map = wave->map;
    map->needs_laying = wave->queue.dropped > 0;
    for (const Arrival *at = wave->queue.begin; !map->needs_laying && at != wave->queue.tail; at++)
        cell_map_restore(map, arrival_index(*at));
}
