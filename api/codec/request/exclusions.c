#include "codec/request/exclusions.h"

#define BIT(name) FIELD_BIT(FIELD_##name)

#define WIDE_UNITS (BIT(SIZE) | BIT(RADIUS))
#define NOT_ON_HEXAGONS \
    (BIT(DIAGONAL) | BIT(DIAGONAL_COST) | WIDE_UNITS | BIT(TURN_COST) | BIT(FACING) | BIT(ONE_WAY))
#define NOT_AMONG_THIN_WALLS                                                         \
    (BIT(DIAGONAL) | BIT(DIAGONAL_COST) | BIT(COSTS) | BIT(STRENGTHS) | WIDE_UNITS | \
     BIT(ONE_WAY) | BIT(LINKS) | BIT(HEX) | BIT(EDITS))

// One question under scrutiny.
typedef struct {
    const Request *request;
    const Reading *reading;
    size_t index;
    FieldSet in_force;
    Problem *problem;
} Check;

static FieldId first_of(FieldSet fields)
{
    return (FieldId)__builtin_ctzll(fields);
}

static const Place *place_of(const Check *check, FieldId field, QuestionPlace *place)
{
    return question_place(place, check->request, check->index, field);
}

// Refuses the first of `fields` that is in force.
static bool exclude(const Check *check, FieldSet fields, const char *other, const char *remedy)
{
    QuestionPlace place;
    return !(check->in_force & fields) ||
           fail_in(check->problem, PROBLEM_INVALID_FIELD,
                   place_of(check, first_of(check->in_force & fields), &place),
                   "cannot be used with %s. %s", other, remedy);
}

static bool check_board(const Check *check)
{
    const char *one = "Leave one of them out.", *it = "Leave it out.";
    const Reading *reading = check->reading;
    Hex hex = check->request->movement.movement.hex;
    if (reading->grid.walls_right)
        return exclude(
            check, NOT_AMONG_THIN_WALLS, "a maze of thin walls (input maze)",
            "Leave it out, or make each character a cell with \"input\":\"chars\",\"open\":\" \".");
    if (reading->hex)
        return exclude(check, hex && hex != reading->hex ? BIT(HEX) : 0, "a map of another layout",
                       it) &&
               exclude(check, NOT_ON_HEXAGONS, "a hexagonal map, which sets hex", it);
    return exclude(check, hex ? NOT_ON_HEXAGONS : 0, "hex", one) &&
           exclude(check, check->in_force & BIT(SIZE) ? BIT(RADIUS) : 0, "size", one);
}

static bool check_path_format(const Check *check, PathFormat format)
{
    static const struct {
        const char *name;
        FieldSet excluded;
    } formats[] = {
        [PATH_MOVES] = {"moves", BIT(DIAGONAL) | BIT(HEX) | BIT(LINKS)},
        [PATH_WAYPOINTS] = {"waypoints", BIT(HEX) | BIT(ONE_WAY) | BIT(LINKS)},
    };
    FieldSet clash = formats[format].excluded & check->in_force;
    if (!clash && !(format == PATH_WAYPOINTS && check->reading->grid.walls_right))
        return true;
    QuestionPlace place;
    return fail_in(
        check->problem, PROBLEM_INVALID_FIELD, place_of(check, FIELD_PATH_FORMAT, &place),
        "\"%s\" cannot be used with %s. Ask for \"cells\" or \"corners\".", formats[format].name,
        clash ? field_specs[first_of(clash)].name : "a maze of thin walls (input maze)");
}

// A size line's K is a limit that was given, so it is not dropped in silence either.
static bool check_breaks(const Check *check, const Question *question)
{
    FieldSet wide = check->in_force & WIDE_UNITS;
    uint64_t breaks = question->has_max_breaks ? question->max_breaks : check->reading->max_breaks;
    if (!request_rules_out_breaks(check->request) || breaks == 0)
        return true;
    QuestionPlace place;
    fail_in(check->problem, PROBLEM_INVALID_FIELD, place_of(check, FIELD_MAX_BREAKS, &place),
            "%s must be 0 with %s: %s.",
            question->has_max_breaks ? "is above 0, but" : "comes from the size line's K, but",
            wide ? field_specs[first_of(wide)].name : "output \"next\"",
            wide ? "a wide unit breaks no walls" : "a move cannot say how many breaks are left");
    if (!check->request->batch)
        suggest(check->problem, "no wall is broken", "{\"max_breaks\":0}");
    return false;
}

static bool check_facing(const Check *check)
{
    QuestionPlace place;
    return !(check->in_force & BIT(FACING)) || request_has(check->request, FIELD_TURN_COST) ||
           fail_in(check->problem, PROBLEM_INVALID_FIELD, place_of(check, FIELD_FACING, &place),
                   "means nothing without turn_cost. Give that too, or leave facing out.");
}

// A map's options may give both kinds of end, for different routes.
static bool check_field(const Check *check)
{
    const Request *request = check->request;
    bool has_goals = check->in_force & BIT(GOALS);
    if (!exclude(check, has_goals ? BIT(SOURCES) & ~request->from_map : 0, "goals",
                 "Keep sources for the cost from them, or goals for the cost to them."))
        return false;
    if (request->output[OUTPUT_NEXT] && !has_goals)
        return fail_at(check->problem, PROBLEM_INVALID_FIELD, "/output",
                       "output \"next\" is the move toward a goal, so it needs goals. Give them%s.",
                       check->in_force & BIT(SOURCES) ? " in place of sources" : "");
    return exclude(check, request->output[OUTPUT_NEXT] ? BIT(TURN_COST) | BIT(LINKS) : 0,
                   "output \"next\"", "Ask for \"cost\", or for paths from /solve.");
}

FieldSet fields_excluded_by(JobKind kind)
{
    return kind == JOB_WALLS ? WIDE_UNITS | BIT(TURN_COST) | BIT(FACING) : 0;
}

static bool check_walls(const Check *check)
{
    if (check->reading->grid.walls_right)
        return fail_at(
            check->problem, PROBLEM_INVALID_FIELD, "/input",
            "/walls cannot be used with a maze of thin walls (input maze). Make each character "
            "a cell with \"input\":\"chars\",\"open\":\" \".");
    return exclude(check, fields_excluded_by(JOB_WALLS), "/walls", "Leave it out.");
}

static bool check_route(const Check *check)
{
    JobKind kind = check->request->kind;
    return kind == JOB_FIELD ? check_field(check) : kind != JOB_WALLS || check_walls(check);
}

bool check_exclusions(const Request *request, const Reading *reading, Problem *problem)
{
    FieldSet shared = (request->given & ~request->movement.neutral) | (reading->hex ? BIT(HEX) : 0);
    for (size_t i = 0; i < request->question_count; i++) {
        const Question *question = &request->questions[i];
        Check check = {request, reading, i, shared | question->own, problem};
        if (!check_route(&check) || !check_board(&check) ||
            !check_path_format(&check, question->path_format) || !check_breaks(&check, question) ||
            !check_facing(&check))
            return false;
    }
    return true;
}
