#include "search/solvers/buckets/ring.h"

Status ring_open(Ring *ring, Arena *arena, size_t span, size_t item_size)
{
    size_t count = 1;
    while (count <= span)
        count *= 2;
    *ring = (Ring){.arena = arena,
                   .item_size = item_size,
                   .buckets = ARENA_SCRATCH(arena, Chunk *, count),
                   .mask = count - 1,
                   .full = {.count = CHUNK_ITEMS}};
    for (size_t i = 0; ring->buckets && i < count; i++)
        ring->buckets[i] = &ring->full;
    return ring->buckets ? STATUS_OK : STATUS_OUT_OF_MEMORY;
}

bool ring_grow(Ring *ring, Chunk **bucket)
{
    Chunk *chunk = ring->free;
    if (chunk)
        ring->free = chunk->next;
    else
        chunk = arena_scratch(ring->arena, 1, sizeof *chunk + CHUNK_ITEMS * ring->item_size);
    if (!chunk)
        return false;
    *chunk = (Chunk){.next = *bucket};
    *bucket = chunk;
    ring->waiting++;
    return true;
}

Chunk *ring_take(Ring *ring)
{
    if (!ring->waiting)
        return NULL;
    if (ring->lent) {
        ring->lent->next = ring->free;
        ring->free = ring->lent;
    }
    while (ring->buckets[ring->key & ring->mask] == &ring->full)
        ring->key++;
    Chunk **bucket = &ring->buckets[ring->key & ring->mask];
    ring->lent = *bucket;
    *bucket = ring->lent->next;
    ring->waiting--;
    ring->taken++;
    return ring->lent;
}
