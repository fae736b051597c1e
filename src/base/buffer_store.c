#include "base/buffer_store.h"

#include <assert.h>
#include <pthread.h>
#include <stdlib.h>

#include "base/poison.h"

#define TINY_BUFFER (4 * KIB)

enum { CACHE_SLOTS = 64 };

typedef struct {
    char *data;
    size_t size;
    bool stale; // it was already here at the last trim
} Block;

struct BufferStore {
    pthread_mutex_t lock;
    size_t budget;
    size_t held;    // the sum of the buffers' `allocated`
    size_t surplus; // the part of that which is beyond their `capacity`
    size_t cached;
    size_t block_count;
    Block blocks[CACHE_SLOTS]; // oldest first
};

BufferStore *buffer_store_open(size_t budget)
{
    BufferStore *store = malloc(sizeof *store);
    if (store)
        *store = (BufferStore){.lock = PTHREAD_MUTEX_INITIALIZER, .budget = budget};
    return store;
}

static Block remove_block(BufferStore *store, size_t index)
{
    Block block = store->blocks[index];
    store->cached -= block.size;
    store->block_count--;
    for (size_t i = index; i < store->block_count; i++)
        store->blocks[i] = store->blocks[i + 1];
    return block;
}

static void free_oldest_block(BufferStore *store)
{
    free(remove_block(store, 0).data);
}

void buffer_store_close(BufferStore *store)
{
    if (!store)
        return;
    assert(store->held == 0);
    while (store->block_count)
        free_oldest_block(store);
    free(store);
}

size_t buffer_store_budget(const BufferStore *store)
{
    return store->budget;
}

size_t buffer_store_largest(size_t budget)
{
    return budget - budget / 8;
}

// How full the store may become on behalf of a buffer of this size.
static size_t ceiling(const BufferStore *store, size_t size)
{
    if (size <= TINY_BUFFER)
        return store->budget;
    if (size < LARGE_BUFFER)
        return store->budget - store->budget / 16;
    return buffer_store_largest(store->budget);
}

// The bound on the cache, and also on the surplus: that is all that clients can tie up by starting
// large uploads and then stalling.
static size_t allowance(const BufferStore *store)
{
    return store->budget / 4;
}

// Moves a buffer that is becoming large into the newest cached block that it may have, and so
// probably the warmest. Nobody knows yet how much of it the buffer will fill, but a block far
// beyond its limit is left for the inflated body or the answer that may follow.
static void lend_block(BufferStore *store, Buffer *buffer)
{
    for (size_t i = store->block_count; i-- > 0;) {
        size_t extra = store->blocks[i].size - buffer->allocated;
        if (store->blocks[i].size / 4 > buffer->limit ||
            store->surplus + extra > allowance(store) ||
            store->held + extra > ceiling(store, LARGE_BUFFER))
            continue;
        Block block = remove_block(store, i);
        unpoison(block.data, buffer->capacity + BUFFER_SLACK);
        memcpy(block.data, buffer_bytes(buffer).data, buffer->length);
        free(buffer->data);
        buffer->data = block.data;
        buffer->allocated = block.size;
        store->held += extra;
        store->surplus += extra;
        return;
    }
}

// Accounts for a buffer's growth to `capacity`, if there is room for it.
static bool charge(BufferStore *store, const Buffer *buffer, size_t capacity)
{
    size_t within_block = MIN(capacity, buffer->allocated);
    size_t fresh = capacity - within_block;
    if (fresh && store->held + fresh > ceiling(store, capacity))
        return false;
    store->held += fresh;
    store->surplus -= within_block - buffer->capacity;
    while (store->held + store->cached > store->budget)
        free_oldest_block(store);
    return true;
}

static void refund(BufferStore *store, size_t held, size_t surplus)
{
    pthread_mutex_lock(&store->lock);
    store->held -= held;
    store->surplus -= surplus;
    pthread_mutex_unlock(&store->lock);
}

bool buffer_store_grow(Buffer *buffer, size_t capacity)
{
    BufferStore *store = buffer->store;
    pthread_mutex_lock(&store->lock);
    if (capacity >= LARGE_BUFFER && buffer->allocated < LARGE_BUFFER)
        lend_block(store, buffer);
    bool charged = charge(store, buffer, capacity);
    pthread_mutex_unlock(&store->lock);
    if (!charged)
        return false;

    buffer->capacity = MIN(capacity, buffer->allocated);
    if (buffer->data)
        unpoison(buffer->data, buffer->capacity + BUFFER_SLACK);
    if (buffer->data && buffer->capacity == capacity)
        return true;
    char *data = realloc(buffer->data, capacity + BUFFER_SLACK);
    if (!data) {
        refund(store, capacity - buffer->allocated, 0);
        return false;
    }
    buffer->data = data;
    buffer->capacity = buffer->allocated = capacity;
    return true;
}

void buffer_store_take_back(Buffer *buffer)
{
    BufferStore *store = buffer->store;
    size_t size = buffer->allocated;
    if (size < LARGE_BUFFER || size > allowance(store)) {
        free(buffer->data);
        refund(store, size, size - buffer->capacity);
        return;
    }
    poison(buffer->data, size + BUFFER_SLACK);
    pthread_mutex_lock(&store->lock);
    while (store->block_count == CACHE_SLOTS || store->cached + size > allowance(store))
        free_oldest_block(store);
    store->blocks[store->block_count++] = (Block){.data = buffer->data, .size = size};
    store->cached += size;
    store->held -= size;
    store->surplus -= size - buffer->capacity;
    pthread_mutex_unlock(&store->lock);
}

void buffer_store_trim(BufferStore *store)
{
    pthread_mutex_lock(&store->lock);
    while (store->block_count && store->blocks[0].stale)
        free_oldest_block(store);
    for (size_t i = 0; i < store->block_count; i++)
        store->blocks[i].stale = true;
    pthread_mutex_unlock(&store->lock);
}

StoreUsage buffer_store_usage(BufferStore *store)
{
    pthread_mutex_lock(&store->lock);
    StoreUsage usage = {store->held, store->cached};
    pthread_mutex_unlock(&store->lock);
    return usage;
}
