// The named maps that requests may ask for.
#pragma once

#include "codec/problem.h"

typedef struct NamedMap NamedMap;

// Zeroed, it has no maps.
typedef struct Catalog {
    NamedMap *maps; // sorted by name
    size_t count;
    Buffer listing; // the answer to GET /maps
    size_t memory;  // in bytes, all told
} Catalog;

// The map of that name, or NULL. `catalog` may be NULL.
const NamedMap *catalog_find(const Catalog *catalog, Bytes name);

// Fails with `unknown_map`, and says which there are.
bool catalog_refuse(const Catalog *catalog, Bytes name, Problem *problem);

// Writes the listing and adds up the memory, once every map is loaded. False if memory ran out.
bool catalog_finish(Catalog *catalog);

void catalog_close(Catalog *catalog);
