// Numbers with units, as operators write them: 4096, 64MiB, 1.5G, 250ms.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    QUANTITY_COUNT,
    QUANTITY_BYTES,
    QUANTITY_NANOSECONDS, // a bare number is in seconds
} QuantityKind;

// False unless all of `text` is one quantity that fits. A fraction of a larger unit is rounded down
// to whole bytes or nanoseconds.
bool quantity_parse(const char *text, QuantityKind kind, uint64_t *value);

typedef struct {
    char text[32];
} QuantityText;

// Text that quantity_parse() reads back as `value`.
QuantityText quantity_text(uint64_t value, QuantityKind kind);
