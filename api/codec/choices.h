// The words that a field or a setting may be, between bars and in their enum's order: "a|b|c".
#pragma once

#include "codec/phrase.h"

// The index of `text` among the words, or -1.
int choices_find(const char *words, const char *text);

// For a message: "a", "b" or "c".
Phrase choices_phrase(const char *words);
