#include "base/sort.h"

typedef struct {
    char *items;
    size_t size;
    int (*compare)(const void *, const void *);
} Heap;

static int order(const Heap *heap, size_t a, size_t b)
{
    return heap->compare(heap->items + a * heap->size, heap->items + b * heap->size);
}

static void swap(const Heap *heap, size_t a, size_t b)
{
    char *one = heap->items + a * heap->size, *other = heap->items + b * heap->size;
    for (size_t i = 0; i < heap->size; i++) {
        char held = one[i];
        one[i] = other[i];
        other[i] = held;
    }
}

static void sift_down(const Heap *heap, size_t count, size_t parent)
{
    for (size_t child; (child = 2 * parent + 1) < count; parent = child) {
        child += child + 1 < count && order(heap, child + 1, child) > 0;
        if (order(heap, parent, child) >= 0)
            return;
        swap(heap, parent, child);
    }
}

void sort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *))
{
    const Heap heap = {items, size, compare};
    for (size_t parent = count / 2; parent-- > 0;)
        sift_down(&heap, count, parent);
    while (count-- > 1) {
        swap(&heap, 0, count);
        sift_down(&heap, count, 0);
    }
}
