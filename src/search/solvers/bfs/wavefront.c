#include "search/solvers/bfs/wavefront.h"

#include "search/solvers/bfs/winding.h"

// Narrow words count units in unary, so that keeping the better offer is a bitwise or.
enum { MAX_NARROW_BUDGET = 12 };

// Which variant of the inner loop runs. It is inlined for each, so that these are constants.
typedef struct {
    Width width;
    bool straight; // branches will be predicted well; otherwise there are none
    bool sifted;   // outdone arrivals have been stopped, and goals do not matter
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
    void *words = wave->map.words;
    size_t down = wave->map.frame.down;
    uint32_t floor = wave->floor, steps = wave->fronts.steps;
    QueueTrail trail = wave->fronts.trail;
    Arrival *queue = wave->fronts.queue.head; // the three positions count from here
    size_t head = 0, tail = (size_t)(wave->fronts.queue.tail - queue);
    size_t next = (size_t)(front_end(&wave->fronts) - queue);
    for (; head < QUEUE_BATCH; head++) {
        if (head == next) {
            if (style.sifted || head == tail)
                break;
            next = tail;
            steps++;
        }
        uint32_t index = arrival_index(queue[head]), offer = arrival_offer(queue[head]);
        uint32_t word = word_get(words, style.width, index);
        if (!style.sifted && UNLIKELY(word & FLAG_GOAL) && offer)
            break;
        offer = next_offer(offer, word, floor, style);
        size_t moves = expand(words, down, index, offer, queue, &tail, style);
        if (style.trail)
            queue_trail_add(&trail, moves);
    }
    wave->fronts.steps = steps;
    wave->fronts.queue.head = queue + head;
    wave->fronts.queue.tail = queue + tail;
    wave->fronts.next_front = queue_number(&wave->fronts.queue, queue + next);
    if (style.trail)
        wave->fronts.trail = trail;
    return head == QUEUE_BATCH;
}

// Functions of their own, since in a single one the compiler runs short of registers.
#define VARIANT(name, ...)                                                                         \
    static NEVER_INLINE bool name(void *search)                                                    \
    {                                                                                              \
        Wave *wave = search;                                                                       \
        if (wave->winding)                                                                         \
            return wave->fronts.trail.words ? run_batch(wave, (Style){__VA_ARGS__, .trail = true}) \
                                            : run_batch(wave, (Style){__VA_ARGS__});               \
        return wave->fronts.trail.words                                                            \
                   ? run_batch(wave, (Style){__VA_ARGS__, .straight = true, .trail = true})        \
                   : run_batch(wave, (Style){__VA_ARGS__, .straight = true});                      \
    }

VARIANT(run_narrow, .width = WORDS_NARROW)
VARIANT(run_narrow_sifted, .width = WORDS_NARROW, .sifted = true)
VARIANT(run_wide, .width = WORDS_WIDE)
VARIANT(run_wide_sifted, .width = WORDS_WIDE, .sifted = true)

Status wave_advance_to_goal(Wave *wave)
{
    return fronts_run(&wave->fronts, wave->map.width == WORDS_WIDE ? run_wide : run_narrow, wave);
}

void wave_sift(Wave *wave, bool close)
{
    CellMap map = wave->map;
    for (Arrival *at = wave->fronts.queue.head, *end = front_end(&wave->fronts); at < end; at++) {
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
    Expander *batch = wave->map.width == WORDS_WIDE ? run_wide_sifted : run_narrow_sifted;
    TRY(fronts_run(&wave->fronts, batch, wave));
    wave->fronts.next_front = queue_number(&wave->fronts.queue, wave->fronts.queue.tail);
    wave->fronts.steps++;
    return STATUS_OK;
}

Status wave_begin(Wave *wave, const Attempt *attempt)
{
    const Searcher *searcher = attempt->searcher;
    const Task *task = attempt->task;
    size_t cells = grid_cells(searcher->grid);
    uint32_t budget = (uint32_t)MIN(task->max_breaks, cells);
    *wave = (Wave){.winding = grid_is_winding(searcher->grid), .budget = budget};
    CellMap *map = &wave->map;
    TRY(meter_spend(searcher->meter, task->sources.count));
    TRY(cell_map_lay(map, searcher, budget <= MAX_NARROW_BUDGET ? WORDS_NARROW : WORDS_WIDE));
    // No cell is entered twice with the same number of breaks.
    TRY(fronts_open(&wave->fronts, attempt, &map->frame, cells * (budget + 1)));
    Queue *queue = &wave->fronts.queue;

    uint32_t offer = (map->width == WORDS_WIDE ? budget + 1 : (2U << budget) - 1) * WORD_ONE;
    for (size_t i = 0; i < task->sources.count; i++) {
        if (queue->tail == queue->end)
            return STATUS_OUT_OF_MEMORY;
        uint32_t index = frame_index(&map->frame, task->sources.cells[i]);
        queue->tail += try_enter(map->words, index, offer, arrival_at(index, offer), queue->tail,
                                 (Style){.width = map->width});
    }
    wave->fronts.next_front = queue_number(queue, queue->tail);
    return STATUS_OK;
}
