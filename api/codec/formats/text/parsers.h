// The parsers of plain text, each of which follows a dialect.
#pragma once

#include "codec/formats/text/dialect.h"

// Rows of characters, one for each cell.
bool parse_chars(Reader *reader, const Dialect *dialect);

// Separated values.
bool parse_values(Reader *reader, const Dialect *dialect);

// Either of those, under a size line.
bool parse_judge(Reader *reader, const Dialect *dialect);
