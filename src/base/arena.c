#include "base/arena.h"

#include <assert.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/poison.h"
#include "base/util.h"

enum { ALIGNMENT = 32 };

// A search down the columns of a large grid touches a new page at every step. Only such a grid's
// layouts reach this part of the arena, so small requests stay small. It is only a hint.
static void prefer_huge_pages(const Arena *arena)
{
    size_t begin = 8 * MIB, end = arena->size / 6;
    if (begin < end)
        (void)madvise(arena->base + begin, end - begin, MADV_HUGEPAGE);
}

bool arena_open(Arena *arena, size_t size)
{
    size = round_up(size, ALIGNMENT);
    void *base = mmap(NULL, size, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (base == MAP_FAILED) {
        *arena = (Arena){0};
        return false;
    }
    *arena = (Arena){.base = base, .size = size};
    prefer_huge_pages(arena);
    poison(base, size);
    return true;
}

void arena_close(Arena *arena)
{
    if (!arena->base)
        return;
    unpoison(arena->base, arena->size);
    munmap(arena->base, arena->size);
    *arena = (Arena){0};
}

size_t arena_room(const Arena *arena)
{
    size_t unused = arena->size - arena->kept - arena->scratch;
    return unused > ALIGNMENT ? unused - ALIGNMENT : 0;
}

// What an allocation takes up, or 0 if it does not fit. The gap after it is in every build, so
// that what fits does not depend on whether a sanitizer watches the gap.
static size_t footprint(const Arena *arena, size_t count, size_t size)
{
    size_t bytes;
    size_t room = arena_room(arena);
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > room || room == 0)
        return 0;
    return round_up(bytes, ALIGNMENT) + ALIGNMENT;
}

void *arena_keep(Arena *arena, size_t count, size_t size)
{
    size_t taken = footprint(arena, count, size);
    if (!taken)
        return NULL;
    char *block = arena->base + arena->kept;
    arena->kept += taken;
    unpoison(block, count * size);
    return block;
}

void *arena_keep_zeroed(Arena *arena, size_t count, size_t size)
{
    void *block = arena_keep(arena, count, size);
    return block ? memset(block, 0, count * size) : NULL;
}

void *arena_keep_copy(Arena *arena, const void *items, size_t count, size_t size)
{
    void *block = arena_keep(arena, count, size);
    return block ? memcpy(block, items, count * size) : NULL;
}

const char *arena_keep_string(Arena *arena, const char *string)
{
    return arena_keep_copy(arena, string, strlen(string) + 1, 1);
}

void *arena_scratch(Arena *arena, size_t count, size_t size)
{
    size_t taken = footprint(arena, count, size);
    if (!taken)
        return NULL;
    arena->scratch += taken;
    char *block = arena->base + arena->size - arena->scratch;
    unpoison(block, count * size);
    return block;
}

void *arena_scratch_zeroed(Arena *arena, size_t count, size_t size)
{
    void *block = arena_scratch(arena, count, size);
    return block ? memset(block, 0, count * size) : NULL;
}

void *arena_scratch_up_to(Arena *arena, size_t *count, size_t size, size_t percent)
{
    *count = MIN(*count, arena_room(arena) / 100 * percent / size);
    return arena_scratch(arena, *count, size);
}

void arena_drop_scratch(Arena *arena, size_t mark)
{
    assert(mark <= arena->scratch);
    poison(arena->base + arena->size - arena->scratch, arena->scratch - mark);
    arena->scratch = mark;
}

void *arena_drop_scratch_but(Arena *arena, size_t mark, const void *saved, size_t size)
{
    size_t taken = round_up(size, ALIGNMENT) + ALIGNMENT;
    char *block = arena->base + arena->size - mark - taken;
    unpoison(block, size);
    memmove(block, saved, size);
    arena_drop_scratch(arena, mark + taken);
    poison(block + size, taken - size);
    return block;
}

void arena_restore(Arena *arena, Arena earlier)
{
    assert(earlier.kept <= arena->kept);
    arena_drop_scratch(arena, earlier.scratch);
    poison(arena->base + earlier.kept, arena->kept - earlier.kept);
    arena->kept = earlier.kept;
}

void arena_rewind(Arena *arena, size_t mark)
{
    arena_restore(arena, (Arena){.kept = mark});
}

void arena_reset(Arena *arena)
{
    arena_rewind(arena, 0);
}

void arena_seal(Arena *arena)
{
    size_t size = MIN(round_up(arena->kept + 1, (size_t)sysconf(_SC_PAGESIZE)), arena->size);
    unpoison(arena->base + size, arena->size - size);
    munmap(arena->base + size, arena->size - size);
    mprotect(arena->base, size, PROT_READ);
    *arena = (Arena){.base = arena->base, .size = size, .kept = size};
}

void arena_trim(Arena *arena)
{
    arena_reset(arena);
    (void)madvise(arena->base, arena->size, MADV_DONTNEED);
}
