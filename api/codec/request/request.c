#include "codec/request/request.h"

#include <math.h>

#include "codec/request/legend.h"
#include "codec/request/named.h"
#include "codec/request/question.h"
#include "codec/request/sought.h"
#include "codec/request/tree.h"

typedef struct {
    Given map; // those of a named map's options that apply
    Given body;
    Given options;
    Given merged; // an option where there is one, else the body's field, else the map's
} TopLevel;

static bool gather(const Job *job, const Body *body, Meter *meter, TopLevel *top)
{
    cJSON *tree = NULL;
    if (body->kind == BODY_REQUEST &&
        !(given_parse(body->fields, meter, &tree, top->body.problem) &&
          given_from_object(&top->body, tree, IN_BODY_OF(job->kind))))
        return false;
    if (!given_from_options(&top->options, job, &body->form, meter))
        return false;
    given_overlay(&top->merged, &top->body);
    given_overlay(&top->merged, &top->options);
    return true;
}

static bool gather_from_map(const Job *job, const Body *body, TopLevel *top, Request *request)
{
    if (!given_has(&top->merged, FIELD_MAP))
        return true;
    if (!named_find(job, body, &top->merged, &request->map))
        return false;
    named_defaults(request->map, job->kind, &top->merged, &top->map);
    given_overlay(&top->merged, &top->map);
    return true;
}

static bool read_choice(const Given *given, FieldId field, Choice *choice)
{
    bool on = false;
    if (!given_switch(given, field, &on))
        return false;
    *choice = !given_has(given, field) ? CHOICE_AUTO : on ? CHOICE_YES : CHOICE_NO;
    return true;
}

static bool read_layers(const Given *given, Arena *arena, ReadOptions *options)
{
    Value value = given_value(given, FIELD_LAYER);
    if (!value.json)
        return true;
    bool is_list = cJSON_IsArray(value.json);
    options->layer_count = is_list ? value_count(&value) : 1;
    const char **names = ARENA_KEEP(arena, const char *, options->layer_count);
    if (!names)
        return fail_with_status(given->problem, STATUS_OUT_OF_MEMORY);
    options->layers = names;
    Value item = is_list ? value_first(&value) : value;
    for (size_t i = 0; i < options->layer_count; i++, item = value_next(item)) {
        if (!cJSON_IsString(item.json))
            return value_refuse(&item, "a layer's name");
        names[i] = arena_keep_string(arena, item.json->valuestring);
        if (!names[i])
            return fail_with_status(given->problem, STATUS_OUT_OF_MEMORY);
    }
    return true;
}

static bool read_grid_options(const Given *given, Arena *arena, ReadOptions *options)
{
    static const NumberRange thresholds = {0, 256, false, "a brightness from 0 to 256"};
    int input = -1, ragged = -1; // both enums begin with the value for "not given"
    if (!given_choice(given, FIELD_INPUT, &input) || !given_choice(given, FIELD_RAGGED, &ragged) ||
        !given_number(given, FIELD_THRESHOLD, &thresholds, &options->threshold) ||
        !read_choice(given, FIELD_HEADER, &options->header) ||
        !read_choice(given, FIELD_TRIM, &options->trim))
        return false;
    options->has_threshold = given_has(given, FIELD_THRESHOLD);
    options->input = (InputForm)(input + 1);
    options->ragged = (Ragged)(ragged + 1);
    options->start_is_given = given_has(given, FIELD_START) || given_has(given, FIELD_SOURCES);
    return read_layers(given, arena, options) && legend_read(given, arena, &options->legend);
}

static bool add_output(const Value *name, Request *request)
{
    int output = OUTPUT_COST;
    if (!value_choice(name, field_specs[FIELD_OUTPUT].argument, &output))
        return false;
    request->output[output] = true;
    return true;
}

static bool read_output(const Given *given, Request *request)
{
    Value value = given_value(given, FIELD_OUTPUT);
    if (!cJSON_IsArray(value.json) || !value.json->child)
        return add_output(&value, request);
    for (Value item = value_first(&value); item.json; item = value_next(item))
        if (!add_output(&item, request))
            return false;
    return true;
}

// What the answers of /field and /walls list.
static bool read_extent(const Given *given, Request *request)
{
    static const NumberRange max_costs = {0, INFINITY, false, "a number from 0 up"};
    static const NumberRange limits = {0, INFINITY, true, "a whole number from 0 up"};
    double limit = 100;
    request->max_cost = INFINITY;
    bool valid = given_number(given, FIELD_MAX_COST, &max_costs, &request->max_cost) &&
                 read_output(given, request) && given_switch(given, FIELD_CROP, &request->crop) &&
                 given_number(given, FIELD_LIMIT, &limits, &limit);
    request->limit = (size_t)MIN(limit, (double)GRID_MAX_CELLS);
    return valid;
}

static bool read_shared_fields(const Given *given, PositionReader *reader, Request *request)
{
    int coords = COORDS_ROW_COL;
    int format = FORMAT_JSON;
    bool valid = given_choice(given, FIELD_COORDS, &coords) &&
                 given_choice(given, FIELD_FORMAT, &format) && read_extent(given, request);
    request->given = given->fields;
    request->coords = reader->coords = (Coords)coords;
    request->format = (Format)format;
    return valid && movement_read(given, reader, &request->movement) &&
           read_grid_options(given, reader->arena, &request->read);
}

