#include "codec/utf8.h"

size_t utf8_encode(uint32_t code_point, char out[UTF8_MAX_LENGTH])
{
    static const uint8_t lead_marks[] = {[1] = 0, [2] = 0xc0, [3] = 0xe0, [4] = 0xf0};
    size_t length = code_point < 0x80 ? 1 : code_point < 0x800 ? 2 : code_point < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--, code_point >>= 6)
        out[i] = (char)(0x80 | (code_point & 0x3f));
    out[0] = (char)(lead_marks[length] | code_point);
    return length;
}
