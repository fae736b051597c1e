#include "codec/request/given.h"

#include "codec/escape.h"
#include "codec/phrase.h"
#include "codec/read/json.h"
#include "codec/request/position.h"
#include "codec/request/tree.h"

// cJSON takes about this many of the meter's units for a byte of small values.
enum { WORK_PER_JSON_BYTE = 6 };

// Why a field that exists cannot be used here; NULL if there is no more to say than that.
static const char *misplacement(FieldId field, Scope scope)
{
    if (field == FIELD_GRID && scope != IN_QUERY)
        return "goes in the body.";
    if (field == FIELD_FORMAT)
        return "goes in the query string, as in ?format=ascii.";
    if (scope == IN_QUERY && field_is_in(field, IN_JOB(JOB_SOLVE)))
        return "is the same for all queries: give it at the top level.";
    if (field == FIELD_MAX_COST && (scope & (IN_JOB(JOB_SOLVE) | IN_QUERY)))
        return "is not a field of /solve: it limits the costs that /field lists. Leave it out.";
    if (field == FIELD_MAX_BREAKS && (scope & IN_JOB(JOB_WALLS)))
        return "is not a field of /walls, which tries one wall at a time. Leave it out.";
    return NULL;
}

static const char *scope_name(Scope scope)
{
    if (scope == IN_ALL_BODIES)
        return "any route";
    for (JobKind kind = 0; kind < JOB_KIND_COUNT; kind++)
        if (scope & IN_JOB(kind))
            return job_specs[kind].route;
    return "a query";
}

static Phrase advice_on_unknown(Bytes name, Scope scope)
{
    Phrase advice = {0};
    const char *why = misplacement(field_named(name), scope);
    if (why) {
        phrase_add(&advice, "%s", why);
        return advice;
    }
    phrase_add(&advice, "is not a field of %s.", scope_name(scope));
    FieldId meant = field_nearest(name, scope);
    if (meant != FIELD_UNKNOWN)
        phrase_add(&advice, " Did you mean \"%s\"?", field_specs[meant].name);
    const char *joint = " The fields are: ";
    for (FieldId known = 0; known < FIELD_COUNT; known++) {
        if (field_is_in(known, scope)) {
            phrase_add(&advice, "%s%s", joint, field_specs[known].name);
            joint = ", ";
        }
    }
    phrase_add(&advice, ".");
    return advice;
}

static bool refuse_unknown(const Given *given, Bytes name, Scope scope, const char *key)
{
    Phrase advice = advice_on_unknown(name, scope);
    if (!key)
        return fail(given->problem, PROBLEM_UNKNOWN_FIELD, "The parameter \"%s\" %s",
                    excerpt(name).text, advice.text);
    return fail_in(given->problem, PROBLEM_UNKNOWN_FIELD, &(Place){given->place, key, 0}, "%s",
                   advice.text);
}

void given_overlay(Given *given, const Given *above)
{
    for (FieldSet rest = above->fields; rest; rest &= rest - 1) {
        FieldId field = (FieldId)__builtin_ctzll(rest);
        given_set(given, field, above->values[field]);
    }
}

bool given_refuse(const Given *given, FieldId field, const char *fault)
{
    Value value = given_value(given, field);
    return fail_in(given->problem, PROBLEM_INVALID_FIELD, &value.place, "%s", fault);
}

static bool refuse_repeat(const Given *given, FieldId field)
{
    return given_refuse(given, field, "is given twice. Keep one.");
}

bool given_from_object(Given *given, const cJSON *object, Scope scope)
{
    bool seen[FIELD_COUNT] = {0};
    for (const cJSON *member = object->child; member; member = member->next) {
        Bytes name = bytes_of(member->string);
        FieldId field = field_named(name);
        if (!field_is_in(field, scope))
            return refuse_unknown(given, name, scope, member->string);
        if (seen[field])
            return refuse_repeat(given, field);
        seen[field] = true;
        given_set(given, field, cJSON_IsNull(member) ? NULL : member);
    }
    return true;
}

bool given_parse(Bytes json, Meter *meter, cJSON **tree, Problem *problem)
{
    if (!spend_or_fail(meter, json.length * WORK_PER_JSON_BYTE, problem))
        return false;
    *tree = tree_parse(json);
    return *tree || fail_with_status(problem, STATUS_OUT_OF_MEMORY);
}

// A lone bracket is a cell value.
static bool is_json(Bytes text)
{
    return text.data && text.length > 1 && (text.data[0] == '[' || text.data[0] == '{');
}

static cJSON *pair_of(Bytes text, const char *comma)
{
    cJSON *pair = cJSON_CreateArray();
    bool made = cJSON_AddItemToArray(pair, tree_string(bytes_between(text.data, comma))) &&
                cJSON_AddItemToArray(pair, tree_string(bytes_between(comma + 1, bytes_end(text))));
    return made ? pair : NULL;
}

