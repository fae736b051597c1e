// Picks numbers out of what a service wrote, without parsing it.
#pragma once

#include <stdint.h>

#include "base/bytes.h"

// The part of an answer that follows the first `key`, such as "\"cost\":".
Bytes answer_after(Bytes answer, const char *key);

// Takes the next whole number from the front of `rest`.
int64_t answer_take_number(Bytes *rest);

// Takes everything up to and including the next distance.
int64_t answer_take_distance(Bytes *rest);
