#include "codec/formats/json/json_grid.h"

#include "codec/formats/json/forms.h"
#include "codec/read/json.h"
#include "codec/read/json_scan.h"
#include "codec/read/lines.h"

// If the JSON itself is at fault, that is what to say. Returns false.
static bool blame_syntax(Reader *reader)
{
    ProblemCode code = reader->problem->code;
    bool may_be_syntax = code == PROBLEM_INVALID_GRID || code == PROBLEM_UNKNOWN_CELL ||
                         code == PROBLEM_UNKNOWN_FIELD || code == PROBLEM_INVALID_FIELD;
    if (may_be_syntax && !json_check_body(reader->text, reader->meter, reader->problem)) {
        reader->ways = NULL;
        reader->refused_value = VERDICT_OK;
    }
    return false;
}

bool unescape_json_text(Reader *reader)
{
    Bytes json = reader->body->grid;
    if (!spend_or_fail(reader->meter, json.length / 4, reader->problem))
        return false;
    char *text = arena_scratch(reader->arena, json.length + BUFFER_SLACK, 1);
    if (!text)
        return fail_with_status(reader->problem, STATUS_OUT_OF_MEMORY);
    char *end = text;
    if (json_unescape(json.data + 1, bytes_end(json), &end) + 1 != bytes_end(json))
        return refuse_json_grid(reader) || blame_syntax(reader);
    reader->whole = reader->text = without_byte_order_mark(bytes_between(text, end));
    return true;
}

static bool read_json_form(Reader *reader, Bytes json)
{
    if (reader->options->input != INPUT_AUTO && reader->options->input != INPUT_JSON)
        return fail_at(reader->problem, PROBLEM_INVALID_FIELD, "/input",
                       "\"input\" says how to read a grid given as text, but this grid is JSON. "
                       "Leave it out.");
    const char *at = json.data;
    if (!reader_expect_header(reader, false))
        return false;
    if (json_take(&at, bytes_end(json), '['))
        return read_json_rows(reader, json);
    return !reader->is_typed && *at == '{' ? read_json_sized(reader, json)
                                           : refuse_json_grid(reader);
}

bool read_json(Reader *reader)
{
    bool is_member = reader->body->kind == BODY_REQUEST && !reader->is_typed;
    return read_json_form(reader, is_member ? reader->body->grid : reader->text) ||
           blame_syntax(reader);
}
