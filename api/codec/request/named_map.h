// A map that has been read once, and is shared by every thread. jobs/map_load.h makes one.
#pragma once

#include "codec/request/catalog.h"
#include "codec/request/course.h"

// Points into itself, so it must not be moved once it is loaded.
struct NamedMap {
    char *name; // on the heap

    // The fields that came with the file. Their pairs are objects, which suit either `coords`.
    const cJSON *options[FIELD_COUNT];

    // Worked out once, for a request that has no fields of its own.
    Request request;
    Reading reading; // with its one-way cells
    Course course;
    Searcher searcher; // for its layouts

    uint64_t fingerprint; // of all that its answers depend on, besides the request
    Arena arena;          // holds what the above point to, and is read-only
};
