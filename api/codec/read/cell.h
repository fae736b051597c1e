// Cell values as people write them.
#pragma once

#include "base/bytes.h"
#include "codec/escape.h"
#include "grid/legend.h"

// Reads all of `text` as a cell value: a whole number of 32 bits however it is spelt (1, 1.0,
// 1e+00), true or false in any case, or one character. Nothing past `text` is read.
bool cell_value_parse(Bytes text, CellValue *value);

// The same, but a number of any kind is taken: one that is no cell value becomes an amount.
// So do inf, Infinity and null, as a cost that nothing can pay.
bool cell_or_amount_parse(Bytes text, CellValue *value);

// Reads 0,5 as 0.5, unless its comma may group thousands.
bool decimal_comma_parse(Bytes text, CellValue *value);

// Whether the text is like 1,000 or -12,500, and unlike 0,125 or 1234,567.
bool may_group_thousands(Bytes text);

// A value for a message, as a request would give it: 7 or "#".
Excerpt cell_value_text(CellValue value);
