// How the Tiled reader says what is wrong. Those that return bool return false.
#pragma once

#include "codec/escape.h"
#include "codec/formats/tiled/model.h"
#include "codec/read/reader.h"

// Refuses the map for a fault at `at`. The message begins "At line L, column C of FILE, ".
bool refuse_in_file(Reader *reader, ProblemCode code, const TiledFile *file, const char *at,
                    const char *format, ...) PRINTF_LIKE(5, 6);

bool refuse_too_many(Reader *reader, int limit, const char *what);

static inline bool refuse_for_memory(Reader *reader)
{
    fail_with_status(reader->problem, STATUS_OUT_OF_MEMORY);
    return false;
}

// What became of a file that the map refers to, and what to do. It follows the file's name.
const char *missing_file_advice(const Reader *reader);

// A name from a file, safe in a message.
static inline Excerpt shown(const char *name)
{
    return excerpt(bytes_of(name ? name : ""));
}
