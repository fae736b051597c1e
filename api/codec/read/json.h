// Strict JSON, checked before cJSON sees it: cJSON accepts bad UTF-8, 01, 1. and control bytes,
// reads 1e999 as infinity, and nests far past MAX_JSON_DEPTH.
#pragma once

#include "base/arena.h"
#include "base/bytes.h"
#include "base/meter.h"
#include "codec/problem.h"

// Checks that `text`, the value of the option `name`, is one JSON value that cJSON will read
// rightly. If not, the problem is `invalid_field` or `request_too_large`. Nothing past `text` is
// read. Adds the values it holds to `*value_count`, which may not pass MAX_JSON_VALUES.
bool json_check_option(const char *name, Bytes text, size_t *value_count, Problem *problem);

// Checks a request, and splits it into its grid and a copy of the rest for cJSON (see Body). The
// grid is only skimmed: whoever reads it must refuse what is not JSON.
bool json_split_request(Bytes text, Bytes *grid, Bytes *fields, Arena *arena, Meter *meter,
                        Problem *problem);

// Checks a request or a bare grid, every byte of it. This is slow: it explains a grid that its
// reader has refused. `problem` is left alone if the JSON is sound.
bool json_check_body(Bytes text, Meter *meter, Problem *problem);