// Of an option that is not JSON. Strings will do for numbers. NULL if the arena is full.
static cJSON *tree_of_text(Shape shape, Bytes text)
{
    if (shape == SHAPE_SWITCH && (!text.data || bytes_equal(text, "1") || bytes_equal(text, "0")))
        return cJSON_CreateBool(!bytes_equal(text, "0"));
    bool is_pair =
        (shape == SHAPE_POSITION || shape == SHAPE_POSITIONS) && !position_is_spelt(text);
    const char *comma = is_pair ? memchr(text.data, ',', text.length) : NULL;
    if (comma && comma == memrchr(text.data, ',', text.length))
        return pair_of(text, comma);
    return tree_string(text);
}

typedef struct {
    Given *given;
    Meter *meter;
    cJSON *lists[FIELD_COUNT];
    size_t value_count;
} OptionReader;

static bool tree_of_option(OptionReader *reader, FieldId field, Bytes text, cJSON **tree)
{
    const FieldSpec *spec = &field_specs[field];
    Problem *problem = reader->given->problem;
    if (!text.data && spec->shape != SHAPE_SWITCH)
        return fail_in(problem, PROBLEM_INVALID_FIELD, &(Place){.key = spec->name},
                       "needs a value: %s.", spec->argument);
    if (text.data && memchr(text.data, '\0', text.length))
        return given_refuse(reader->given, field, "holds a NUL character. Remove it.");
    if (is_json(text) && field != FIELD_MAP) // a file's name may begin with a bracket
        return json_check_option(spec->name, text, &reader->value_count, problem) &&
               given_parse(text, reader->meter, tree, problem);
    *tree = tree_of_text(spec->shape, text);
    return *tree || fail_with_status(problem, STATUS_OUT_OF_MEMORY);
}

// Whether the option gave a whole list, as in goals=[[1,2],[3,4]], or one item, as in goals=[1,2].
static bool is_whole_list(Shape shape, const cJSON *tree)
{
    const cJSON *first = cJSON_GetArrayItem(tree, 0);
    bool is_coordinate =
        cJSON_IsNumber(first) ||
        (cJSON_IsString(first) && !position_is_spelt(bytes_of(first->valuestring)));
    return cJSON_IsArray(tree) && !(shape == SHAPE_POSITIONS && is_coordinate);
}

static bool add_to_list(OptionReader *reader, FieldId field, cJSON *tree)
{
    cJSON *list = reader->lists[field] ? reader->lists[field] : cJSON_CreateArray();
    if (!list)
        return fail_with_status(reader->given->problem, STATUS_OUT_OF_MEMORY);
    reader->lists[field] = list;
    given_set(reader->given, field, list);
    if (!is_whole_list(field_specs[field].shape, tree))
        return cJSON_AddItemToArray(list, tree);
    for (cJSON *item; (item = cJSON_DetachItemFromArray(tree, 0));)
        cJSON_AddItemToArray(list, item);
    return true;
}

static bool add_option(OptionReader *reader, Option option, Scope scope)
{
    Given *given = reader->given;
    FieldId field = field_named(option.name);
    cJSON *tree = NULL;
    if (!field_is_in(field, scope))
        return refuse_unknown(given, option.name, scope, NULL);
    if (!tree_of_option(reader, field, option.value, &tree))
        return false;

    Shape shape = field_specs[field].shape;
    if (shape == SHAPE_LIST || shape == SHAPE_POSITIONS)
        return add_to_list(reader, field, tree);
    if (given_has(given, field))
        return refuse_repeat(given, field);
    given_set(given, field, tree);
    return true;
}

// Either way to give the goal overrides both.
static bool is_overridden(FieldId field, FieldSet overriding)
{
    const FieldSet goal = FIELD_BIT(FIELD_GOAL) | FIELD_BIT(FIELD_GOALS);
    overriding |= overriding & goal ? goal : 0;
    return field != FIELD_UNKNOWN && (overriding & FIELD_BIT(field));
}

bool given_from_options(Given *given, const Job *job, const Multipart *form, Meter *meter)
{
    OptionReader reader = {.given = given, .meter = meter};
    Scope scope = IN_OPTIONS_OF(job->kind);
    for (size_t i = 0; i < job->option_count; i++) {
        Option option = job->options[i];
        bool is_stray_ampersand = option.name.length == 0 && !option.value.data;
        if (!is_stray_ampersand && !add_option(&reader, option, scope))
            return false;
    }
    FieldSet overriding = given->fields;
    for (size_t i = 0; i < form->option_count; i++) {
        Option option = form->options[i];
        if (!is_overridden(field_named(option.name), overriding) &&
            !add_option(&reader, option, scope))
            return false;
    }
    return true;
}
