#include "cli/quantity.h"

#include <inttypes.h>
#include <stdio.h>
#include <strings.h>

#include "base/clock.h"
#include "base/util.h"

typedef struct {
    QuantityKind kind;
    const char *suffix;
    uint64_t scale;
} Unit;

// A value is printed in the first unit that divides it.
static const Unit units[] = {
    {QUANTITY_COUNT, "", 1},
    {QUANTITY_BYTES, "GiB", 1024 * MIB},
    {QUANTITY_BYTES, "MiB", MIB},
    {QUANTITY_BYTES, "KiB", KIB},
    {QUANTITY_BYTES, "", 1},
    {QUANTITY_BYTES, "B", 1},
    {QUANTITY_BYTES, "Gi", 1024 * MIB},
    {QUANTITY_BYTES, "Mi", MIB},
    {QUANTITY_BYTES, "Ki", KIB},
    {QUANTITY_BYTES, "G", 1024 * MIB},
    {QUANTITY_BYTES, "M", MIB},
    {QUANTITY_BYTES, "K", KIB},
    {QUANTITY_BYTES, "GB", 1000000000},
    {QUANTITY_BYTES, "MB", 1000000},
    {QUANTITY_BYTES, "KB", 1000},
    {QUANTITY_NANOSECONDS, "s", NS_PER_SECOND},
    {QUANTITY_NANOSECONDS, "ms", NS_PER_MS},
    {QUANTITY_NANOSECONDS, "ns", 1},
    {QUANTITY_NANOSECONDS, "m", 60 * NS_PER_SECOND},
    {QUANTITY_NANOSECONDS, "", NS_PER_SECOND},
};

static const Unit *find_unit(QuantityKind kind, const char *suffix)
{
    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (units[i].kind == kind && strcasecmp(units[i].suffix, suffix) == 0)
            return &units[i];
    return NULL;
}

// Appends at least one digit to `number`, multiplying `power` by ten for each.
static bool read_digits(const char **at, uint64_t *number, uint64_t *power)
{
    const char *first = *at;
    for (; **at >= '0' && **at <= '9'; ++*at)
        if (__builtin_mul_overflow(*number, 10, number) ||
            __builtin_add_overflow(*number, **at - '0', number) ||
            (power && __builtin_mul_overflow(*power, 10, power)))
            return false;
    return *at > first;
}

bool quantity_parse(const char *text, QuantityKind kind, uint64_t *value)
{
    uint64_t whole = 0, fraction = 0, divisor = 1;
    if (!read_digits(&text, &whole, NULL))
        return false;
    if (*text == '.' && kind != QUANTITY_COUNT) {
        text++;
        if (!read_digits(&text, &fraction, &divisor))
            return false;
    }
    const Unit *unit = find_unit(kind, text + (text[0] == ' ' && text[1]));
    if (!unit || (fraction && unit->scale == 1)) // 1.5 bytes has more likely lost its unit
        return false;
    uint64_t part = (uint64_t)((double)fraction * (double)unit->scale / (double)divisor);
    if (__builtin_mul_overflow(whole, unit->scale, &whole) ||
        __builtin_add_overflow(whole, part, &whole))
        return false;
    *value = whole;
    return true;
}

QuantityText quantity_text(uint64_t value, QuantityKind kind)
{
    const Unit *unit = units;
    while (unit->kind != kind || value % unit->scale)
        unit++;
    QuantityText result;
    snprintf(result.text, sizeof result.text, "%" PRIu64 "%s", value / unit->scale,
             value ? unit->suffix : "");
    return result;
}
