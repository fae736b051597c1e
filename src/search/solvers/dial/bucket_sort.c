#include "search/solvers/dial/bucket_sort.h"

#include <string.h>

enum { FEW = 12, MAX_BIN_BITS = 10, FIRST_CAPACITY = 1024 };

// Deals the items into about as many bins by their order, and the crowded bins again. That leaves
// each item fewer than FEW places from its own.
static void sort_roughly(SortItem *items, SortItem *spare, size_t count)
{
    uint64_t least = UINT64_MAX, most = 0;
    for (size_t i = 0; i < count; i++) {
        least = MIN(least, items[i].order);
        most = MAX(most, items[i].order);
    }
    if (least == most)
        return;
    int bin_bits = MIN(64 - __builtin_clzll(count), MAX_BIN_BITS);
    int shift = MAX(64 - __builtin_clzll(most - least) - bin_bits, 0);
    size_t bins = ((most - least) >> shift) + 1;
    uint32_t starts[(1 << MAX_BIN_BITS) + 1], largest = 0;
    memset(starts, 0, (bins + 1) * sizeof *starts);
    for (size_t i = 0; i < count; i++)
        starts[(items[i].order - least) >> shift]++;
    for (uint32_t bin = 0, sum = 0; bin <= bins; bin++) {
        largest = MAX(largest, starts[bin]);
        starts[bin] = sum += starts[bin];
    }
    memcpy(spare, items, count * sizeof *items);
    for (size_t i = 0; i < count; i++)
        items[--starts[(spare[i].order - least) >> shift]] = spare[i];
    for (size_t bin = 0; largest > FEW && bin < bins; bin++)
        if (starts[bin + 1] - starts[bin] > FEW)
            sort_roughly(items + starts[bin], spare, starts[bin + 1] - starts[bin]);
}

static void sort_by_insertion(SortItem *items, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        SortItem item = items[i];
        size_t at = i;
        for (; at && items[at - 1].order > item.order; at--)
            items[at] = items[at - 1];
        items[at] = item;
    }
}

// Returns the number of entries, even if they do not all fit.
static size_t list_entries(SortSpace space, unsigned shift, HeapEntry *entry)
{
    size_t count = 0;
    for (uint64_t low = (UINT64_C(1) << shift) - 1; entry; entry = entry->next, count++)
        if (count < space.capacity)
            space.items[count] = (SortItem){(entry->key & low) << 32 | entry->payload[0], entry};
    return count;
}

Status bucket_sort(SortSpace *space, const RadixHeap *heap, HeapEntry **first)
{
    size_t count;
    while ((count = list_entries(*space, heap->shift, *first)) > space->capacity) {
        space->capacity = MAX(2 * count, (size_t)FIRST_CAPACITY);
        space->items = ARENA_SCRATCH(heap->arena, SortItem, 2 * space->capacity);
        if (!space->items)
            return STATUS_OUT_OF_MEMORY;
    }
    if (count > FEW)
        sort_roughly(space->items, space->items + count, count);
    sort_by_insertion(space->items, count);
    for (size_t i = 0; i < count; i++)
        first = &(*first = space->items[i].entry)->next;
    *first = NULL;
    return STATUS_OK;
}
