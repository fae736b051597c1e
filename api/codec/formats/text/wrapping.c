#include "codec/formats/text/wrapping.h"

#include "codec/escape.h"
#include "codec/formats/text/separator.h"
#include "codec/formats/text/size_line.h"
#include "codec/read/source_code.h"

static bool ends_with(Bytes text, const char *ending)
{
    size_t length = strlen(ending);
    return text.length >= length && memcmp(bytes_end(text) - length, ending, length) == 0;
}

static void strip_fence(Reader *reader)
{
    static const char *const fences[] = {"```", "\"\"\"", "'''"};
    Bytes outside = reader->text;
    while (outside.length &&
           (is_blank(bytes_end(outside)[-1]) || is_line_end(bytes_end(outside)[-1])))
        outside.length--;
    for (size_t i = 0; i < COUNT_OF(fences); i++) {
        if (!ends_with(outside, fences[i]) ||
            legend_names(&reader->legend, value_of_character((uint8_t)*fences[i])))
            continue;
        Bytes inside = {outside.data, outside.length - strlen(fences[i])};
        Bytes opening = trim(take_filled_line(&inside));
        bool opens = i == 0 ? bytes_start_with(opening, fences[i])
                            : bytes_equal(opening, fences[i]) ||
                                  (contains(opening, '=') && ends_with(opening, fences[i]));
        if (!opens || !inside.length)
            continue;
        Bytes rows = trim_end(inside); // without the indentation of a closing fence
        reader->text = rows.length && is_line_end(bytes_end(rows)[-1]) ? rows : inside;
        reader_note(reader, "The %s round the grid were skipped.", i ? "quotes" : "code fences");
    }
}

void strip_wrapping(Reader *reader)
{
    reader->text.length -= ends_with(reader->text, "\x1a");
    strip_fence(reader);
}

bool check_is_no_request(Reader *reader)
{
    const char *end = bytes_end(reader->text), *at = skip_comments(reader->text.data, end);
    return !opens_as_request(bytes_between(at, end)) ||
           fail(reader->problem, PROBLEM_MALFORMED_BODY,
                "Line %zu begins a JSON request or map, which must be the whole body. Remove the "
                "comments or code fences round it.",
                reader_line(reader, at));
}

bool is_unbroken_body(const Reader *reader)
{
    Bytes rest = reader->whole;
    return !*reader->root && rest.length && take_line(&rest).length == reader->whole.length;
}

static bool is_file_name(Bytes line)
{
    static const char *const endings[] = {".txt", ".csv", ".tsv", ".map", ".json",
                                          ".gz",  ".png", ".pgm", ".tmx", ".tmj"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        if (ends_with(line, endings[i]))
            return true;
    }
    return false;
}

// Whether some start of the line is a size line for all the rest, as characters or spaced digits.
static bool is_joined_judge_input(Bytes line)
{
    size_t longest = MIN(line.length, sizeof "16777216 16777216 1000");
    for (size_t length = strlen("1 1"); length < longest; length++) {
        SizeLine size;
        if (is_blank(line.data[length - 1]) || is_blank(line.data[length]) ||
            !parse_size_line((Bytes){line.data, length}, &size) || size.count == 1)
            continue;
        uint64_t rows = size.numbers[0], cols = size.numbers[1], rest = line.length - length;
        if (rows > 1 && rest % rows == 0 && (rest / rows == cols || rest / rows + 1 == 2 * cols))
            return true;
    }
    return false;
}

// Rows of 0 and 1 meet in two-digit fields at even intervals: 1,0,11,0,11,1,1.
static bool is_joined_values(Bytes line, char separator)
{
    size_t index = 0, interval = 0;
    for (Fields fields = fields_of(line, separator); fields_remain(&fields); index++) {
        Bytes field = take_field(&fields);
        if (interval == 0 && field.length == 2)
            interval = index;
        bool is_joint = interval && index % interval == 0 && fields_remain(&fields);
        if (field.length != 1U + is_joint || !holds_only(field, "01" MARKER_CHARACTERS))
            return false;
    }
    return interval > 1 && (index - 1) % interval == 0;
}

// Most shells' echo leaves \n as it is typed.
static bool has_typed_line_breaks(const Reader *reader)
{
    Bytes rest = reader->text, line = take_filled_line(&rest);
    return !first_filled_line(rest).length && memmem(line.data, line.length, "\\n", 2) &&
           !legend_names(&reader->legend, value_of_character('\\'));
}

bool check_sent_whole(Reader *reader)
{
    static const Doubt joined = {"is the only line, and looks like several run together.",
                                 {{"header", "false", "it is one row"}}};
    Bytes line = reader->text;
    if (!reader->options->input && has_typed_line_breaks(reader)) {
        fail_at(reader->problem, PROBLEM_MALFORMED_BODY, reader->root,
                "The grid is one line with a backslash and an n in it, in place of a line break. "
                "Write real line breaks, as printf does in a shell.");
        return suggest(reader->problem, "it is one row, and both are cells",
                       "{\"input\":\"chars\"}");
    }
    if (reader->options->input || !is_unbroken_body(reader))
        return true;
    bool is_form = reader->body->job->form_encoded;
    reader->fault = line.data;
    if (is_file_name(line))
        return fail(reader->problem, is_form ? PROBLEM_MALFORMED_BODY : PROBLEM_INVALID_GRID,
                    "The body is \"%s\", which looks like a file's name. Send what the file holds: "
                    "curl --data-binary @FILE.",
                    excerpt(line).text);
    if (is_form)
        return fail(reader->problem, PROBLEM_MALFORMED_BODY,
                    "The body is text with no line break, sent as a form. If it is a single row, "
                    "end it with a line break.");
    bool is_joined = is_joined_judge_input(line) ||
                     is_joined_values(line, separator_of_line(&reader->legend, line));
    return !is_joined || reader->options->header || reader_refuse_doubt(reader, line.data, &joined);
}
