// cJSON, with its trees in the calling thread's arena. They are scratch, and are never deleted.
#pragma once

#include <cJSON.h>

#include "base/arena.h"
#include "base/bytes.h"

// Installs cJSON's allocation hooks. Call it once, before any thread starts.
void tree_init(void);

// From now on this thread's trees, those from cJSON_Create... too, are made in `arena`. NULL ends
// that: the hooks are process-wide, and cJSON's other users must go on getting the heap.
void tree_use(Arena *arena);

// Parses JSON that has passed the strict check, so NULL means that the arena is full.
cJSON *tree_parse(Bytes json);

// A tree's key or string as the request wrote it. This restores any NULs, which a tree stores as
// other bytes.
Bytes tree_text(const char *string);
bool tree_has_nul(const char *string);

// A string node holding a copy of `text`; NULL if the arena is full.
cJSON *tree_string(Bytes text);
