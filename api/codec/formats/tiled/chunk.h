// Unpacks tiles: CSV, or base64 that is plain or compressed with zlib, gzip or zstd.
#pragma once

#include "codec/formats/tiled/model.h"
#include "codec/read/reader.h"

// The chunk's global tile ids, row after row and with their flip bits, in the arena's scratch.
// NULL after a problem. The caller has checked the chunk's size against the limits.
const uint32_t *unpack_chunk(Reader *reader, const TiledFile *map, const TiledLayer *layer,
                             const TiledChunk *chunk);