static bool read_query(const Value *query, PositionReader *reader, Question *question)
{
    if (!cJSON_IsObject(query->json))
        return value_refuse(query, "an object such as {\"start\":[0,0],\"goal\":[2,3]}");
    Given given = {.place = &query->place, .problem = query->problem};
    if (!given_from_object(&given, query->json, IN_QUERY))
        return false;
    question->own = given.fields;
    return question_read(&given, reader, question);
}

static bool count_queries(const Value *queries, size_t most, size_t *count)
{
    if (!cJSON_IsArray(queries->json))
        return value_refuse(queries, "a list of objects");
    *count = value_count(queries);
    return *count <= most ||
           fail_in(queries->problem, PROBLEM_REQUEST_TOO_LARGE, &queries->place,
                   "lists %zu, and the limit is %zu. Split the batch, or raise --max-queries.",
                   *count, most);
}

// Only a map's own options may name values. Their budget of breaks yields where none can be made.
static bool read_map_question(const TopLevel *top, PositionReader *reader, Request *request)
{
    reader->refuses_values = false;
    bool valid = !request->from_map || question_read(&top->map, reader, &request->defaults);
    reader->refuses_values = request->map != NULL;
    if (request_rules_out_breaks(request))
        request->defaults.max_breaks = 0;
    return valid;
}

static bool read_questions(const TopLevel *top, size_t max_queries, PositionReader *reader,
                           Request *request)
{
    Question *defaults = &request->defaults;
    Value queries = given_value(&top->merged, FIELD_QUERIES);
    request->batch = queries.json != NULL;
    request->question_count = 1;
    if (!read_map_question(top, reader, request) || !question_read(&top->body, reader, defaults) ||
        !question_read(&top->options, reader, defaults) ||
        (request->batch && !count_queries(&queries, max_queries, &request->question_count)))
        return false;

    Question *questions = ARENA_KEEP(reader->arena, Question, request->question_count);
    if (!questions)
        return fail_with_status(queries.problem, STATUS_OUT_OF_MEMORY);
    request->questions = questions;
    for (size_t i = 0; i < request->question_count; i++)
        questions[i] = *defaults;
    if (!request->batch)
        return true;
    reader->refuses_values &= !given_has(&top->map, FIELD_QUERIES);
    for (Value query = value_first(&queries); query.json; query = value_next(query))
        if (!read_query(&query, reader, questions++))
            return false;
    return true;
}

static bool asks_for_more_than_a_number(const Request *request)
{
    for (size_t i = 0; i < request->question_count; i++) {
        const Question *question = &request->questions[i];
        if (question->path || question->tradeoff || question->closest)
            return true;
    }
    return request->kind != JOB_SOLVE;
}

static bool settle_format(const Job *job, const Given *options, Request *request)
{
    if (!given_has(options, FIELD_FORMAT)) {
        if (job->prefer_plain && !asks_for_more_than_a_number(request))
            request->format = FORMAT_PLAIN;
        return true;
    }
    if (request->kind != JOB_SOLVE && request->format != FORMAT_JSON)
        return given_refuse(options, FIELD_FORMAT,
                            "must be \"json\" here: the other formats show one route of /solve.");
    if (request->batch && format_is_picture(request->format))
        return given_refuse(options, FIELD_QUERIES,
                            "cannot be drawn: a picture shows one route. Ask for one, or use "
                            "format=json or format=plain.");
    return true;
}

static bool is_field(Bytes name)
{
    return field_named(name) != FIELD_UNKNOWN;
}

static bool read_fields(const Job *job, const TopLevel *top, Arena *arena, Request *request)
{
    request->kind = job->kind;
    request->read.max_cells = job->limits.max_cells;
    request->read.is_field = is_field;
    request->from_map = top->map.fields;
    PositionReader reader = {.arena = arena, .refuses_values = request->map != NULL};
    if (!read_shared_fields(&top->merged, &reader, request))
        return false;
    if (request->map)
        named_inherit(request);
    return read_questions(top, job->limits.max_queries, &reader, request) &&
           seek_values(request, &reader, top->merged.problem) &&
           settle_format(job, &top->options, request);
}

bool request_read(const Job *job, const Body *body, Arena *arena, Meter *meter, Request *request,
                  Problem *problem)
{
    *request = (Request){.read.omits_notes = job->kind != JOB_GRID};
    TopLevel top = {.map.problem = problem,
                    .body.problem = problem,
                    .options.problem = problem,
                    .merged.problem = problem};
    size_t mark = arena->scratch;
    tree_use(arena);
    bool valid = gather(job, body, meter, &top) && gather_from_map(job, body, &top, request) &&
                 read_fields(job, &top, arena, request);
    tree_use(NULL);
    arena_drop_scratch(arena, mark);
    return valid;
}

bool request_of_defaults(const Job *job, const Given *defaults, Arena *arena, Request *request)
{
    *request = (Request){0};
    tree_use(arena);
    bool valid =
        read_fields(job, &(TopLevel){.map = *defaults, .merged = *defaults}, arena, request);
    tree_use(NULL);
    return valid;
}

const Place *question_place(QuestionPlace *place, const Request *request, size_t index,
                            FieldId field)
{
    bool is_own = request->questions[index].own & FIELD_BIT(field);
    place->queries = (Place){.key = field_specs[FIELD_QUERIES].name};
    place->query = (Place){.parent = &place->queries, .index = index};
    place->field = (Place){.parent = is_own ? &place->query : NULL, .key = field_specs[field].name};
    return &place->field;
}
