#include "search/solvers/bfs/queue_trail.h"

#include <assert.h>

#include "base/bits.h"
#include "base/util.h"

Status queue_trail_open(QueueTrail *trail, Arena *arena, size_t entries)
{
    size_t words = divide_up(entries, TRAIL_ENTRIES_PER_WORD);
    trail->words = arena_scratch_up_to(arena, &words, sizeof(uint64_t), 50);
    trail->capacity = words * TRAIL_ENTRIES_PER_WORD;
    return trail->words ? STATUS_OK : STATUS_OUT_OF_MEMORY;
}

void queue_trail_trace(QueueTrail *trail, size_t queued, size_t entry, uint8_t *moves,
                       uint32_t steps)
{
    size_t word = trail->count / TRAIL_ENTRIES_PER_WORD;
    size_t partial = trail->count % TRAIL_ENTRIES_PER_WORD;
    if (partial)
        trail->words[word++] >>= 4 * (TRAIL_ENTRIES_PER_WORD - partial);

    // Entries only get earlier, so one backward pass finds them all. The words below `word` hold
    // `queued` set bits, and `places` lists those of `word` itself.
    uint8_t places[64];
    while (steps) {
        assert(entry > 0);
        if (entry <= queued) {
            do
                queued -= count_bits(trail->words[--word]);
            while (entry <= queued);
            uint8_t *place = places;
            for (uint64_t bits = trail->words[word]; bits; bits &= bits - 1)
                *place++ = (uint8_t)__builtin_ctzll(bits);
        }
        unsigned place = places[entry - queued - 1];
        moves[--steps] = place % 4;
        entry = word * TRAIL_ENTRIES_PER_WORD + place / 4;
    }
    assert(entry == 0);
}
