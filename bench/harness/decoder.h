// gridsolve's decoding, from a body's bytes to a grid, as a contender.
#pragma once

#include "../grids/forms.h"
#include "codec/formats/formats.h"

typedef struct {
    const Form *form;
    const Map *map;
    Buffer body;
    Arena arena;
    Reading reading;
    size_t converted; // bytes of the body once inflated or turned into UTF-8, if it was
} Decoder;

Decoder decoder_open(const Form *form, const Map *map);

// As a contender.
void decoder_run(void *context);

// Checks the grid against the map, and returns the bytes of memory that reading it took.
double decoder_close(Decoder *decoder);
