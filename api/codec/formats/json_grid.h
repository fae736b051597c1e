// The JSON forms of a grid, read straight from the text without a tree.
//
// These readers refuse whatever is not JSON, but do not explain it: json_check_body does.
#pragma once

#include "codec/read/reader.h"

bool read_json(Reader *reader);

// An array of row strings, or of arrays.
bool read_json_rows(Reader *reader, Bytes json);

// An object with "rows", "cols", and "cells" or "bits".
bool read_json_sized(Reader *reader, Bytes json);

// The value of "bits", for a grid of `rows` by `reader->cols`.
bool read_json_packed(Reader *reader, Bytes json, size_t rows);

// For a request whose grid is a string: makes what the string holds the reader's text.
bool unescape_json_text(Reader *reader);

// Adds the cells of an array, from just after its opening bracket. Returns its end, or NULL.
const char *read_json_cells(Reader *reader, const char *at, const char *end, RunStyle *style);

#define JSON_CELL_STYLE ((RunStyle){.gap = {1, {','}}, .digits_only = true})

// Refuses the grid as a whole.
bool refuse_json_grid(Reader *reader);
