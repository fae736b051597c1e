// The words that a field or a setting may be, between bars and in their enum's order: "a|b|c".
#pragma once

#include "base/bytes.h"
#include "codec/phrase.h"

// The index of `text` among the words, or -1.
int choices_find(const char *words, const char *text);

// The word at an index, which must be one of theirs.
Bytes choices_word(const char *words, int index);

// Lists the words for a message: "a", "b" or "c".
Phrase choices_phrase(const char *words);
