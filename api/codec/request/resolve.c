#include "codec/request/resolve.h"

#include "codec/number.h"
#include "codec/phrase.h"
#include "codec/request/place.h"

// One position under scrutiny.
typedef struct {
    const Resolver *resolver;
    const Positions *given;
    size_t question;
    size_t item;
    Cell cell;
} Suspect;

// In the request's own order, then in words.
static void add_position(Phrase *phrase, Cell cell, Coords coords)
{
    if (coords == COORDS_XY)
        phrase_add(phrase, "[%d,%d] (x %d, y %d)", cell.col, cell.row, cell.col, cell.row);
    else
        phrase_add(phrase, "[%d,%d] (row %d, column %d)", cell.row, cell.col, cell.row, cell.col);
}

static bool refuse(const Suspect *suspect, ProblemCode code, const char *fault, Problem *problem)
{
    const Positions *given = suspect->given;
    if (given->list.count == 0)
        return fail(problem, code, "The default %s %s",
                    suspect->resolver->request->kind == JOB_FIELD ? "source" : "start", fault);
    Place queries = {.key = field_specs[FIELD_QUERIES].name};
    Place query = {.parent = &queries, .index = suspect->question};
    Place field = {.parent = given->in_query ? &query : NULL,
                   .key = field_specs[given->field].name};
    Place item = {.parent = &field, .index = suspect->item};
    bool is_list = field_specs[given->field].shape == SHAPE_POSITIONS;
    return fail_in(problem, code, is_list ? &item : &field, "%s", fault);
}

static bool was_clamped(int32_t coordinate)
{
    return coordinate == INT32_MIN || coordinate == INT32_MAX;
}

static bool refuse_off_grid(const Suspect *suspect, Problem *problem)
{
    const Grid *grid = &suspect->resolver->reading->grid;
    Coords coords = suspect->resolver->request->coords;
    Cell cell = suspect->cell;
    Phrase fault = {0};
    if (was_clamped(cell.row) || was_clamped(cell.col)) {
        phrase_add(&fault, "is far");
    } else {
        add_position(&fault, cell, coords);
        phrase_add(&fault, " is");
    }
    phrase_add(&fault, " off the grid. Positions run from [0,0] to ");
    add_position(&fault, suspect->resolver->bottom_right, coords);
    phrase_add(&fault, ".");
    if (grid_contains(grid, (Cell){cell.col, cell.row}))
        phrase_add(&fault, " If your pairs are the other way round, add \"coords\": \"%s\".",
                   coords == COORDS_XY ? "row_col" : "xy");
    return refuse(suspect, PROBLEM_OUT_OF_BOUNDS, fault.text, problem);
}

static bool refuse_blocked(const Suspect *suspect, Problem *problem)
{
    const Resolver *resolver = suspect->resolver;
    bool is_wall = grid_kind(&resolver->reading->grid, suspect->cell) == CELL_WALL;
    Phrase fault = {0};
    add_position(&fault, suspect->cell, resolver->request->coords);
    phrase_add(&fault,
               " is %s. Give an open cell as \"%s\", or, if 1 means open in your grid, add "
               "\"wall\": 0.",
               is_wall ? "a wall" : "solid",
               resolver->request->kind == JOB_FIELD ? "sources" : "start");
    return refuse(suspect, PROBLEM_START_BLOCKED, fault.text, problem);
}

// `cells` are the ones given, or the defaults that stand in for them.
static bool check(Suspect suspect, CellList cells, bool must_be_open, Problem *problem)
{
    const Grid *grid = &suspect.resolver->reading->grid;
    for (; suspect.item < cells.count; suspect.item++) {
        suspect.cell = cells.cells[suspect.item];
        if (!grid_contains(grid, suspect.cell))
            return refuse_off_grid(&suspect, problem);
        if (must_be_open && grid_kind(grid, suspect.cell) != CELL_OPEN)
            return refuse_blocked(&suspect, problem);
    }
    return true;
}

static bool refuse_several_starts(const Resolver *resolver, Problem *problem)
{
    CellList starts = resolver->reading->starts;
    Phrase where = {0};
    add_position(&where, starts.cells[0], resolver->request->coords);
    phrase_add(&where, " and ");
    add_position(&where, starts.cells[1], resolver->request->coords);
    return fail_at(problem, PROBLEM_INVALID_FIELD, "/start",
                   "The grid has %zu S cells, the first two at %s. Give \"start\" to choose one.",
                   starts.count, where.text);
}

static CellList first_of(CellList given, CellList markers, const Cell *corner)
{
    return given.count ? given : markers.count ? markers : (CellList){corner, 1};
}

static uint64_t max_breaks_of(const Question *question, const Reading *reading)
{
    if (question->has_max_breaks)
        return question->max_breaks;
    // A size line's K is a limit that was given; a map's 0 is only another default.
    bool file_gives_limit = reading->has_max_breaks && !reading->is_map;
    if (question->objective == MINIMIZE_BREAKS && !file_gives_limit)
        return BREAKS_UNLIMITED;
    return reading->has_max_breaks ? reading->max_breaks : 1;
}

// A cell whose cost is written as `max_cost` is within it, whichever way that was rounded.
static double max_cost_of(const Request *request)
{
    return request->max_cost + (request->terrain ? cost_rounding(request->max_cost) : 0);
}

Resolver resolver_make(const Request *request, const Reading *reading)
{
    return (Resolver){request, reading,
                      .bottom_right = {reading->grid.rows - 1, reading->grid.cols - 1}};
}

bool resolve(const Resolver *resolver, size_t index, Query *query, Problem *problem)
{
    const Request *request = resolver->request;
    const Reading *reading = resolver->reading;
    const Question *question = &request->questions[index];
    bool plain = request->format == FORMAT_PLAIN;
    *query = (Query){
        .sources = first_of(question->sources.list, reading->starts, &resolver->top_left),
        .max_breaks = max_breaks_of(question, reading),
        .objective = question->objective,
        .path = !plain && (question->path || format_is_picture(request->format)),
        .tradeoff = !plain && question->tradeoff,
        .closest = !plain && question->closest,
        .field = request->kind == JOB_FIELD,
        .max_cost = max_cost_of(request),
    };
    if (!query->field) {
        query->goals = first_of(question->goals.list, reading->goals, &resolver->bottom_right);
        if (query->sources.count > 1)
            return refuse_several_starts(resolver, problem);
    }
    Suspect source = {.resolver = resolver, .given = &question->sources, .question = index};
    Suspect goal = {.resolver = resolver, .given = &question->goals, .question = index};
    return check(source, query->sources, true, problem) &&
           check(goal, question->goals.list, false, problem);
}

bool resolve_for_show(const Resolver *resolver, Query *query, Problem *problem)
{
    const Reading *reading = resolver->reading;
    const Question *question = resolver->request->questions;
    *query = (Query){
        .sources = first_of(question->sources.list, reading->starts, &resolver->top_left),
        .goals = first_of(question->goals.list, reading->goals, &resolver->bottom_right),
        .max_breaks = max_breaks_of(question, reading),
    };
    if (query->sources.count > 1)
        query->sources.count = 0;
    return check((Suspect){.resolver = resolver, .given = &question->sources},
                 question->sources.list, false, problem) &&
           check((Suspect){.resolver = resolver, .given = &question->goals}, question->goals.list,
                 false, problem);
}
