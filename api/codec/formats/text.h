// The text forms of a grid. text.c tells them apart, and each has a small reader of its own.
#pragma once

#include "codec/formats/size_line.h"
#include "codec/read/reader.h"

// Reads `reader->text`, whatever its form.
bool read_text(Reader *reader);

// The separator between the cells of `rows`, by the options or else by a guess (see fields.h).
char choose_separator(const Reader *reader, Bytes rows);

// chars.c: rows of characters

// The most characters that any row has before its trailing blanks. `widest` is set to that row.
size_t measure_chars(Bytes rows, Bytes *widest);

// Reads rows of `width` cells, as the line at `model` has it. A line of spaces after
// `expected_rows` rows is not a row.
bool read_chars(Reader *reader, Bytes rows, size_t width, const char *model, size_t expected_rows);

// values.c: separated values

// If `labelled`, each row begins with a label, which is skipped.
bool read_values(Reader *reader, Bytes rows, char separator, bool labelled);

// judge.c: rows under a size line

bool read_judge(Reader *reader, const SizeLine *size, Bytes rows);

// map.c: Moving AI maps

bool is_map(Bytes text);
bool read_map(Reader *reader, Bytes text);

// slips.c: mistakes in saving and sending

// Refuses a body that curl has joined into one line, or that is only a file's name.
bool check_sent_whole(Reader *reader, Bytes text);

// Adds the likely cause of `reader->fault` to the problem.
void advise_on_fault(Reader *reader, Bytes text);
