// Reads maps from the disk, and the files that they refer to.
#pragma once

#include <stdio.h>

#include "codec/problem.h"

// These append to `out`, up to its limit. `name` is what a message calls the stream.
bool read_stream(FILE *stream, const char *name, Buffer *out, Problem *problem);
bool read_file(const char *path, Buffer *out, Problem *problem);

// Reads a file that a map refers to, for Job.read_beside. `name` is a path from the map's folder;
// if nothing is there, a file of the same base name next to the map will do, as it does in a form.
// Only regular files are read.
bool read_beside(const char *map_path, const char *name, Buffer *out, Problem *problem);
