// Takes off what a body may be wrapped in: gzip, and UTF-16.
#pragma once

#include "base/arena.h"
#include "base/buffer.h"
#include "base/meter.h"
#include "codec/problem.h"

bool is_gzip(Bytes bytes);

// Inflates into `out`, up to its limit.
bool unwrap_gzip(Bytes bytes, Buffer *out, Arena *arena, Meter *meter, Problem *problem);

// Whether the bytes are UTF-16, judging by a byte-order mark or by the zeros that go with ASCII.
bool is_utf16(Bytes bytes);

// Appends the text to `out` as UTF-8.
bool unwrap_utf16(Bytes bytes, Buffer *out, Meter *meter, Problem *problem);
