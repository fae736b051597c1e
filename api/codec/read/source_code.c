#include "codec/read/source_code.h"

#include <ctype.h>

#include "codec/read/json_scan.h"
#include "codec/read/lines.h"

enum { LONGEST_DECLARATION = 200 };

const char *skip_name(const char *at, const char *end)
{
    if (at == end || !(isalpha((uint8_t)*at) || *at == '_' || *at == '$'))
        return at;
    do
        at++;
    while (at < end && (isalnum((uint8_t)*at) || *at == '_' || *at == '.'));
    return at;
}

const char *skip_comments(const char *at, const char *end)
{
    for (;;) {
        at = json_skip_space(at, end);
        Bytes rest = bytes_between(at, end);
        // A hash may also be a wall, so it takes a space and something other than a cell.
        bool is_hash_comment = rest.length > 2 && bytes_start_with(rest, "# ") &&
                               (isalpha((uint8_t)at[2]) || closer_of(at[2]));
        const char *closer =
            bytes_start_with(rest, "/*") ? memmem(at + 2, rest.length - 2, "*/", 2) : NULL;
        if (closer)
            at = closer + 2;
        else if (is_hash_comment || bytes_start_with(rest, "//"))
            at = bytes_end(take_line(&rest));
        else
            return at;
    }
}

const char *find_closing_quote(const char *at, const char *end)
{
    char quote = *at++;
    for (; at < end && *at != quote && !is_line_end(*at); at++)
        at += *at == '\\' && at + 1 < end;
    return at < end && *at == quote ? at : NULL;
}

// Passes over names and the punctuation of types, as in `vector<int> grid[3]`.
static const char *skip_declaration(const char *at, const char *end)
{
    if (skip_name(at, end) == at)
        return at;
    end = at + MIN(end - at, LONGEST_DECLARATION);
    while (at < end && (isalnum((uint8_t)*at) || contains(bytes_of("_$ \t[]<>*&:.,"), *at)))
        at++;
    return at;
}

const char *skip_preamble(const char *at, const char *end, bool *in_call)
{
    at = skip_comments(at, end);
    const char *after = skip_declaration(at, end);
    if (after > at && json_take(&after, end, '='))
        at = skip_comments(after, end);
    else if (after < end && *after == '{' && contains(bytes_between(at, after), '>'))
        at = after; // vector<string> grid{
    if (bytes_start_with(bytes_between(at, end), "new "))
        at = skip_comments(skip_declaration(at, end), end);
    after = skip_name(at, end);
    *in_call = after > at && after < end && *after == '(';
    return *in_call ? skip_comments(after + 1, end) : at;
}

bool opens_as_request(Bytes text)
{
    const char *at = text.data, *end = bytes_end(text);
    if (!json_take(&at, end, '{'))
        return false;
    if (json_take(&at, end, '}') || bytes_start_with(bytes_between(at, end), "\"grid\""))
        return true;
    const char *quote = at < end && is_quote(*at) ? find_closing_quote(at, end) : NULL;
    const char *after = skip_comments(quote ? quote + 1 : skip_name(at, end), end);
    if (after == at || after == end)
        return false;
    return quote ? *after != ',' && *after != '}' : *after == ':';
}
