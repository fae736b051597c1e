#include "base/buffer_store.h"

#include <assert.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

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

// How full the store may become on behalf of a buffer of this size. So a few huge bodies that wait
// for a worker leave room for ordinary ones, and those for small ones.
static size_t ceiling(const BufferStore *store, size_t size)
{
    if (size <= TINY_BUFFER)
        return store->budget;
    if (size < LARGE_BUFFER)
        return store->budget - store->budget / 16;
    if (size <= store->budget / 64)
        return store->budget - store->budget * 3 / 32;
    return buffer_store_largest(store->budget);
}

// The bound on the cache, and also on the surplus: that is all that clients can tie up by starting
// large uploads and then stalling.
static size_t allowance(const BufferStore *store)
{
    return store->budget / 4;
}

// Nobody knows yet how much of a block the buffer will fill, but one far beyond its limit is left
// for the inflated body or the answer that may follow.
static bool may_lend(const BufferStore *store, const Loan *loan, size_t limit, Block block)
{
    size_t extra = block.size - loan->allocated;
    return block.size / 4 <= limit && store->surplus + extra <= allowance(store) &&
           store->held + extra <= buffer_store_largest(store->budget);
}

// The largest, or else large buffers would keep outgrowing small blocks while their own piled up.
// Among equals the newest, which is probably the warmest.
static const Block *block_to_lend(const BufferStore *store, const Loan *loan, size_t limit)
{
    const Block *best = NULL;
    for (const Block *block = store->blocks; block < store->blocks + store->block_count; block++) {
        if (may_lend(store, loan, limit, *block) && (!best || block->size >= best->size))
            best = block;
    }
    return best;
}

// Moves a buffer that is becoming large into a cached block, if it may have one.
static void lend_block(BufferStore *store, Loan *loan, size_t limit)
{
    const Block *cached = block_to_lend(store, loan, limit);
    if (!cached)
        return;
    Block block = remove_block(store, (size_t)(cached - store->blocks));
    unpoison(block.data, loan->capacity + BUFFER_SLACK);
    if (loan->data)
        memcpy(block.data, loan->data, loan->capacity);
    free(loan->data);
    store->held += block.size - loan->allocated;
    store->surplus += block.size - loan->allocated;
    loan->data = block.data;
    loan->allocated = block.size;
}

// Accounts for a buffer's growth to `capacity`, if there is room for it.
static bool charge(BufferStore *store, const Loan *loan, size_t capacity)
{
    size_t within_block = MIN(capacity, loan->allocated);
    size_t fresh = capacity - within_block;
    if (fresh && store->held + fresh > ceiling(store, capacity))
        return false;
    store->held += fresh;
    store->surplus -= within_block - loan->capacity;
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

bool buffer_store_grow(BufferStore *store, Loan *loan, size_t capacity, size_t limit)
{
    pthread_mutex_lock(&store->lock);
    if (capacity >= LARGE_BUFFER && loan->allocated < LARGE_BUFFER)
        lend_block(store, loan, limit);
    bool charged = charge(store, loan, capacity);
    pthread_mutex_unlock(&store->lock);
    if (!charged)
        return false;

    loan->capacity = MIN(capacity, loan->allocated);
    if (loan->data)
        unpoison(loan->data, loan->capacity + BUFFER_SLACK);
    if (loan->data && loan->capacity == capacity)
        return true;
    char *data = realloc(loan->data, capacity + BUFFER_SLACK);
    if (!data) {
        refund(store, capacity - loan->allocated, 0);
        return false;
    }
    loan->data = data;
    loan->capacity = loan->allocated = capacity;
    return true;
}

void buffer_store_shrink(BufferStore *store, Loan *loan)
{
    size_t surplus = loan->allocated - loan->capacity;
    char *data = surplus ? realloc(loan->data, loan->capacity + BUFFER_SLACK) : NULL;
    if (!data)
        return;
    *loan = (Loan){data, loan->capacity, loan->capacity};
    refund(store, surplus, surplus);
}

void buffer_store_take_back(BufferStore *store, Loan loan)
{
    size_t size = loan.allocated;
    if (size < LARGE_BUFFER || size > allowance(store)) {
        free(loan.data);
        refund(store, size, size - loan.capacity);
        return;
    }
    poison(loan.data, size + BUFFER_SLACK);
    pthread_mutex_lock(&store->lock);
    while (store->block_count == CACHE_SLOTS || store->cached + size > allowance(store))
        free_oldest_block(store);
    store->blocks[store->block_count++] = (Block){.data = loan.data, .size = size};
    store->cached += size;
    store->held -= size;
    store->surplus -= size - loan.capacity;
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
