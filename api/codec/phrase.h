// A short text put together piece by piece, for a message or a caption. It is cut where it is full.
#pragma once

#include <stdarg.h>
#include <stdbool.h>

#include "base/util.h"

// Start from {0}.
typedef struct {
    size_t length;
    char text[640];
} Phrase;

void phrase_add(Phrase *phrase, const char *format, ...) PRINTF_LIKE(2, 3);
void phrase_add_list(Phrase *phrase, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

static inline bool phrase_is_full(const Phrase *phrase)
{
    return phrase->length == sizeof phrase->text - 1;
}
