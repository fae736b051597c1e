// zlib, working in an arena.
#pragma once

#define ZLIB_CONST
#include <zlib.h>

#include "base/arena.h"

enum { GZIP_ONLY = 16 + MAX_WBITS };

static inline void *allocate_for_zlib(void *arena, unsigned count, unsigned size)
{
    return arena_scratch(arena, count, size);
}

static inline void free_for_zlib(void *arena, void *block)
{
    (void)arena, (void)block;
}

// The stream takes its memory as scratch, so dropping that replaces inflateEnd or deflateEnd.
static inline z_stream zlib_stream(Arena *arena)
{
    return (z_stream){.zalloc = allocate_for_zlib, .zfree = free_for_zlib, .opaque = arena};
}
