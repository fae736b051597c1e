// A bucket queue: a ring of unordered buckets, one for each key that can be waiting at a time.
//
// Items are taken a chunk at a time, so that a search can work on them in passes without branches.
#pragma once

#include "search/core/task.h"

enum {
    CHUNK_ITEMS = 63,
    MAX_SPAN = 1 << 13, // of keys; a ring any wider would be mostly empty
};

// Its items follow it.
typedef struct Chunk {
    struct Chunk *next;
    size_t count;
} Chunk;

typedef struct {
    Arena *arena;
    size_t item_size;
    Chunk **buckets; // by key, modulo their number; each ends with `full`
    size_t mask;
    uint64_t key;            // of the chunk last taken
    uint64_t waiting, taken; // chunks
    Chunk *lent, *free;
    Chunk full;
} Ring;

// Opens an empty ring in scratch, for keys up to `span` above the one last taken. It must not move.
Status ring_open(Ring *ring, Arena *arena, size_t span, size_t item_size);

// For ring_add.
bool ring_grow(Ring *ring, Chunk **bucket);

static inline void *chunk_items(Chunk *chunk)
{
    return chunk + 1;
}

// Returns room for one more item, or NULL if the arena is full.
static ALWAYS_INLINE void *ring_add(Ring *ring, uint64_t key, size_t item_size)
{
    Chunk **bucket = &ring->buckets[key & ring->mask];
    if (UNLIKELY((*bucket)->count == CHUNK_ITEMS) && !ring_grow(ring, bucket))
        return NULL;
    return (char *)chunk_items(*bucket) + (*bucket)->count++ * item_size;
}

// Removes a chunk with the least key, which may be used until the next is taken. NULL if none is.
Chunk *ring_take(Ring *ring);

// Whether more than the effort's rate of buckets have been passed for each chunk.
static inline bool ring_is_sparse(const Ring *ring, Effort effort)
{
    return effort.rate && ring->key > effort.patience + effort.rate * ring->taken;
}
