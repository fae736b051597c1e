// Keeps users' text as text wherever it is shown again.
#pragma once

#include "base/buffer.h"

// Writes a quoted JSON string. Bytes that are not UTF-8 become U+FFFD.
void write_json_string(Buffer *out, Bytes text);

typedef struct {
    char text[512 + BUFFER_SLACK];
} Quoted;

// The same as a value, for an argument list. It is empty, without quotes, if it does not fit.
Quoted json_quoted(Bytes text);

typedef struct {
    char text[64];
} Excerpt;

// The start of a user's text, safe in a message and on a terminal: control characters and stray
// bytes are spelt out, and "..." marks a cut. Use it as `excerpt(bytes).text` in an argument list.
Excerpt excerpt(Bytes text);
