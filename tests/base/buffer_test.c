// Buffers, and the store that lends them memory within a budget.
#include "base/buffer.h"

#include <pthread.h>
#include <stdint.h>

#include "base/buffer_store.h"
#include "support/random.h"
#include "support/test.h"

#define BUDGET (16 * MIB)

static bool fill(Buffer *buffer, size_t size, char byte)
{
    char *room = buffer_reserve(buffer, size);
    if (!room)
        return false;
    memset(room, byte, size + BUFFER_SLACK);
    buffer->length += size;
    return true;
}

static Buffer filled(BufferStore *store, size_t size)
{
    Buffer buffer = buffer_make(store, SIZE_MAX);
    fill(&buffer, size, 'x');
    return buffer;
}

static void cache_a_block(BufferStore *store, size_t size)
{
    Buffer buffer = filled(store, size);
    buffer_release(&buffer);
}

TEST(a_fault_sticks_until_the_buffer_is_released)
{
    Buffer buffer = buffer_make(NULL, 5);
    buffer_print(&buffer, "%d", 123);
    buffer_put(&buffer, "456");
    buffer_put(&buffer, "7");
    ck_assert_int_eq(buffer.fault, BUFFER_OVER_LIMIT);
    ck_assert(bytes_equal(buffer_bytes(&buffer), "123"));
    buffer_release(&buffer);
    buffer_put(&buffer, "12345");
    ck_assert(!buffer.fault && bytes_equal(buffer_bytes(&buffer), "12345"));
    buffer_release(&buffer);
}

TEST(an_absurd_size_does_not_wrap_around)
{
    Buffer buffer = buffer_make(NULL, SIZE_MAX);
    ck_assert_ptr_null(buffer_reserve(&buffer, SIZE_MAX - 1));
    ck_assert_int_eq(buffer.fault, BUFFER_OVER_LIMIT);
}

TEST(no_room_is_still_somewhere)
{
    BufferStore *store = buffer_store_open(BUDGET);
    Buffer buffer = buffer_make(store, 0);
    ck_assert(fill(&buffer, 0, 'x'));
    buffer_release(&buffer);
    buffer_store_close(store);
}

TEST(each_smaller_kind_of_buffer_has_a_reserve)
{
    BufferStore *store = buffer_store_open(BUDGET);
    Buffer large = filled(store, buffer_store_largest(BUDGET));
    ck_assert(!large.fault);
    ck_assert_int_eq(filled(store, BUDGET / 64 + 1).fault, BUFFER_OVER_BUDGET);
    Buffer ordinary[] = {filled(store, BUDGET / 64), filled(store, BUDGET / 64)};
    ck_assert(!ordinary[0].fault && !ordinary[1].fault);
    ck_assert_int_eq(filled(store, LARGE_BUFFER).fault, BUFFER_OVER_BUDGET);
    Buffer small[16];
    for (size_t i = 0; i < COUNT_OF(small); i++) {
        small[i] = filled(store, 32 * KIB);
        ck_assert(!small[i].fault);
    }
    ck_assert_int_eq(filled(store, 32 * KIB).fault, BUFFER_OVER_BUDGET);
    Buffer tiny = filled(store, 4 * KIB);
    ck_assert(!tiny.fault);

    buffer_release(&tiny);
    buffer_release(&large);
    buffer_release(&ordinary[0]);
    buffer_release(&ordinary[1]);
    for (size_t i = 0; i < COUNT_OF(small); i++)
        buffer_release(&small[i]);
    ck_assert_uint_eq(buffer_store_usage(store).held, 0);
    buffer_store_close(store);
}

TEST(a_buffer_with_no_room_to_spare_takes_what_it_needs)
{
    BufferStore *store = buffer_store_open(BUDGET);
    Buffer buffer = filled(store, 13 * MIB);
    ck_assert(fill(&buffer, KIB, 'y'));
    ck_assert_uint_eq(buffer_store_usage(store).held, 13 * MIB + KIB);
    buffer_release(&buffer);
    buffer_store_close(store);
}

TEST(a_large_buffer_is_charged_at_most_an_eighth_more_than_it_holds)
{
    BufferStore *store = buffer_store_open(BUDGET);
    Buffer buffer = filled(store, LARGE_BUFFER);
    while (buffer.length < 5 * MIB) {
        ck_assert(fill(&buffer, 30000, 'y'));
        ck_assert_uint_le(buffer_store_usage(store).held, buffer.length + buffer.length / 8);
    }
    buffer_release(&buffer);
    buffer_store_close(store);
}

TEST(shrinking_gives_back_the_rest_of_a_lent_block)
{
    BufferStore *store = buffer_store_open(BUDGET);
    for (int i = 0; i < 3; i++) {
        cache_a_block(store, 3 * MIB);
        Buffer buffer = filled(store, LARGE_BUFFER);
        ck_assert_uint_eq(buffer_store_usage(store).held, 3 * MIB);
        buffer_shrink(&buffer);
        ck_assert_uint_eq(buffer_store_usage(store).held, LARGE_BUFFER);
        ck_assert(fill(&buffer, MIB, 'y') && buffer.data[LARGE_BUFFER - 1] == 'x');
        buffer_release(&buffer);
    }
    buffer_store_close(store);
}

