// Strict UTF-8: no overlong forms, no surrogates, nothing past U+10FFFF.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    UTF8_MAX_LENGTH = 4
};

// The length of the character at `at`, which is before `end`; 0 if it is not valid.
size_t utf8_decode(const char *at, const char *end, uint32_t *code_point);

// Returns the number of bytes written.
size_t utf8_encode(uint32_t code_point, char out[UTF8_MAX_LENGTH]);
