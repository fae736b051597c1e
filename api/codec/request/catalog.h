// The named maps: read once, and then shared by every thread. codec/map_load.h makes one.
#pragma once

#include "codec/request/course.h"

// Points into itself, so it must not be moved once it is loaded.
typedef struct NamedMap {
    char *name; // on the heap

    // The fields that came with the file. Their pairs are objects, which suit either `coords`.
    const cJSON *options[FIELD_COUNT];

    // All that a request with no fields of its own would work out before it could search.
    Request request;
    Reading reading; // with its one-way cells
    Course course;
    Searcher searcher; // for its layouts

    uint64_t fingerprint; // of all that its answers depend on, besides the request
    Arena arena;          // holds what the above point to, and is read-only
} NamedMap;

// Zeroed, it has no maps.
typedef struct Catalog {
    NamedMap *maps; // sorted by name
    size_t count;
    Buffer listing; // the answer to GET /maps
    size_t memory;  // in bytes, all told
} Catalog;

// NULL if there is none of that name. `catalog` may be NULL.
const NamedMap *catalog_find(const Catalog *catalog, Bytes name);

// Fails with `unknown_map`, and says which there are.
bool catalog_refuse(const Catalog *catalog, Bytes name, Problem *problem);

// Writes the listing and adds up the memory, once every map is loaded. False if memory ran out.
bool catalog_finish(Catalog *catalog);

void catalog_close(Catalog *catalog);
