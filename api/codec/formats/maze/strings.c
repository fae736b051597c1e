#include "codec/formats/maze/strings.h"

#include "codec/formats/maze/maze.h"
#include "codec/read/json.h"
#include "codec/read/json_scan.h"
#include "codec/read/lines.h"
#include "codec/read/source_code.h"
#include "codec/utf8.h"

// Some JSON writers escape a plus sign.
static bool begins_with_post(const char *quote, const char *end)
{
    uint32_t first = 0;
    json_character(skip_blanks(quote + 1, end), end, &first);
    return first == '+' || first == 'o';
}

// Writes a string's contents as a line. Returns the end of that, or NULL for a bad string.
static char *put_line(const char *at, const char *end, char *out)
{
    for (uint32_t character; at < end;) {
        size_t length = json_character(at, end, &character);
        if (!length)
            return NULL;
        if (character != '\n' && character != '\r')
            out += utf8_encode(character, out);
        else if (end - at > (ptrdiff_t)strlen("\\r\\n"))
            return NULL; // only the string's own end may break its line
        at += length;
    }
    *out = '\n';
    return out + 1;
}

// From the first quote to the end of the text. Returns the end of the lines, or NULL if there is
// anything but strings.
static char *put_lines(const char *at, const char *end, char closer, char *out)
{
    while (at < end && is_quote(*at)) {
        const char *quote = find_closing_quote(at, end);
        out = quote ? put_line(at + 1, quote, out) : NULL;
        if (!out)
            return NULL;
        at = skip_comments(quote + 1, end);
        if (json_take(&at, end, ','))
            at = skip_comments(at, end);
    }
    if (!json_take(&at, end, closer))
        return NULL;
    json_take(&at, end, ';');
    return skip_comments(at, end) == end ? out : NULL;
}

bool join_maze_strings(Reader *reader, Bytes list, bool *is_joined)
{
    InputForm input = reader->options->input;
    *is_joined = false;
    if (input ? input != INPUT_MAZE : !may_be_maze(reader->options))
        return true;
    bool in_call;
    const char *end = bytes_end(list), *bracket = skip_preamble(list.data, end, &in_call);
    const char *at = bracket < end && closer_of(*bracket) ? skip_comments(bracket + 1, end) : end;
    if (at == end || !is_quote(*at) || !(input || begins_with_post(at, end)))
        return true;

    if (!spend_or_fail(reader->meter, list.length, reader->problem))
        return false;
    char *lines = ARENA_SCRATCH(reader->arena, char, list.length + BUFFER_SLACK);
    if (!lines)
        return fail_with_status(reader->problem, STATUS_OUT_OF_MEMORY);
    const char *lines_end = put_lines(at, end, closer_of(*bracket), lines);
    if (!lines_end)
        return true;
    Reader joined = *reader;
    joined.text = bytes_between(lines, lines_end);
    if (!input && !is_maze(&joined))
        return true;
    if (!reader->is_typed && !json_check_body(reader->text, reader->meter, reader->problem))
        return false;
    reader->whole = reader->text = joined.text;
    *is_joined = true;
    return true;
}
