// Characters that cannot be seen, or that a terminal or a log viewer acts on.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Controls, joiners, marks of direction, line separators, variation selectors and the BOM.
static inline bool is_invisible(uint32_t code_point)
{
    return code_point < ' ' || (code_point >= 0x7f && code_point < 0xa0) ||
           (code_point >= 0x200b && code_point <= 0x200f) ||
           (code_point >= 0x2028 && code_point <= 0x202e) ||
           (code_point >= 0x2060 && code_point <= 0x2069) ||
           (code_point >= 0xfe00 && code_point <= 0xfe0f) || code_point == 0xfeff;
}
