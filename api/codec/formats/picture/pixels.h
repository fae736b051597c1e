// Sorts a picture's pixels into dark and light, and takes a census of their shades.
//
// PNG and Netpbm store a row alike: samples of a few bits each, the most significant first. Rows
// are taken as they are stored, since converting them would cost more than decoding them. A map has
// few colours, so each is worked out once and then matched 64 pixels at a time.
#pragma once

#include "codec/read/reader.h"

enum {
    LEVELS = 256,
    PER_LEVEL = 1000, // a brightness is in thousandths of a level, which makes it exact
    OPAQUE = 255,
};

typedef struct {
    uint8_t red, green, blue, alpha;
} PaletteEntry;

typedef struct {
    uint64_t rows, cols;
    unsigned depth;    // bits in a sample: 1, 2, 4, 8 or 16
    unsigned channels; // grey or an index; grey and alpha; RGB; RGB and alpha
    uint32_t maxval;   // the largest sample or index
    bool has_palette;
    PaletteEntry palette[256];
    bool has_clear;
    uint64_t clear; // the pixel that is transparent
} PixelFormat;

// Red, green and blue, from 0 to `scale`.
typedef struct {
    uint64_t channels[3];
    uint64_t scale;
    bool is_clear; // what is seen is the white beneath
} Colour;

typedef struct {
    uint64_t pixel;
    uint32_t count; // since it was last added to the census
    uint8_t level;
    bool is_known;
    bool is_dark;
} Shade;

typedef struct {
    PixelFormat format;
    uint32_t threshold; // a brightness
    uint64_t *dark;     // a plane

    Shade shades[256]; // each pixel value has one place, which it may share
    bool has_stray;    // a sample over `maxval` was met

    uint32_t at_level[LEVELS]; // how many pixels, by brightness rounded down
    Colour first_colour;
    bool has_several_colours;
    bool has_clear, has_paint;  // pixels that are wholly transparent, and others
    uint32_t darkest, lightest; // brightnesses

    uint64_t last_block[64 + 1]; // a copy of a row's end, which may be read past
} Pixels;

// Gets ready for rows in `pixels->format`. Refuses a size over the limit.
bool pixels_begin(Pixels *pixels, Reader *reader);

// How many bytes hold that many pixels.
static inline size_t pixels_bytes(const PixelFormat *format, size_t count)
{
    return divide_up(count * format->depth * format->channels, 8);
}

// What to spend on the meter for a stretch of a file or of a row.
static inline uint64_t pixels_work(size_t bytes)
{
    return 16 + bytes / 2;
}

// Takes `count` pixels of a row: that of cell `first`, and of every `step`th cell after it.
void pixels_add(Pixels *pixels, const uint8_t *samples, size_t count, Cell first, size_t step);

// Completes the census, after the last row.
void pixels_end(Pixels *pixels);
