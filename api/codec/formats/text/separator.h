// Detects the separator between the cells of a row, if there is one.
#pragma once

#include "codec/read/fields.h"
#include "codec/read/read.h"

// The separator of one line; NO_SEPARATOR if it does not look like separated values.
char separator_of_line(const Legend *legend, Bytes line);

// The separator of a grid's rows; NO_SEPARATOR if they are rows of characters. `input` may say
// which of the two they are.
char separator_of_rows(const Legend *legend, Bytes rows, InputForm input);

// Whether the line's first fields are numbers, booleans or runs of digits, with single characters
// among them. Unless only blanks separate them, a few stray words do not matter.
bool is_row_of_numbers(Bytes line, char separator);

// Whether the field is a number, a boolean, or what programs write for a number that is missing.
bool is_number(Bytes field);

// How many digits and cells of the default legend stand apart in the row, as in "S . #" or 0:1,
// where the legend does not name the mark between them. 0 if it holds anything else.
size_t count_separated_cells(const Legend *legend, Bytes row);

// Whether this many rows, with `width` such cells in each, are too many to be chance.
bool are_enough_separated_cells(size_t width, size_t rows);
