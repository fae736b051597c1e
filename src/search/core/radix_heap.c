#include "search/core/radix_heap.h"

enum { ENTRIES_AT_A_TIME = 128 };

bool heap_grow(RadixHeap *heap)
{
    HeapEntry *entries = ARENA_SCRATCH(heap->arena, HeapEntry, ENTRIES_AT_A_TIME);
    for (size_t i = 0; entries && i < ENTRIES_AT_A_TIME; i++) {
        entries[i].next = heap->free;
        heap->free = &entries[i];
    }
    return entries;
}

static HeapEntry *detach_lowest_bucket(RadixHeap *heap)
{
    int level = __builtin_ctz(heap->levels_used);
    uint64_t *digits = &heap->digits_used[level];
    HeapEntry **bucket = &heap->buckets[level][__builtin_ctzll(*digits)], *first = *bucket;
    *bucket = NULL;
    *digits &= *digits - 1;
    heap->levels_used ^= (uint32_t) !*digits << level;
    return first;
}

// Raises the floor to the least key, which brings at least that entry down to level 0.
bool heap_refill(RadixHeap *heap)
{
    if (!heap->levels_used)
        return false;
    HeapEntry *first = detach_lowest_bucket(heap);
    uint64_t least = UINT64_MAX;
    for (const HeapEntry *entry = first; entry; entry = entry->next)
        least = MIN(least, entry->key);
    heap->floor = least;
    for (HeapEntry *entry = first, *next; entry; entry = next) {
        next = entry->next;
        heap_file(heap, entry, entry->key);
    }
    return true;
}
