// The labels that wait to be expanded, least key first: a radix heap.
//
// Keys never fall below the last one taken. A label is filed under the highest digit in which its
// key differs from that one, and is filed again, lower, only when its bucket is next. With small
// whole costs most labels go straight to their final place. Among equal keys the newest comes
// first, which sends a search on toward the goal instead of through every tie.
#pragma once

#include "search/terrain/prices.h"

// One way of reaching a cell. The frontier reads only `key` and `next`, and the two fast searches
// put their own meanings in the rest.
typedef struct {
    Wide key;
    uint32_t cell; // its grid_index
    uint32_t steps;
    uint32_t trail; // the way back, if a path is wanted
    uint32_t next;  // in its bucket, or among the free labels
} Label;

// Labels lie in the arena's scratch, and are numbered down from its end; 0 is none.
typedef uint32_t LabelId;

enum {
    DIGIT_BITS = 6,
    DIGITS = 1 << DIGIT_BITS,
    LEVELS = 128 / DIGIT_BITS + 1,
};

typedef struct {
    Arena *arena;
    Label *end;
    LabelId free;
    Wide floor; // no key is lower, and all at level 0 share its higher digits
    uint32_t levels_used;
    uint64_t digits_used[LEVELS];
    LabelId buckets[LEVELS][DIGITS];
} Frontier;

void frontier_start(Frontier *frontier, Arena *arena);

// For the inline functions below.
bool frontier_grow(Frontier *frontier);
bool frontier_refill(Frontier *frontier);

static inline Label *frontier_label(const Frontier *frontier, LabelId id)
{
    return frontier->end - id;
}

static ALWAYS_INLINE void frontier_file(Frontier *frontier, LabelId id, Wide key)
{
    Wide difference = key ^ frontier->floor;
    unsigned digit = (unsigned)key % DIGITS;
    unsigned level = 0;
    if (difference >= DIGITS) {
        level = (bit_width(difference) - 1) / DIGIT_BITS;
        digit = (unsigned)(key >> level * DIGIT_BITS) % DIGITS;
        frontier->levels_used |= 1U << level;
    }
    frontier_label(frontier, id)->next = frontier->buckets[level][digit];
    frontier->buckets[level][digit] = id;
    frontier->digits_used[level] |= UINT64_C(1) << digit;
}

// Returns 0 if the arena is full.
static ALWAYS_INLINE LabelId frontier_add(Frontier *frontier, Label label)
{
    if (UNLIKELY(!frontier->free) && !frontier_grow(frontier))
        return 0;
    LabelId id = frontier->free;
    frontier->free = frontier_label(frontier, id)->next;
    *frontier_label(frontier, id) = label;
    frontier_file(frontier, id, label.key);
    return id;
}

// The label with the least key, or 0 if there is none.
static ALWAYS_INLINE LabelId frontier_first(Frontier *frontier)
{
    if (!frontier->digits_used[0] && !frontier_refill(frontier))
        return 0;
    return frontier->buckets[0][__builtin_ctzll(frontier->digits_used[0])];
}

// Removes what frontier_first() has just returned.
static ALWAYS_INLINE Label frontier_take(Frontier *frontier, LabelId id)
{
    Label label = *frontier_label(frontier, id);
    unsigned digit = (unsigned)label.key % DIGITS;
    frontier->buckets[0][digit] = label.next;
    frontier->digits_used[0] ^= (uint64_t)!label.next << digit;
    frontier_label(frontier, id)->next = frontier->free;
    frontier->free = id;
    return label;
}