TEST(a_large_block_is_used_again_without_moving)
{
    BufferStore *store = buffer_store_open(BUDGET);
    Buffer buffer = filled(store, 3 * MIB);
    const char *block = buffer.data;
    buffer_release(&buffer);
    buffer_put(&buffer, "kept");
    while (buffer.length < 2 * MIB - LARGE_BUFFER) {
        fill(&buffer, LARGE_BUFFER, 'y');
        ck_assert_ptr_eq(buffer.data, block);
    }
    ck_assert(bytes_start_with(buffer_bytes(&buffer), "keptyy"));
    buffer_release(&buffer);
    buffer_store_close(store);
}

TEST(a_buffer_leaves_a_far_larger_block_to_one_that_can_fill_it)
{
    BufferStore *store = buffer_store_open(BUDGET);
    cache_a_block(store, 3 * MIB);
    Buffer body = buffer_make(store, 100 * KIB);
    ck_assert(fill(&body, body.limit, 'x'));
    ck_assert_uint_eq(buffer_store_usage(store).cached, 3 * MIB);
    buffer_release(&body);
    buffer_store_close(store);
}

TEST(bodies_of_two_sizes_in_turn_keep_two_blocks)
{
    BufferStore *store = buffer_store_open(BUDGET);
    for (int i = 0; i < 20; i++) {
        Buffer body = buffer_make(store, i % 2 ? 100 * KIB : MIB);
        while (body.length < body.limit)
            ck_assert(fill(&body, 4 * KIB, 'x'));
        buffer_release(&body);
    }
    ck_assert_uint_eq(buffer_store_usage(store).cached, MIB + 100 * KIB);
    buffer_store_close(store);
}

TEST(the_cache_gives_way_and_empties_when_unused)
{
    BufferStore *store = buffer_store_open(BUDGET);
    Buffer buffer = filled(store, MIB);
    cache_a_block(store, 3 * MIB);
    ck_assert(fill(&buffer, 13 * MIB, 'y'));
    buffer_release(&buffer);
    ck_assert_uint_eq(buffer_store_usage(store).cached, 0);

    for (int i = 0; i < 3; i++) {
        cache_a_block(store, MIB);
        buffer_store_trim(store);
        ck_assert_uint_eq(buffer_store_usage(store).cached, MIB);
    }
    buffer_store_trim(store);
    ck_assert_uint_eq(buffer_store_usage(store).cached, 0);
    buffer_store_close(store);
}

TEST(stalled_buffers_cannot_collect_the_cached_blocks)
{
    BufferStore *store = buffer_store_open(BUDGET);
    Buffer stalled[20];
    for (size_t i = 0; i < COUNT_OF(stalled); i++) {
        cache_a_block(store, MIB);
        stalled[i] = filled(store, LARGE_BUFFER);
    }
    size_t filled_bytes = COUNT_OF(stalled) * LARGE_BUFFER;
    ck_assert_uint_le(buffer_store_usage(store).held, filled_bytes + BUDGET / 4);
    for (size_t i = 0; i < COUNT_OF(stalled); i++)
        buffer_release(&stalled[i]);
    buffer_store_close(store);
}

typedef struct {
    BufferStore *store;
    Random random;
    pthread_t thread;
} Churner;

static void check_and_release(Buffer *buffer, char byte)
{
    for (size_t i = 0; i < buffer->length; i += 509)
        REQUIRE(buffer->data[i] == byte, "byte %zu was lost", i);
    buffer_release(buffer);
}

static void *churn(void *argument)
{
    Churner *churner = argument;
    Buffer buffers[6];
    for (size_t i = 0; i < COUNT_OF(buffers); i++)
        buffers[i] = buffer_make(churner->store, SIZE_MAX);
    for (int step = 0; step < 1500; step++) {
        int32_t which = random_between(&churner->random, 0, COUNT_OF(buffers) - 1);
        size_t size = (size_t)1 << random_between(&churner->random, 0, 17);
        if (random_percent(&churner->random, 15) || !fill(&buffers[which], size, (char)which))
            check_and_release(&buffers[which], (char)which);
        if (step % 100 == 0)
            buffer_store_trim(churner->store);
        StoreUsage usage = buffer_store_usage(churner->store);
        REQUIRE(usage.held + usage.cached <= 2 * MIB, "over budget at step %d", step);
    }
    for (size_t i = 0; i < COUNT_OF(buffers); i++)
        check_and_release(&buffers[i], (char)i);
    return NULL;
}

TEST_EACH(threads_keep_their_bytes_and_the_budget, 3)
{
    BufferStore *store = buffer_store_open(2 * MIB);
    Churner churners[3];
    for (size_t i = 0; i < COUNT_OF(churners); i++) {
        churners[i] = (Churner){.store = store, .random = {(size_t)round * 10 + i}};
        pthread_create(&churners[i].thread, NULL, churn, &churners[i]);
    }
    for (size_t i = 0; i < COUNT_OF(churners); i++)
        pthread_join(churners[i].thread, NULL);
    ck_assert_uint_eq(buffer_store_usage(store).held, 0);
    buffer_store_close(store);
}
