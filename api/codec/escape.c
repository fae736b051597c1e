#include "codec/escape.h"

#include <stdio.h>

#include "codec/utf8.h"
#include "grid/invisible.h"

enum {
    NO_BREAK_SPACE = 0xa0 // it would pass for a space
};

static bool must_be_spelt_out(uint32_t code_point)
{
    return is_invisible(code_point) || code_point == NO_BREAK_SPACE;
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
        if (length && !needs_backslash && !must_be_spelt_out(code_point)) {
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

Quoted json_quoted(Bytes text)
{
    Quoted quoted;
    size_t room = sizeof quoted.text - BUFFER_SLACK;
    Buffer out = {.data = quoted.text, .capacity = room, .limit = room};
    write_json_string(&out, text);
    quoted.text[out.fault ? 0 : out.length] = '\0';
    return quoted;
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
        else if (must_be_spelt_out(code_point))
            out += snprintf(out, sizeof "\\u0000", "\\u%04x", (uint16_t)code_point);
        else
            out += utf8_encode(code_point, out);
        at += length ? length : 1;
    }
    if (at < bytes_end(text))
        memcpy(out, "...", sizeof "...");
    return result;
}
