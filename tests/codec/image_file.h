// Writes pictures for tests, in every encoding that is read.
#pragma once

#include <png.h>
#include <stdint.h>

#include "base/buffer.h"

typedef struct {
    int netpbm; // the digit after the P, or 0 for a PNG
    int colour_type, depth;
    bool has_trns, is_interlaced;
    unsigned maxval;
} Encoding;

typedef struct {
    Encoding encoding;
    int rows, cols;
    uint16_t (*pixels)[4]; // the samples that the encoding has
    png_color palette[256];
    uint8_t alphas[256];
    uint16_t clear[3]; // the transparent colour, where there is a tRNS and no palette
} Image;

int channels_of(Encoding encoding);

// The caller releases it.
Buffer image_file(const Image *image);

// A PNG of 8-bit RGBA from rows that end in \n: # is black, . is white, _ is transparent, u is
// grey 205, b is dark blue and y is yellow.
Buffer sketch_file(const char *sketch);
