// What a text looks like. These only observe; text.c decides, or refuses where they leave doubt.
#pragma once

#include "base/bytes.h"
#include "grid/legend.h"

// NO_SEPARATOR if the line does not look like separated values.
char guess_line_separator(const Legend *legend, Bytes line);

// The separator of the first of `rows`; NO_SEPARATOR if they look like rows of characters.
char guess_separator(const Legend *legend, Bytes rows);

// Whether every row is characters with one space between, as in "S . #", and some character
// besides the space could be the open ground.
bool may_be_spaced_characters(Bytes rows);

// How many digits and cells of the default legend stand apart in the row, as in "S . #" or 0,1,
// where the legend does not name the mark between them. 0 if it holds anything else.
size_t count_separated_cells(const Legend *legend, Bytes row);

// Whether this many rows, with `width` such cells in each, are too many to be chance.
bool are_enough_separated_cells(size_t width, size_t rows);

// The mark between the cells of rows such as 0|1|0 or S:.:#, and NO_SEPARATOR for any others.
char mark_between_cells(const Legend *legend, Bytes rows);

// Whether the text has open ground without its spaces.
bool has_open_digit_or_dot(const Legend *legend, Bytes text);

// Whether every row is spaces and then digits, and 0 is there to be the open ground.
bool may_be_indented_digits(Bytes rows);

// Whether every row is one number with a decimal point, which could also be three cells or more.
bool may_be_column_of_fractions(Bytes rows);

// Whether the rows have one value each, which could as well be a row of digits: "1011" or 1011,
// where the legend does not name that number. If `labelled`, a label comes before it.
bool may_be_rows_of_digits(const Legend *legend, Bytes rows, char separator, bool labelled);

// Whether the line numbers its columns 0, 1, 2 and so on, as pandas does: three of them at least,
// or any number after an empty corner.
bool is_column_numbers(Bytes line, char separator);

// Whether the line's first field is empty, as it is above a column of row labels.
bool has_empty_corner(Bytes line, char separator);

// Whether the line names every column of `rows` but the first, which then holds labels.
bool heads_row_labels(Bytes names, Bytes rows, char separator);

// Whether the row ends in an empty field that `names` has a name for.
bool lacks_last_column(Bytes names, Bytes row, char separator);

// How many rows there are if their first fields count up from `first`; otherwise 0.
size_t count_numbered_rows(Bytes rows, char separator, CellValue first);

// Whether the legend knows every field of the line.
bool could_be_row(const Legend *legend, Bytes line, char separator);

// Whether this one line is several run together, as curl -d leaves a file.
bool has_lost_line_ends(Bytes line);
