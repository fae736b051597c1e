#include "codec/read/lines.h"

#include "base/util.h"
#include "codec/utf8.h"
#include "grid/word.h"

TextPlace place_in(Bytes text, const char *at)
{
    size_t line = 1;
    const char *line_start = text.data;
    for (const char *next = text.data; next < at; next++) {
        if (is_line_end(*next)) {
            line += *next == '\r' || next == text.data || next[-1] != '\r';
            line_start = next + 1;
        }
    }
    return (TextPlace){line, 1 + count_characters(bytes_between(line_start, at))};
}

bool holds_only(Bytes text, const char *characters)
{
    Bytes allowed = bytes_of(characters);
    for (size_t i = 0; i < text.length; i++) {
        if (!contains(allowed, text.data[i]))
            return false;
    }
    return true;
}

uint32_t take_code_point(Bytes *rest)
{
    uint32_t code_point = 0xfffd;
    size_t length = utf8_decode(rest->data, bytes_end(*rest), &code_point);
    *rest = bytes_between(rest->data + MAX(length, 1), bytes_end(*rest));
    return code_point;
}

Bytes without_byte_order_mark(Bytes text)
{
    static const char mark[] = "\xef\xbb\xbf";
    while (bytes_start_with(text, mark))
        text = bytes_between(text.data + strlen(mark), bytes_end(text));
    return text;
}

size_t count_characters(Bytes text)
{
    size_t continuations = 0, i = 0;
    for (; i + 8 <= text.length; i += 8)
        continuations += (continuation_bytes(load_word(text.data + i)) >> 7) * EACH_BYTE(1) >> 56;
    for (; i < text.length; i++)
        continuations += (text.data[i] & 0xc0) == 0x80;
    return text.length - continuations;
}

// Looks a stretch at a time, or each line of a file without LFs would be a search of all of it.
static const char *find_line_end(const char *at, const char *end)
{
    for (size_t stretch = 64; at < end; stretch *= 2) {
        size_t length = MIN((size_t)(end - at), stretch);
        const char *feed = memchr(at, '\n', length);
        const char *carriage = memchr(at, '\r', feed ? (size_t)(feed - at) : length);
        if (carriage || feed)
            return carriage ? carriage : feed;
        at += length;
    }
    return end;
}

Bytes take_line(Bytes *rest)
{
    const char *end = bytes_end(*rest);
    const char *next = find_line_end(rest->data, end);
    Bytes line = bytes_between(rest->data, next);
    next += bytes_start_with(bytes_between(next, end), "\r\r\n");
    next += next < end && *next == '\r';
    next += next < end && *next == '\n';
    *rest = bytes_between(next, end);
    return line;
}

Bytes take_filled_line(Bytes *rest)
{
    const char *end = bytes_end(*rest), *line_start = rest->data, *at = rest->data;
    for (; at < end && (is_blank(*at) || is_line_end(*at)); at++) {
        if (is_line_end(*at))
            line_start = at + 1;
    }
    *rest = bytes_between(at < end ? line_start : end, end);
    return take_line(rest);
}

size_t count_filled_lines(Bytes text)
{
    size_t count = 0;
    while (take_filled_line(&text).length)
        count++;
    return count;
}

bool every_row(Bytes rows, bool (*holds)(Bytes row))
{
    size_t count = 0;
    for (Bytes line; count < SAMPLED_ROWS && (line = take_filled_line(&rows)).length; count++) {
        if (!holds(trim_end(line)))
            return false;
    }
    return count > 0;
}
