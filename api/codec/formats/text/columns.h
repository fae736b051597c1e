// The columns of a table of values, as pandas, R and spreadsheets number and label them.
#pragma once

#include "codec/formats/text/dialect.h"

// Finds whether the rows have labels, and raises the doubts that a table's columns can leave.
void sniff_columns(Sniffer *sniffer);

// Whether the line's first field is empty, as it is above a column of row labels.
bool has_empty_corner(Bytes line, char separator);

Bytes without_label(Bytes row, char separator);

// How many fields the line has if they count up from `first`; otherwise 0.
size_t count_numbered_fields(Bytes line, char separator, CellValue first);

// Whether the line numbers its columns 0, 1, 2 and so on: three of them at least, or any number
// after an empty corner.
bool is_column_numbers(Bytes line, char separator);

// How many rows there are if their first fields count up from `first`; otherwise 0.
size_t count_numbered_rows(Bytes rows, char separator, CellValue first);
