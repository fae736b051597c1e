// Heapsort, because qsort calls malloc.
#pragma once

#include <stddef.h>

// As qsort: equal items may end in any order.
void sort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *));
