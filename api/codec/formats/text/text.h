// Plain text: rows of characters or of separated values, with or without a size line.
#pragma once

#include "codec/read/reader.h"

// Sniffs the text's dialect, and then parses it by that.
bool read_text(Reader *reader);
