// A worker's memory: mapped once, handed out by moving a pointer, touched only where it is used.
//
// It fills from both ends. What a whole request shares is kept at the low end; what one query
// needs is scratch at the high end, and is dropped before the next.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char *base;
    size_t size;
    size_t kept;    // bytes in use at the low end
    size_t scratch; // bytes in use at the high end
} Arena;

// Maps `size` bytes. False if the system refuses.
bool arena_open(Arena *arena, size_t size);
void arena_close(Arena *arena);

// Room for `count` items of `size` bytes, not cleared; NULL when there is none.
void *arena_keep(Arena *arena, size_t count, size_t size);
void *arena_scratch(Arena *arena, size_t count, size_t size);

#define ARENA_KEEP(arena, Type, count) ((Type *)arena_keep(arena, count, sizeof(Type)))
#define ARENA_SCRATCH(arena, Type, count) ((Type *)arena_scratch(arena, count, sizeof(Type)))

// The same, filled with zeros.
void *arena_keep_zeroed(Arena *arena, size_t count, size_t size);
void *arena_scratch_zeroed(Arena *arena, size_t count, size_t size);

// These copy something to the low end; NULL when there is no room.
void *arena_keep_copy(Arena *arena, const void *items, size_t count, size_t size);
const char *arena_keep_string(Arena *arena, const char *string);

// The largest allocation that would succeed now.
size_t arena_room(const Arena *arena);

// Scratch for a list that may never fill: `*count` items, or as many as fit in `percent` of
// the room, in which case it lowers `*count`.
void *arena_scratch_up_to(Arena *arena, size_t *count, size_t size, size_t percent);

// Drops the scratch taken since `arena->scratch` was `mark`; 0 drops all of it.
void arena_drop_scratch(Arena *arena, size_t mark);

// Likewise, but saves `size` bytes of that scratch. Returns where they are now.
void *arena_drop_scratch_but(Arena *arena, size_t mark, const void *saved, size_t size);

// Drops what was taken at either end since `earlier` was copied from the arena.
void arena_restore(Arena *arena, Arena earlier);

// Drops all scratch, and what was kept since `arena->kept` was `mark`.
void arena_rewind(Arena *arena, size_t mark);

// Drops everything.
void arena_reset(Arena *arena);

// Makes what is kept read-only, and gives the rest back. After this the arena can only be closed.
void arena_seal(Arena *arena);

// Drops everything, and gives the pages back to the system. Touching them again costs page faults.
void arena_trim(Arena *arena);
