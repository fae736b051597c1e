// A random grid, saved as people save them: in a random dialect, under a random legend.
#pragma once

#include "base/buffer.h"
#include "codec/job.h"

typedef struct {
    Buffer body;
    Option options[3];
    size_t option_count;
    Buffer cells;      // as /grid should list them
    int most_refusals; // one, but unknown values may come to light only once the layout is settled
} Sample;

Sample sample_make(uint64_t seed);
void sample_free(Sample *sample);
