// The arena: its two ends, and running out.
#include "base/arena.h"

#include <stdint.h>

#include "support/test.h"

TEST(the_two_ends_meet_without_overlapping)
{
    Arena arena;
    ck_assert(arena_open(&arena, 4 * KIB));
    char *kept = arena_keep(&arena, 1000, 1);
    size_t room = arena_room(&arena);
    ck_assert_ptr_null(arena_scratch(&arena, room + 1, 1));
    char *scratch = arena_scratch(&arena, room, 1);
    ck_assert(scratch >= kept + 1000 && scratch + room <= arena.base + arena.size);
    ck_assert_ptr_null(arena_keep(&arena, 1, 1));
    arena_close(&arena);
}

TEST(dropping_scratch_leaves_what_is_kept)
{
    Arena arena;
    ck_assert(arena_open(&arena, 4 * KIB));
    char *kept = arena_keep(&arena, 100, 1);
    char *scratch = arena_scratch(&arena, 100, 1);
    arena_drop_scratch(&arena, 0);
    ck_assert_ptr_eq(arena_scratch(&arena, 100, 1), scratch);
    ck_assert_ptr_ne(arena_keep(&arena, 100, 1), kept);
    arena_reset(&arena);
    ck_assert_ptr_eq(arena_keep(&arena, 100, 1), kept);
    arena_close(&arena);
}

TEST(a_size_that_overflows_is_refused)
{
    Arena arena;
    ck_assert(arena_open(&arena, 4 * KIB));
    ck_assert_ptr_null(arena_keep(&arena, SIZE_MAX / 2 + 1, 2));
    arena_close(&arena);
}
