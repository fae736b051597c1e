// Random Tiled maps, written in every way that Tiled can, with ' for " as ask() takes them.
#pragma once

#include <stdint.h>

#include "base/buffer.h"

enum { SAMPLE_STYLES = 6 * 2 * 2 * 2 }; // encodings; TMX or JSON; infinite; external tileset

// Appends a map, or a form with a map and its tileset, to `body`, and to `wanted` the parts of what
// /grid must say of it, a line each.
void write_sample(int style, uint64_t seed, Buffer *body, Buffer *wanted);
