// Scans pasted source code for comments, quotes and declarations, so as to find the grid in it.
#pragma once

#include "base/bytes.h"

static inline bool is_quote(char character)
{
    return character == '"' || character == '\'';
}

// The bracket that closes `opener`; 0 if that is no opening bracket.
static inline char closer_of(char opener)
{
    return (char)(opener == '[' ? ']' : opener == '{' ? '}' : opener == '(' ? ')' : 0);
}

// The end of the name at `at`, which may have dots in it; `at` if there is none.
const char *skip_name(const char *at, const char *end);

// Passes over white space and comments.
const char *skip_comments(const char *at, const char *end);

// The closing quote of the string that opens at `at`; NULL if its line has none.
const char *find_closing_quote(const char *at, const char *end);

// Passes over what stands before a grid: a declaration up to its `=`, `new int[][]`, and the start
// of a call such as `np.array(`, in which case `*in_call` is set.
const char *skip_preamble(const char *at, const char *end, bool *in_call);

// Whether the text opens as an object does, unlike an array in C: with a brace, and then what
// can only be a key.
bool opens_as_request(Bytes text);
