// Titles and column names above a grid.
#pragma once

#include "base/bytes.h"
#include "grid/legend.h"

typedef struct {
    Bytes rest;    // the text after them
    Bytes names;   // the last of them, if they stand above separated values
    bool in_doubt; // `rest` begins with a line that may be one more, or a row
} Titles;

Titles find_titles(const Legend *legend, Bytes text);

// Whether the line has no numbers, and letters that the legend does not name.
bool is_row_of_words(const Legend *legend, Bytes line, char separator);
