#include "workspace.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/buffer_store.h"
#include "codec/limits.h"
#include "require.h"

Arena workspace_open(void)
{
    Arena arena;
    REQUIRE(arena_open(&arena, DEFAULT_WORKER_MEMORY), "no memory for a workspace");
    return arena;
}

size_t workspace_touched(const Arena *arena)
{
    size_t page = (size_t)sysconf(_SC_PAGESIZE), pages = divide_up(arena->size, page), touched = 0;
    unsigned char *resident = ALLOCATE(unsigned char, pages);
    REQUIRE(mincore(arena->base, arena->size, resident) == 0, "cannot count a workspace's pages");
    for (size_t i = 0; i < pages; i++)
        touched += resident[i] & 1;
    free(resident);
    return touched * page;
}

BufferStore *workspace_store(void)
{
    static BufferStore *store;
    if (!store)
        store = buffer_store_open(256 * MIB);
    REQUIRE(store, "no memory for a buffer store");
    return store;
}
