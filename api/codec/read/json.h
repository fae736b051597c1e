// Strict JSON, checked before cJSON sees it: cJSON accepts bad UTF-8, 01, 1. and control bytes,
// cuts a string short at \u0000, reads 1e999 as infinity, and nests until the stack runs out.
#pragma once

#include "base/bytes.h"
#include "codec/problem.h"

// Checks that `text`, the value of the option `name`, is one JSON value that cJSON will read
// rightly. If not, the problem is `invalid_field` or `request_too_large`. Nothing past `text` is
// read. Adds the values it holds to `*value_count`, which may not pass MAX_JSON_VALUES.
bool json_check_option(const char *name, Bytes text, size_t *value_count, Problem *problem);
