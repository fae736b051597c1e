// Puts one bucket of a radix heap in exact order: by the low bits of the key, which the heap
// ignores, and then by the first word of the payload.
#pragma once

#include "base/status.h"
#include "search/core/radix_heap.h"

enum { MAX_SORTED_SHIFT = 32 };

typedef struct {
    uint64_t order;
    HeapEntry *entry;
} SortItem;

// Zeroed at first. It grows in the heap's scratch.
typedef struct {
    SortItem *items; // twice `capacity`
    size_t capacity;
} SortSpace;

// Links the entries again, from a new first one.
Status bucket_sort(SortSpace *space, const RadixHeap *heap, HeapEntry **first);
