// Titles and column names above a grid.
#pragma once

#include "base/bytes.h"
#include "grid/legend.h"

// The text after any titles. If they stand above separated values, `names` is set to the last.
Bytes skip_titles(const Legend *legend, Bytes text, Bytes *names);

// Whether the line has no numbers, and letters that the legend does not name.
bool is_row_of_words(const Legend *legend, Bytes line, char separator);
