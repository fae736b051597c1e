// Rows that are quoted strings, in JSON or in source code, where every character is a cell. The
// lines of a CSV file, sent that way, would make a grid twice as wide.
#pragma once

#include "codec/read/reader.h"

// Start from {0}.
typedef struct {
    size_t values; // in each row so far, while all look separated alike
    char mark;
    bool has_open_ground; // other than its spaces
} RowStrings;

// Looks at a row, given without its quotes, before it is read.
void row_strings_note(RowStrings *strings, const Reader *reader, Bytes row);

// Refuses the rows if they look like separated values and no `input` was stated, or if they were
// to be trimmed. `were_read` is false if a row has been refused already.
bool row_strings_check(const RowStrings *strings, Reader *reader, bool were_read);
