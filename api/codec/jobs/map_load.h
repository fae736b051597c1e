// Makes a named map: reads its file and its options, and does once all that requests on it share.
#pragma once

#include "codec/request/named_map.h"

typedef struct {
    Job file;       // the map, as if it had been sent without options
    Job options;    // its body is the options file; `body.data` is NULL if there is none
    size_t memory;  // the most that loading may use
    bool for_reuse; // build the searches' layouts too, which one request would not repay
    size_t spare;   // the most that may go on jump points and landmarks
} MapSource;

// Fills in a zeroed map, but for its name. Close the map's arena whether or not this succeeds.
bool map_load(NamedMap *map, const MapSource *source, Problem *problem);
