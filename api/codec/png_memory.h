// libpng, working in an arena.
#pragma once

#include <png.h>

#include "base/arena.h"

// libpng gets scratch memory, so dropping the scratch takes the place of png_destroy_*_struct.
typedef struct {
    Arena *arena;
    bool ran_out;
} PngMemory;

static inline void *allocate_for_png(png_structp png, png_alloc_size_t size)
{
    PngMemory *memory = png_get_mem_ptr(png);
    void *block = arena_scratch(memory->arena, size, 1);
    memory->ran_out |= !block;
    return block;
}

static inline void free_for_png(png_structp png, void *block)
{
    (void)png, (void)block;
}
