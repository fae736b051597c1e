// Remembers stretches of text that a reader has found to be one cell: `true,` or `1.000e+00 ` or
// `█`. A grid repeats a few such tokens a million times, and recognising one costs a hash and a
// comparison, where parsing it again costs several mispredicted branches.
#pragma once

#include "base/arena.h"
#include "base/bytes.h"
#include "grid/pack.h"

enum { LONGEST_TOKEN = 32 };

typedef struct {
    struct Token *places; // NULL until the cache is opened
    size_t mask;
} TokenCache;

// Makes a cache in the arena's scratch, of a size to suit so many cells.
bool token_cache_open(TokenCache *cache, size_t cells, Arena *arena);

// These two may read PACK_OVERREAD bytes past `text`.

// Remembers a token. It does nothing if the text is too long, or its part of the cache is full.
void token_cache_add(TokenCache *cache, Bytes text, CellKind kind, uint32_t ground);

// Appends up to `most` cells from the first 64 bytes of `*text`, and takes them off it. Tokens
// are characters if there is no gap. `ground_of` may be NULL. False if it met an unknown token.
bool token_cache_read(const TokenCache *cache, Bytes *text, size_t most, Gap gap, Planes *planes,
                      uint32_t *ground_of);
