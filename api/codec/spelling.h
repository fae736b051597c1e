// How near a name that was typed is to one that exists.
#pragma once

#include "base/bytes.h"

enum { LONGEST_COMPARED = 32 };

typedef struct {
    char letters[LONGEST_COMPARED];
    size_t length;
} Spelling;

// Keeps letters and digits, in lower case: maxBreaks, max-breaks and MAX_BREAKS are one word.
Spelling spelling_of(Bytes name);

// How many letters must be inserted or deleted to turn one into the other. So two swapped letters
// count for less than two wrong ones.
size_t edit_distance(Spelling a, Spelling b);
