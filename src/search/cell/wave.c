#include "search/cell/wave.h"

#include <string.h>

// Entries expanded between checks of the meter and of the room that is left.
enum {
    BATCH = 256
};

// Without a branch: in a maze, which neighbours let an arrival in is too hard to predict.
static ALWAYS_INLINE unsigned try_enter(Wave *wave, uint32_t *words, uint32_t index, uint32_t worth)
{
    uint32_t old = words[index];
    uint32_t word = worth | (old & FLAGS);
    unsigned enters = word > old;
    words[index] = MAX(word, old);
    wave->queue[wave->tail] = (Arrival){index, word};
    wave->tail += enters;
    return enters;
}

// Returns the moves that were made, a bit for each.
static ALWAYS_INLINE unsigned expand(Wave *wave, const CellMap *map, uint32_t index, uint32_t worth)
{
    unsigned moves = try_enter(wave, map->words, index + map->across, worth) << MOVE_RIGHT;
    moves |= try_enter(wave, map->words, index - map->across, worth) << MOVE_LEFT;
    moves |= try_enter(wave, map->words, index + map->down, worth) << MOVE_DOWN;
    return moves | try_enter(wave, map->words, index - map->down, worth) << MOVE_UP;
}

// Entries that have been expanded only say which words to restore. Once there are too many for
// that to pay, they make way, which also keeps the queue in the cache.
static void drop_expanded(Wave *wave)
{
    memmove(wave->queue, wave->queue + wave->head, (wave->tail - wave->head) * sizeof(Arrival));
    wave->dropped += wave->head;
    wave->front_end -= wave->head;
    wave->tail -= wave->head;
    wave->head = 0;
}

static bool batch_fits(const Wave *wave)
{
    return wave->tail + (size_t)STRAIGHT_MOVES * BATCH <= wave->capacity;
}

static Status make_room_for_batch(Wave *wave)
{
    bool worth_moving = wave->head >= wave->tail - wave->head;
    if ((wave->head > cell_map_restore_limit(wave->map) && worth_moving) || !batch_fits(wave))
        drop_expanded(wave);
    bool trail_fits = !wave->trail.words || wave->trail.count + BATCH <= wave->trail.capacity;
    return batch_fits(wave) && trail_fits ? STATUS_OK : STATUS_OUT_OF_MEMORY;
}

// From one source, a front and the next lie on opposite colours of a chessboard. So a word that
// has changed was outdone from within its own front, and nothing is lost by dropping it.
static ALWAYS_INLINE bool run_batch(Wave *original, bool with_trail)
{
    Wave wave = *original; // copies stay in registers
    const CellMap map = *wave.map;
    bool at_goal = false;
    for (size_t end = wave.head + BATCH; wave.head < end && !wave_is_over(&wave); wave.head++) {
        bool next_front = wave.head == wave.front_end;
        wave.steps += next_front;
        wave.front_end = next_front ? wave.tail : wave.front_end;

        Arrival arrival = wave.queue[wave.head];
        if (UNLIKELY(arrival.word & FLAG_GOAL)) {
            at_goal = true;
            break;
        }
        uint32_t worth = arrival_worth(arrival);
        bool live = (map.words[arrival.index] == arrival.word) & (worth >= wave.floor);
        unsigned moves = expand(&wave, &map, arrival.index, worth & -(uint32_t)live);
        if (with_trail)
            trail_add(&wave.trail, moves);
    }
    *original = wave;
    return at_goal;
}

Status wave_advance_to_goal(Wave *wave)
{
    for (bool at_goal = false; !at_goal && !wave_is_over(wave);) {
        TRY(make_room_for_batch(wave));
        size_t begin = wave->head;
        at_goal = wave->trail.words ? run_batch(wave, true) : run_batch(wave, false);
        TRY(meter_spend(wave->searcher->meter, wave->head - begin));
    }
    return STATUS_OK;
}

void wave_sift(Wave *wave, bool close)
{
    uint32_t *words = wave->map->words;
    uint32_t closed = close ? WORD_SOLID : 0;
    for (Arrival *at = wave->queue + wave->head; at < wave->queue + wave->front_end; at++) {
        uint32_t live = -(uint32_t)(words[at->index] == at->word);
        words[at->index] |= closed & live;
        at->word &= live;
    }
}

static void run_sifted(Wave *original, size_t count)
{
    Wave wave = *original;
    const CellMap map = *wave.map;
    for (size_t end = wave.head + count; wave.head < end; wave.head++) {
        Arrival arrival = wave.queue[wave.head];
        unsigned moves = expand(&wave, &map, arrival.index, arrival_worth(arrival));
        if (wave.trail.words)
            trail_add(&wave.trail, moves);
    }
    *original = wave;
}

Status wave_advance_sifted(Wave *wave)
{
    while (wave->head < wave->front_end) {
        size_t count = MIN(wave->front_end - wave->head, (size_t)BATCH);
        TRY(make_room_for_batch(wave));
        TRY(meter_spend(wave->searcher->meter, 2 * count));
        run_sifted(wave, count);
    }
    wave->front_end = wave->tail;
    wave->steps++;
    return STATUS_OK;
}

static Status allocate(Wave *wave, bool trail)
{
    Arena *arena = wave->searcher->arena;
    size_t cells = grid_cells(wave->searcher->grid);
    if (trail) {
        // No cell is entered twice with the same number of breaks.
        size_t words = divide_up(cells * (wave->budget + 1) + BATCH, TRAIL_ENTRIES_PER_WORD);
        wave->trail.words = arena_scratch_up_to(arena, &words, sizeof(uint64_t), 50);
        wave->trail.capacity = words * TRAIL_ENTRIES_PER_WORD;
        if (!wave->trail.words)
            return STATUS_OUT_OF_MEMORY;
    }
    // Two fronts, in each of which a cell may have been entered from every side.
    wave->capacity = STRAIGHT_MOVES * (2 * cells + BATCH);
    wave->queue = arena_scratch_up_to(arena, &wave->capacity, sizeof(Arrival), trail ? 70 : 100);
    return wave->queue ? STATUS_OK : STATUS_OUT_OF_MEMORY;
}

Status wave_begin(Wave *wave, Searcher *searcher, CellList sources, uint64_t max_breaks, bool trail)
{
    TRY(meter_spend(searcher->meter, sources.count));
    TRY(cell_map_prepare(searcher));
    size_t cells = grid_cells(searcher->grid);
    *wave = (Wave){searcher, searcher->cell_map, .budget = (uint32_t)MIN(max_breaks, cells)};
    TRY(allocate(wave, trail));
    if (MIN(sources.count, cells) >= wave->capacity)
        return STATUS_OUT_OF_MEMORY;

    for (size_t i = 0; i < sources.count; i++) {
        uint32_t index = cell_map_index(wave->map, sources.cells[i]);
        try_enter(wave, wave->map->words, index, (wave->budget + 1) * WORD_ONE);
    }
    wave->front_end = wave->tail;
    return STATUS_OK;
}

void wave_end(Wave *wave)
{
    wave->map->needs_laying = wave->dropped > 0;
    for (size_t i = 0; i < wave->tail && !wave->dropped; i++)
        cell_map_restore(wave->map, wave->queue[i].index);
}
