// Compresses an answer.
#pragma once

#include "base/arena.h"
#include "base/buffer.h"
#include "base/meter.h"

// Appends `bytes` to `out` as a gzip file. If `out` cannot hold it, that has a fault, and the
// status is still STATUS_OK.
Status write_gzip(Bytes bytes, Buffer *out, Arena *arena, Meter *meter);
