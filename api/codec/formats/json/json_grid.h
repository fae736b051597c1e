// Grids in JSON, read straight from the text without a tree.
#pragma once

#include "codec/read/reader.h"

// Reads a grid that is an array or an object: the request's "grid", or else all of the text.
bool read_json(Reader *reader);

// For a request whose grid is a string: makes what the string holds the reader's text.
bool unescape_json_text(Reader *reader);
