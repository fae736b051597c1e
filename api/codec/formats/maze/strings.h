// A thin-walled maze that comes as a list of strings, in JSON or in source code.
#pragma once

#include "codec/read/reader.h"

// If `list` is such a maze, makes its strings the lines of the reader's text, and sets `is_joined`.
// Returns false only if it has set a problem.
bool join_maze_strings(Reader *reader, Bytes list, bool *is_joined);
