// The readers of each JSON form of a grid.
//
// They refuse whatever is not JSON, but do not explain it: json_check_body does.
#pragma once

#include "codec/read/reader.h"

// Reads an array of row strings, or of arrays.
bool read_json_rows(Reader *reader, Bytes json);

// Reads an object with "rows", "cols", and "cells" or "bits".
bool read_json_sized(Reader *reader, Bytes json);

// Reads the value of "bits", for a grid of `rows` by `reader->cols`.
bool read_json_packed(Reader *reader, Bytes json, size_t rows);

// Adds the cells of an array, from just after its opening bracket. Returns its end, or NULL.
const char *read_json_cells(Reader *reader, const char *at, const char *end, RunStyle *style);

#define JSON_CELL_STYLE ((RunStyle){.gap = {1, {','}}, .digits_only = true})

// Refuses the grid as a whole, and lists the forms that it may have.
bool refuse_json_grid(Reader *reader);
