#include "codec/read/read.h"

#include "codec/read/cell.h"
#include "codec/read/json.h"
#include "codec/read/json_grid.h"
#include "codec/read/text.h"

enum { WORK_PER_RULE = 16 };

static bool open_legend(Reader *reader)
{
    static const char *const pointers[] = {[RULE_OPEN] = "/open",
                                           [RULE_WALL] = "/wall",
                                           [RULE_SOLID] = "/solid",
                                           [RULE_COST] = "/costs",
                                           [RULE_STRENGTH] = "/strengths"};
    const LegendFields *fields = &reader->options->legend;
    if (!spend_or_fail(reader->meter, fields->rule_count * WORK_PER_RULE, reader->problem))
        return false;
    Status status = legend_open(&reader->legend, fields, reader->arena);
    if (status != STATUS_OK)
        return fail_with_status(reader->problem, status);
    const LegendRule *one = reader->legend.conflict[0], *other = reader->legend.conflict[1];
    if (!one)
        return true;
    const char *first = pointers[MIN(one->kind, other->kind)];
    const char *second = pointers[MAX(one->kind, other->kind)];
    if (first == second)
        return fail_at(reader->problem, PROBLEM_INVALID_FIELD, first,
                       "The value %s is in \"%s\" twice. Give it once.",
                       cell_value_text(one->value).text, first + 1);
    return fail_at(reader->problem, PROBLEM_INVALID_FIELD, second,
                   "The value %s is in both \"%s\" and \"%s\". Take it out of one of them.",
                   cell_value_text(one->value).text, first + 1, second + 1);
}

static bool check_no_text_options(Reader *reader)
{
    bool has_input = reader->options->input != INPUT_AUTO;
    if (!has_input && reader->options->header != HEADER_PRESENT)
        return true;
    const char *pointer = has_input ? "/input" : "/header";
    return fail_at(
        reader->problem, PROBLEM_INVALID_FIELD, pointer,
        "\"%s\" says how to read a grid given as text, but this grid is JSON. Leave it out.",
        pointer + 1);
}

static bool read_json(Reader *reader, const Body *body)
{
    Bytes json = body->grid;
    if (body->kind == BODY_JSON_GRID || *json.data == '[')
        return check_no_text_options(reader) && read_json_rows(reader, json);
    if (*json.data == '{')
        return check_no_text_options(reader) && read_json_sized(reader, json);
    return *json.data == '"' ? read_json_text(reader, json) : refuse_json_grid(reader);
}

static bool read_cells(Reader *reader, const Body *body)
{
    if (body->kind == BODY_TEXT)
        return read_text(reader);
    if (read_json(reader, body))
        return true;
    // If the JSON itself is at fault, that is what to say.
    ProblemCode code = reader->problem->code;
    if (code == PROBLEM_INVALID_GRID || code == PROBLEM_UNKNOWN_CELL ||
        code == PROBLEM_UNKNOWN_FIELD || code == PROBLEM_INVALID_FIELD)
        json_check_body(body->text, reader->meter, reader->problem);
    return false;
}

static bool finish(Reader *reader)
{
    if (builder_count(&reader->builder) == 0)
        return fail_at(
            reader->problem, PROBLEM_INVALID_GRID, reader->root,
            "The grid is empty. Send at least one cell, as in {\"grid\":[\"010\",\"110\"]}.");
    Reading *reading = reader->reading;
    Status status = builder_finish(&reader->builder, reader->cols, &reading->grid, &reading->starts,
                                   &reading->goals);
    return status == STATUS_OK || fail_with_status(reader->problem, status);
}

bool read_grid(const Body *body, const ReadOptions *options, Arena *arena, Meter *meter,
               Reading *reading, Problem *problem)
{
    *reading = (Reading){0};
    if (!body->grid.data)
        return fail_at(problem, PROBLEM_INVALID_FIELD, "/grid",
                       "The request has no \"grid\". Add one, as in {\"grid\":[\"010\",\"110\"]}.");
    Reader reader = {.options = options,
                     .arena = arena,
                     .meter = meter,
                     .problem = problem,
                     .reading = reading,
                     .text = body->text,
                     .root = body->kind == BODY_REQUEST ? "/grid" : ""};
    size_t mark = arena->scratch;
    bool read = open_legend(&reader) && read_cells(&reader, body) && finish(&reader);
    arena_drop_scratch(arena, mark);
    return read;
}
