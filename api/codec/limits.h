// The sizes past which a request is refused.
#pragma once

#include <stddef.h>

#include "base/buffer_store.h"

typedef struct {
    size_t max_cells;
    size_t max_body; // bytes, before and after decompression
    size_t max_answer;
    size_t max_queries;
} Limits;

#define DEFAULT_MAX_CELLS ((size_t)4096 * 4096)
#define DEFAULT_MAX_BODY ((size_t)64 << 20)
#define DEFAULT_MAX_ANSWER ((size_t)64 << 20)
#define DEFAULT_MAX_QUERIES ((size_t)10000)
#define DEFAULT_WORKER_MEMORY ((size_t)256 << 20)

#define DEFAULT_LIMITS \
    ((Limits){DEFAULT_MAX_CELLS, DEFAULT_MAX_BODY, DEFAULT_MAX_ANSWER, DEFAULT_MAX_QUERIES})

// The flag that a message should tell the operator to raise: `flag`, or --buffer-memory if that is
// what holds the limit down.
static inline const char *flag_to_raise(const char *flag, size_t limit, const BufferStore *store)
{
    bool lowered = store && limit == buffer_store_largest(buffer_store_budget(store));
    return lowered ? "--buffer-memory" : flag;
}

// Counting each direction, and each pair of cells that a link's ends come to.
enum { MAX_LINKS = 100000 };

// The cells that one `edits` object comes to.
enum { MAX_EDITS = 100000 };

// For a Tiled map.
enum {
    MAX_TILED_DEPTH = 64,     // of XML elements or JSON objects
    MAX_TILED_PARTS = 1000,   // each of layers, tilesets and templates
    MAX_TILED_ITEMS = 100000, // each of objects, and of tiles that tilesets mark as walls
    MAX_TILED_NAME = 1024,    // bytes
    MAX_TILED_COVERINGS = 64, // all layers and wall objects, as a multiple of max_cells
};

// For a multipart form; the headers of each part are in bytes.
enum { MAX_FORM_PARTS = 1000, MAX_PART_HEADERS = 8192 };

enum { MAX_MATRIX_ENTRIES = 1000000 };

// For the JSON outside the grid.
enum { MAX_JSON_DEPTH = 32, MAX_JSON_VALUES = 200000 };
