// One budget for the buffers of every thread, and a cache of their large blocks.
//
// A buffer is charged as it fills, so announcing a large one costs nothing. The last of the budget
// is kept for small buffers. Fresh pages cost more than the bytes put in them, so large blocks are
// used again; the cache counts against the budget and gives way when the room is wanted.
#pragma once

#include "base/buffer.h"

// Buffers from this capacity up are large.
#define LARGE_BUFFER (64 * KIB)

// NULL when there is no memory.
BufferStore *buffer_store_open(size_t budget);

// Every buffer must have been released.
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

// For buffer.c.
bool buffer_store_grow(Buffer *buffer, size_t capacity);
void buffer_store_take_back(Buffer *buffer);
