// The plain service's job: the whole body through cJSON, then the textbook search with one break.
#pragma once

#include <stdint.h>

#include "base/bytes.h"

// Takes `grid` as row strings or nested arrays, `start` and `goal`, and returns the distance. It
// trusts the request, and keeps its buffers: a process may give it one request at a time, and
// grids of one size.
int64_t plain_solve(Bytes body);
