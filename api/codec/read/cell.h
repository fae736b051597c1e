// Cell values as people write them.
#pragma once

#include "base/bytes.h"
#include "codec/escape.h"
#include "grid/legend.h"

// Reads all of `text` as a cell value: a whole number of 32 bits however it is spelt (1, 1.0,
// 1e+00), true or false in any case, or one character. Nothing past `text` is read.
bool cell_value_parse(Bytes text, CellValue *value);

// The same, but a number of any kind is taken: one that is no cell value becomes an amount.
bool cell_or_amount_parse(Bytes text, CellValue *value);

// A value for a message, as a request would give it: 7 or "#".
Excerpt cell_value_text(CellValue value);
