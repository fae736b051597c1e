// The pieces of JSON that both the strict check and the grid readers need.
#pragma once

#include <stdint.h>

#include "base/bytes.h"
#include "base/util.h"
#include "codec/utf8.h"

static inline const char *json_skip_space(const char *at, const char *end)
{
    while (at < end && (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t'))
        at++;
    return at;
}

// Passes over any space, and then over `expected` if that comes next.
static inline bool json_take(const char **at, const char *end, char expected)
{
    *at = json_skip_space(*at, end);
    bool found = *at < end && **at == expected;
    *at += found;
    return found;
}

// The length of the escape at `at`, or of both escapes of a surrogate pair; 0 if it is not valid.
size_t json_escape(const char *at, const char *end, uint32_t *code_point);

// The length of a string's next character; 0 at its closing quote, or if it is not valid.
static inline size_t json_character(const char *at, const char *end, uint32_t *code_point)
{
    if (at == end || (uint8_t)*at < ' ' || *at == '"')
        return 0;
    return *at == '\\' ? json_escape(at, end, code_point) : utf8_decode(at, end, code_point);
}

// Copies a string's characters from `at` on to `*out` as UTF-8, which is never longer, and moves
// `*out` past them. Returns where it stopped: at `end`, the closing quote, or what is not valid.
const char *json_unescape(const char *at, const char *end, char **out);

// A short string without its quotes and escapes.
typedef struct {
    char bytes[48];
    size_t length;
} Word;

// Reads the string at `at`. Returns its end, or NULL if it is not valid or does not fit.
const char *json_word(const char *at, const char *end, Word *word);

static inline Bytes word_bytes(const Word *word)
{
    return (Bytes){word->bytes, word->length};
}

// Finds the end of the array, object or string at `at` by its brackets and quotes alone, at the
// speed of memory. NULL if it has none. BUFFER_SLACK bytes after `end` must be readable.
const char *json_skim(const char *at, const char *end);
