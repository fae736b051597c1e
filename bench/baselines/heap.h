// A binary heap of cells, least key first. An improved cell is pushed again, and its old entry is
// skipped when it comes out.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "grid/grid.h"

typedef struct {
    uint64_t key;
    Cell cell;
} HeapEntry;

typedef struct {
    HeapEntry *entries;
    size_t count;
} Heap;

static inline void heap_push(Heap *heap, HeapEntry entry)
{
    size_t at = heap->count++;
    for (; at > 0 && entry.key < heap->entries[(at - 1) / 2].key; at = (at - 1) / 2)
        heap->entries[at] = heap->entries[(at - 1) / 2];
    heap->entries[at] = entry;
}

static inline HeapEntry heap_pop(Heap *heap)
{
    HeapEntry *entries = heap->entries;
    size_t count = --heap->count, at = 0;
    HeapEntry least = entries[0], last = entries[count];
    for (size_t child; (child = 2 * at + 1) < count; at = child) {
        child += entries[child + 1].key < entries[child].key; // at worst that is `last` itself
        if (last.key <= entries[child].key)
            break;
        entries[at] = entries[child];
    }
    entries[at] = last;
    return least;
}
