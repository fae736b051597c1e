// Tells titles and column names from rows. A title is made of words that are not cells.
#pragma once

#include "codec/formats/text/dialect.h"

// Whether the line has letters that the legend does not name.
bool has_letters(const Legend *legend, Bytes line);

// Whether it has two different ones. A row with a stray letter has not.
bool has_words(const Legend *legend, Bytes line);

// Whether the legend accepts every field of the line, or without a separator every character.
bool could_be_row(const Legend *legend, Bytes line, char separator);

// Whether every one of `lines` looks like a title above `row`, a run of digits.
bool are_titles_of_digits(const Sniffer *sniffer, Bytes lines, Bytes row);

// Whether the line looks like a title or column names above `row`.
bool is_title_of_values(const Sniffer *sniffer, Bytes line, Bytes row, char separator);

// Whether the line is only words, which the legend would take as a row, above rows that have no
// such letters.
bool is_title_of_drawing(const Sniffer *sniffer, Bytes line, Bytes rows);

// Whether the line names the columns A, B, C and so on, above separated values without letters.
bool is_column_letters(const Legend *legend, Bytes line, Bytes rows);

// Whether a title is as wide as `row`, and is either accepted as a row or mostly made of cells.
bool title_may_be_row(const Sniffer *sniffer, Bytes line, Bytes row, char separator);
