// A queue of entries by key, least first, where keys never fall below the last one taken.
//
// An entry is filed under the highest digit in which its key differs from that one, and is filed
// again, lower, only when its bucket is next. Keys that are near go straight to their final place.
// Among equal keys the newest comes first, which sends A* on toward the goal instead of through
// every tie.
#pragma once

#include "base/arena.h"
#include "base/util.h"

#include <stdint.h>

// The heap reads only `key` and `next`. The rest is for its user.
typedef struct HeapEntry {
    struct HeapEntry *next; // in its bucket, or among the free entries
    uint64_t key;
    uint64_t cost;
    uint32_t item;
} HeapEntry;

enum {
    DIGIT_BITS = 6,
    DIGITS = 1 << DIGIT_BITS,
    HEAP_LEVELS = 64 / DIGIT_BITS + 1,
};

// Zeroed but for the arena, it is empty. Its entries lie in scratch.
typedef struct {
    Arena *arena;
    HeapEntry *free;
    uint64_t floor; // no key is lower, and all at level 0 share its higher digits
    uint32_t levels_used;
    uint64_t digits_used[HEAP_LEVELS];
    HeapEntry *buckets[HEAP_LEVELS][DIGITS];
} RadixHeap;

// For the inline functions below.
bool heap_grow(RadixHeap *heap);
bool heap_refill(RadixHeap *heap);

static ALWAYS_INLINE void heap_file(RadixHeap *heap, HeapEntry *entry, uint64_t key)
{
    uint64_t difference = key ^ heap->floor;
    unsigned digit = (unsigned)key % DIGITS;
    unsigned level = 0;
    if (difference >= DIGITS) {
        level = (63 - (unsigned)__builtin_clzll(difference)) / DIGIT_BITS;
        digit = (unsigned)(key >> level * DIGIT_BITS) % DIGITS;
        heap->levels_used |= 1U << level;
    }
    entry->next = heap->buckets[level][digit];
    heap->buckets[level][digit] = entry;
    heap->digits_used[level] |= UINT64_C(1) << digit;
}

// Returns the new entry, for the rest to be filled in, or NULL if the arena is full.
static ALWAYS_INLINE HeapEntry *heap_add(RadixHeap *heap, uint64_t key)
{
    if (UNLIKELY(!heap->free) && !heap_grow(heap))
        return NULL;
    HeapEntry *entry = heap->free;
    heap->free = entry->next;
    entry->key = key;
    heap_file(heap, entry, key);
    return entry;
}

// Removes the first entry with the least key, or returns NULL. It may be read until another is
// added.
static ALWAYS_INLINE const HeapEntry *heap_take(RadixHeap *heap)
{
    if (!heap->digits_used[0] && !heap_refill(heap))
        return NULL;
    unsigned digit = (unsigned)__builtin_ctzll(heap->digits_used[0]);
    HeapEntry *first = heap->buckets[0][digit];
    heap->buckets[0][digit] = first->next;
    heap->digits_used[0] ^= (uint64_t)!first->next << digit;
    first->next = heap->free;
    heap->free = first;
    return first;
}
