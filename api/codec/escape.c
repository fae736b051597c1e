#include "codec/escape.h"

#include <stdio.h>

#include "codec/utf8.h"

// Characters that a terminal or a log viewer acts on, or that cannot be seen.
static bool is_control(uint32_t code_point)
{
    return code_point < 0x20 || (code_point >= 0x7f && code_point <= 0xa0) ||
           (code_point >= 0x200b && code_point <= 0x200f) ||
           (code_point >= 0x2028 && code_point <= 0x202e) ||
           (code_point >= 0x2066 && code_point <= 0x2069) || code_point == 0xfeff;
}

void write_json_string(Buffer *out, Bytes text)
{
    const char *end = bytes_end(text);
    const char *unwritten = text.data;
    buffer_put(out, "\"");
    for (const char *at = text.data; at < end;) {
        uint32_t code_point = 0xfffd;
        size_t length = utf8_decode(at, end, &code_point);
        bool needs_backslash = code_point == '"' || code_point == '\\';
        if (length && !needs_backslash && !is_control(code_point)) {
            at += length;
            continue;
        }
        buffer_append(out, bytes_between(unwritten, at));
        if (needs_backslash)
            buffer_print(out, "\\%c", *at);
        else
            buffer_print(out, "\\u%04x", code_point);
        at += length ? length : 1;
        unwritten = at;
    }
    buffer_append(out, bytes_between(unwritten, end));
    buffer_put(out, "\"");
}

Excerpt excerpt(Bytes text)
{
    Excerpt result = {{0}};
    char *out = result.text;
    const char *full = result.text + sizeof result.text - sizeof "\\u0000...";
    const char *at = text.data;
    while (at < bytes_end(text) && out <= full) {
        uint32_t code_point;
        size_t length = utf8_decode(at, bytes_end(text), &code_point);
        if (length == 0)
            out += snprintf(out, sizeof "\\x00", "\\x%02x", (uint8_t)*at);
        else if (is_control(code_point))
            out += snprintf(out, sizeof "\\u0000", "\\u%04x", (uint16_t)code_point);
        else
            out += utf8_encode(code_point, out);
        at += length ? length : 1;
    }
    if (at < bytes_end(text))
        memcpy(out, "...", sizeof "...");
    return result;
}
