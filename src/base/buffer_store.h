// One budget for the buffers of every thread, and a cache of their large blocks.
//
// A buffer is charged as it fills, so announcing a large one costs nothing. The last of the budget
// is kept for smaller buffers. Fresh pages cost more than the bytes put in them, so large blocks
// are used again; the cache counts against the budget and gives way when the room is wanted.
#pragma once

#include <stdbool.h>

#include "base/util.h"

typedef struct BufferStore BufferStore;

// This many bytes past any reserved room may be read and written, so that scanners and number
// writers can work a whole word or vector at a time. Their values are unspecified.
enum { BUFFER_SLACK = 128 };

// Buffers from this capacity up are large.
#define LARGE_BUFFER (64 * KIB)

// Makes a store with a budget in bytes. NULL when there is no memory.
BufferStore *buffer_store_open(size_t budget);

// Frees the store. Every buffer must have been released.
void buffer_store_close(BufferStore *store);

size_t buffer_store_budget(const BufferStore *store);

// The most that one buffer can get from a store with this budget.
size_t buffer_store_largest(size_t budget);

// Frees the cached blocks that nobody has used since the call before.
void buffer_store_trim(BufferStore *store);

// Together never more than the budget.
typedef struct {
    size_t held; // by buffers
    size_t cached;
} StoreUsage;

StoreUsage buffer_store_usage(BufferStore *store);

// The memory that one buffer has from a store. It starts zeroed.
typedef struct {
    char *data;
    size_t capacity;
    size_t allocated; // more than `capacity` in a block from the cache
} Loan;

// Raises a loan's capacity, keeping its bytes. False if the budget or the system has no room.
// `limit` is the most that it will ever be raised to.
bool buffer_store_grow(BufferStore *store, Loan *loan, size_t capacity, size_t limit);

// Frees what a loan has beyond its capacity. The bytes may move.
void buffer_store_shrink(BufferStore *store, Loan *loan);

void buffer_store_take_back(BufferStore *store, Loan loan);
