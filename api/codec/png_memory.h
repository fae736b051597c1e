// libpng, working in an arena.
#pragma once

#include <png.h>

#include "base/arena.h"

// Its memory is scratch, and dropping that stands for png_destroy_read_struct or its twin.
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
