// Writes a map in each of the forms that users send one in.
#pragma once

#include "base/buffer.h"
#include "grid/legend.h"
#include "map.h"

typedef enum {
    PACKING_NONE,
    PACKING_BITS, // base64 in place of rows
    PACKING_UTF16,
    PACKING_GZIP,
} Packing;

typedef struct {
    const char *name;
    const char *head; // R and C stand for the numbers of rows and columns
    const char *open, *wall, *between_cells, *between_rows;
    const char *tail;
    Packing packing;
    const CellValue *wall_value; // the `wall` field, where the default legend will not do
} Form;

// The first of `forms`, which several sections send. Each is a JSON request.
enum {
    FORM_ROW_STRINGS,
    FORM_NESTED,
    FORM_NESTED_SPACED,
};

extern const Form forms[];
extern const size_t form_count;

// The caller releases it.
Buffer form_write(const Form *form, const Map *map);

// A request without its closing brace.
Buffer form_begin_request(const Form *form, const Map *map);

// A request with the map's start and goal, and further `fields` (each after a comma).
Buffer form_request(const Form *form, const Map *map, const char *fields);

// Ends a request with the map's start and goal, and further `fields`.
void form_end_request(Buffer *body, const Map *map, const char *fields);

// Row strings of digits and `#`, with the map's costs if it has any, and no closing brace.
// `symbols` may be NULL, or hold for each cell another character to write; 0 for none.
Buffer form_begin_terrain(const Map *map, const char *symbols);
