#include "codec/request/named.h"

#include "codec/read/lines.h"
#include "codec/request/tree.h"

#define BIT(name) FIELD_BIT(FIELD_##name)

#define MOVEMENT                                                                                   \
    (BIT(DIAGONAL) | BIT(DIAGONAL_COST) | BIT(SIZE) | BIT(RADIUS) | BIT(TURN_COST) | BIT(FACING) | \
     BIT(HEX) | BIT(LINKS) | BIT(ONE_WAY))

// /grid takes every field that shapes a reading, and these besides.
#define ONLY_SHOWN_BY_GRID                                                            \
    (BIT(MAP) | BIT(START) | BIT(GOAL) | BIT(GOALS) | BIT(MAX_BREAKS) | BIT(COORDS) | \
     BIT(MINIMIZE) | BIT(PATH_FORMAT) | BIT(FORMAT) | BIT(EDITS) | (MOVEMENT & ~BIT(ONE_WAY)))

bool field_is_fixed_by_map(FieldId field)
{
    return field_is_in(field, IN_JOB(JOB_GRID)) && !(FIELD_BIT(field) & ONLY_SHOWN_BY_GRID);
}

static bool is_ready_made(FieldId field)
{
    return field == FIELD_LINKS || field_is_fixed_by_map(field);
}

FieldSet fields_replaced_by(FieldSet fields, JobKind kind)
{
    FieldSet ends = BIT(GOALS) | (kind == JOB_FIELD ? BIT(SOURCES) : BIT(GOAL));
    return fields | ((fields & ends) ? ends : 0);
}

bool named_find(const Job *job, const Body *body, const Given *given, const NamedMap **map)
{
    Value value = given_value(given, FIELD_MAP);
    if (!cJSON_IsString(value.json))
        return value_refuse(&value,
                            "the name of a map that the service has (cells go in \"grid\")");
    if (body->grid.data && first_filled_line(body->grid).length)
        return given_refuse(given, FIELD_MAP, "cannot be given together with a grid. Keep one.");
    Bytes name = tree_text(value.json->valuestring);
    *map = catalog_find(job->maps, name);
    if (!*map) {
        catalog_refuse(job->maps, name, given->problem);
        if (body->form.option_count && !body->form.file_count)
            problem_add(given->problem, "To send a file with curl, put @ before its name.");
        return false;
    }
    for (FieldId field = 0; field < FIELD_COUNT; field++)
        if (given_has(given, field) && field_is_fixed_by_map(field))
            return given_refuse(given, field,
                                "cannot be used with map, which is read once, at start. Put it in "
                                "the map's options file, or send the grid itself.");
    return true;
}

void named_defaults(const NamedMap *map, JobKind kind, const Given *given, Given *defaults)
{
    FieldSet replaced = fields_replaced_by(given->fields, kind);
    if (kind == JOB_WALLS) // it takes only a turn cost of 0, and then facing means nothing
        replaced |= BIT(FACING);
    for (FieldId field = 0; field < FIELD_COUNT; field++)
        if (map->options[field] && !is_ready_made(field) && !(replaced & FIELD_BIT(field)) &&
            field_is_in(field, IN_BODY_OF(kind)))
            given_set(defaults, field, map->options[field]);
}

void named_inherit(Request *request)
{
    const NamedMap *map = request->map;
    FieldSet inherited = 0;
    for (FieldId field = 0; field < FIELD_COUNT; field++)
        if (map->options[field] && is_ready_made(field) && !request_has(request, field))
            inherited |= FIELD_BIT(field);
    request->given |= inherited;
    request->from_map |= inherited;

    const GivenMovement *own = &map->request.movement;
    GivenMovement *movement = &request->movement;
    movement->neutral = (movement->neutral & ~inherited) | (own->neutral & inherited);
    if (inherited & BIT(LINKS)) {
        movement->links = own->links;
        movement->link_count = own->link_count;
        request->has_border = map->request.has_border;
    }
}

static bool suggests_fixed_field(const Problem *problem)
{
    for (Suggestion each = {0}; next_suggestion(problem, &each);) {
        for (FieldId field = 0; field < FIELD_COUNT; field++) {
            Phrase key = {0};
            phrase_add(&key, "\"%s\":", field_specs[field].name);
            if (field_is_fixed_by_map(field) && strstr(each.options, key.text))
                return true;
        }
    }
    return false;
}

static bool mentions(const char *text, const char *name)
{
    for (const char *at = text; (at = strstr(at, name)); at++)
        if ((at == text || strchr(" \"", at[-1])) && strchr(" \".,:[", at[strlen(name)]))
            return true;
    return false;
}

// A request cannot leave out a default. It can replace most, and switch some rules off.
static void explain_default(FieldId field, Problem *problem)
{
    static const char *const neutral[FIELD_COUNT] = {[FIELD_DIAGONAL] = "\"never\"",
                                                     [FIELD_SIZE] = "1",
                                                     [FIELD_RADIUS] = "0",
                                                     [FIELD_TURN_COST] = "0",
                                                     [FIELD_LINKS] = "[]"};
    const char *name = field_specs[field].name;
    Phrase remedy = {0};
    if (neutral[field])
        phrase_add(&remedy, ": to leave it out, give \"%s\":%s", name, neutral[field]);
    else if (field_is_fixed_by_map(field) || (FIELD_BIT(field) & MOVEMENT))
        phrase_add(&remedy, ", and only there can it be left out");
    else
        phrase_add(&remedy, ", and a request's own replaces it");
    problem_add(problem, "Here %s comes from the map's options file%s.", name, remedy.text);
    problem->repeated_length = 0;
}

void named_explain(const Request *request, Problem *problem)
{
    if (suggests_fixed_field(problem)) {
        problem->detail[strlen(problem->detail) - problem->repeated_length] = '\0';
        problem->repeated_length = problem->suggestions_length = 0;
        problem_add(problem, "For a named map, that goes in its options file.");
    }
    for (FieldId field = 0; problem->code == PROBLEM_INVALID_FIELD && field < FIELD_COUNT; field++)
        if ((request->from_map & FIELD_BIT(field)) &&
            mentions(problem->detail, field_specs[field].name))
            explain_default(field, problem);
}
