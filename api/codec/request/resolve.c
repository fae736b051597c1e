#include "codec/request/resolve.h"

#include "codec/number.h"
#include "codec/request/edits.h"
#include "codec/request/walled_start.h"

// Where in the request one of a question's positions was given.
typedef struct {
    QuestionPlace field;
    Place item;
} Places;

static const Place *place_of(Places *places, const Resolver *resolver, const Positions *given,
                             size_t index, size_t item)
{
    places->item = (Place){question_place(&places->field, resolver->request, index, given->field),
                           .index = item};
    return given->is_list ? &places->item : places->item.parent;
}

// `place` is NULL for a default.
static bool refuse_start(const Resolver *resolver, const Place *place, const Phrase *fault,
                         Problem *problem)
{
    if (place)
        return fail_in(problem, PROBLEM_START_BLOCKED, place, "%s", fault->text);
    return fail(problem, PROBLEM_START_BLOCKED, "The default %s %s",
                request_takes_sources(resolver->request) ? "source" : "start", fault->text);
}

static bool refuse_no_room(const Resolver *resolver, Cell cell, const Place *place,
                           Problem *problem)
{
    Unit unit = resolver->request->movement.unit;
    Coords coords = resolver->request->coords;
    Phrase fault = cell_in_words(cell, coords);
    if (unit.size > 1) {
        Cell far = {cell.row + unit.size - 1, cell.col + unit.size - 1};
        phrase_add(&fault, " has no room for a unit of size %d, which would reach to %s, %s.",
                   unit.size, cell_in_words(far, coords).text,
                   grid_contains(&resolver->course.grid, far) ? "over a wall or a solid cell"
                                                              : "off the grid");
    } else {
        phrase_add(&fault,
                   " has no room for a unit of radius %.15g: a wall or a solid cell is that near.",
                   unit.radius);
    }
    phrase_add(&fault, " Start where there is more room, or lower \"%s\".",
               unit.size > 1 ? "size" : "radius");
    return refuse_start(resolver, place, &fault, problem);
}

static bool refuse_blocked(const Resolver *resolver, Cell cell, const Place *place,
                           Problem *problem)
{
    bool is_wall = grid_kind(&resolver->course.edited, cell) == CELL_WALL;
    bool is_edited = grid_kind(&resolver->reading->grid, cell) == CELL_OPEN;
    Phrase fault = cell_in_words(cell, resolver->request->coords);
    phrase_add(&fault, " is %s%s. Give an open cell as \"%s\".", is_wall ? "a wall" : "solid",
               is_edited ? " because of edits" : "",
               request_takes_sources(resolver->request) ? "sources" : "start");
    refuse_start(resolver, place, &fault, problem);
    if (is_wall && !is_edited && !resolver->request->batch)
        advise_on_walled_start(resolver->request, resolver->reading, problem);
    return false;
}

static bool check_open(const Resolver *resolver, CellList cells, const Place *place,
                       Problem *problem)
{
    for (const Cell *cell = cells.cells; cell < cells.cells + cells.count; cell++) {
        if (grid_kind(&resolver->course.edited, *cell) != CELL_OPEN)
            return refuse_blocked(resolver, *cell, place, problem);
        if (grid_kind(&resolver->course.grid, *cell) != CELL_OPEN)
            return refuse_no_room(resolver, *cell, place, problem);
    }
    return true;
}

static bool refuse_start_count(const Resolver *resolver, size_t index, CellList starts,
                               Problem *problem)
{
    const Positions *given = &resolver->request->questions[index].sources;
    Places places;
    const Place *place = place_of(&places, resolver, given, index, 0);
    if (starts.count == 0)
        return fail_in(problem, PROBLEM_INVALID_FIELD, place,
                       "is the border, which has no open cell. Give an open cell.");
    Phrase where = cell_in_words(starts.cells[0], resolver->request->coords);
    phrase_add(&where, " and %s", cell_in_words(starts.cells[1], resolver->request->coords).text);
    if (given->count)
        return fail_in(problem, PROBLEM_INVALID_FIELD, place,
                       "must be one cell, but comes to %zu, the first two at %s. Give one of them.",
                       starts.count, where.text);
    return fail_at(problem, PROBLEM_INVALID_FIELD, "/start",
                   "The grid has %zu S cells, the first two at %s. Give \"start\" to choose one.",
                   starts.count, where.text);
}

// One position's cells can be used where they are, unless the start must be taken out of them.
static bool needs_room(const Positions *given)
{
    return given->count > 1 || (given->count == 1 && given->items->kind == POSITION_BORDER);
}

static size_t room_for(const Locator *locator, const Positions *given)
{
    size_t count = 0;
    for (size_t i = 0; needs_room(given) && i < given->count; i++)
        count += locate(locator, &given->items[i]).count;
    return count;
}

static bool keep_rooms(Resolver *resolver, size_t sources, size_t goals, Arena *arena,
                       Problem *problem)
{
    resolver->sources = ARENA_KEEP(arena, Cell, sources);
    resolver->goals = ARENA_KEEP(arena, Cell, goals);
    return (resolver->sources && resolver->goals) ||
           fail_with_status(problem, STATUS_OUT_OF_MEMORY);
}

// One route's search and its JSON can read through edits, which spares a copy of a large grid. All
// else reads whole planes.
static bool needs_flat_grid(const Resolver *resolver, const Question *question)
{
    enum { MOST_CELLS_TO_COPY = 128 * 128 };
    const Request *request = resolver->request;
    return grid_cells(&resolver->reading->grid) <= MOST_CELLS_TO_COPY ||
           request->kind != JOB_SOLVE || format_is_picture(request->format) ||
           question->path_format == PATH_WAYPOINTS;
}

static bool apply_edits(Resolver *resolver, const GivenEdits *given, const Place *place,
                        bool flatten, Arena *arena, Meter *meter, Problem *problem)
{
    Edits edits;
    return edits_collect(&resolver->course.locator, given, place, arena, &edits, problem) &&
           course_edit(&resolver->course, resolver->request, &edits, flatten, arena, meter,
                       problem);
}

// The position of a square unit that is centred on a cell, as far as the box lets it be.
static Cell fit_square(Cell middle, int32_t size, Box box)
{
    Cell cell = {MIN(middle.row - (size - 1) / 2, box.last.row - size + 1),
                 MIN(middle.col - (size - 1) / 2, box.last.col - size + 1)};
    return (Cell){MAX(cell.row, box.first.row), MAX(cell.col, box.first.col)};
}

// A maze's two gaps, or else the corners.
static void place_default_ends(Resolver *resolver)
{
    const Reading *reading = resolver->reading;
    Box whole = {{0, 0}, {reading->grid.rows - 1, reading->grid.cols - 1}};
    Cell corners[] = {whole.first, whole.last};
    const Cell *ends = reading->gaps.count ? reading->gaps.cells : corners;
    int32_t size = resolver->request->movement.unit.size;
    for (size_t i = 0; i < COUNT_OF(resolver->ends); i++) {
        Cell end = fit_square(ends[i], size, reading->gaps.count ? reading->frame : whole);
        resolver->ends[i] = reading->is_tilted ? square_within_maze(reading, end, size - 1) : end;
    }
}

bool resolver_open(Resolver *resolver, const Request *request, const Reading *reading, Arena *arena,
                   Meter *meter, Problem *problem)
{
    const Question *defaults = &request->defaults;
    *resolver = (Resolver){.request = request, .reading = reading};
    place_default_ends(resolver);
    if (!course_open(&resolver->course, request, reading, arena, meter, problem))
        return false;
    bool flatten = request->batch || needs_flat_grid(resolver, defaults);
    if (defaults->edits &&
        !apply_edits(resolver, defaults->edits, &(Place){.key = field_specs[FIELD_EDITS].name},
                     flatten, arena, meter, problem))
        return false;

    const Locator *locator = &resolver->course.locator;
    size_t sources = room_for(locator, &defaults->sources);
    size_t goals = room_for(locator, &defaults->goals);
    for (size_t i = 0; i < request->question_count; i++) {
        const Question *question = &request->questions[i];
        size_t own_sources =
            question_owns(question, &question->sources) ? room_for(locator, &question->sources) : 0;
        size_t own_goals =
            question_owns(question, &question->goals) ? room_for(locator, &question->goals) : 0;
        sources = MAX(sources, own_sources);
        goals = MAX(goals, own_goals);
    }
    return keep_rooms(resolver, sources, goals, arena, problem);
}

bool resolver_edit(Resolver *resolver, size_t index, Arena *arena, Meter *meter, Problem *problem)
{
    const Request *request = resolver->request;
    const Question *question = &request->questions[index];
    const Locator *locator = &resolver->course.locator;
    QuestionPlace place;
    return apply_edits(resolver, question->edits,
                       question_place(&place, request, index, FIELD_EDITS),
                       needs_flat_grid(resolver, question), arena, meter, problem) &&
           keep_rooms(resolver, room_for(locator, &question->sources),
                      room_for(locator, &question->goals), arena, problem);
}

// One end of a question.
typedef struct {
    const Positions *given;
    FieldId field;
    CellList defaults;
    Cell *room;
    bool must_be_open;
    const Cell *start; // which is no part of the border; may be NULL
} End;

static bool refuse_no_end(const Resolver *resolver, FieldId field, Problem *problem)
{
    const Request *request = resolver->request;
    fail_in(problem, PROBLEM_INVALID_FIELD, &(Place){.key = field_specs[field].name},
            "is needed: a picture has default ends only if it is a walled maze with exactly two "
            "gaps. Give a pixel as %s.",
            request->coords == COORDS_XY ? "[x, y]" : "[row, column]");
    if (resolver->reading->has_light_walls && !request->map && field != FIELD_GOAL)
        suggest_in_words(problem, "the light pixels are the walls", "\"wall\":0", "\"wall\":0");
    return false;
}

static bool find_default_end(const Resolver *resolver, End end, CellList *cells, Problem *problem)
{
    *cells = end.defaults;
    if (cells->count == 0 && resolver->request->kind != JOB_GRID)
        return refuse_no_end(resolver, end.field, problem);
    return check_inside(&resolver->course.locator, *cells, NULL, problem) &&
           (!end.must_be_open || check_open(resolver, *cells, NULL, problem));
}

static bool find_end(const Resolver *resolver, size_t index, End end, CellList *cells,
                     Problem *problem)
{
    if (end.given->count == 0)
        return find_default_end(resolver, end, cells, problem);
    size_t count = 0;
    for (size_t item = 0; item < end.given->count; item++) {
        const Position *position = &end.given->items[item];
        Places places;
        const Place *place = place_of(&places, resolver, end.given, index, item);
        if (!locate_on_grid(&resolver->course.locator, position, place, cells, problem) ||
            (end.must_be_open && !check_open(resolver, *cells, place, problem)))
            return false;
        if (!needs_room(end.given))
            return true;
        const Cell *left_out = position->kind == POSITION_BORDER ? end.start : NULL;
        for (size_t i = 0; i < cells->count; i++)
            if (!left_out || !cell_equal(cells->cells[i], *left_out))
                end.room[count++] = cells->cells[i];
    }
    *cells = (CellList){end.room, count};
    return true;
}

static CellList default_end(const Resolver *resolver, CellList markers, size_t end)
{
    const Reading *reading = resolver->reading;
    if (markers.count)
        return markers;
    return (CellList){&resolver->ends[end], reading->gaps.count || !reading->has_no_corners};
}

static bool find_sources(Resolver *resolver, size_t index, bool must_be_open, Query *query,
                         Problem *problem)
{
    End end = {.given = &resolver->request->questions[index].sources,
               .field = request_takes_sources(resolver->request) ? FIELD_SOURCES : FIELD_START,
               .defaults = default_end(resolver, resolver->reading->starts, 0),
               .room = resolver->sources,
               .must_be_open = must_be_open};
    return find_end(resolver, index, end, &query->sources, problem);
}

static bool find_goals(Resolver *resolver, size_t index, Query *query, Problem *problem)
{
    End end = {.given = &resolver->request->questions[index].goals,
               .field = FIELD_GOAL,
               .defaults = default_end(resolver, resolver->reading->goals, 1),
               .room = resolver->goals,
               .start =
                   request_takes_sources(resolver->request) ? NULL : first_cell(query->sources)};
    return find_end(resolver, index, end, &query->goals, problem);
}

// A field has sources or else goals, and a matrix has both.
static bool find_many_ends(Resolver *resolver, Query *query, Problem *problem)
{
    const Request *request = resolver->request;
    bool has_goals = request->questions->goals.count;
    if (query->field && has_goals &&
        (!request_has(request, FIELD_SOURCES) || request->output[OUTPUT_NEXT]))
        return find_goals(resolver, 0, query, problem);
    if (!find_sources(resolver, 0, true, query, problem))
        return false;
    if (!query->field)
        query->goals = query->sources;
    return query->field || !has_goals || find_goals(resolver, 0, query, problem);
}

static bool check_one_goal(const Resolver *resolver, CellList goals, Problem *problem)
{
    const Positions *given = &resolver->request->questions->goals;
    Coords coords = resolver->request->coords;
    return goals.count <= 1 ||
           fail_in(
               problem, PROBLEM_INVALID_FIELD,
               &(Place){.key = field_specs[given->count ? given->field : FIELD_GOAL].name},
               "must be one cell for /walls, but comes to %zu, the first two at %s and %s. Give "
               "one of them as \"goal\".",
               goals.count, cell_in_words(goals.cells[0], coords).text,
               cell_in_words(goals.cells[1], coords).text);
}

bool breaks_are_unasked(const Question *question, const Reading *reading)
{
    return !question->has_max_breaks && !reading->has_max_breaks &&
           question->objective != MINIMIZE_BREAKS;
}

static uint64_t max_breaks_of(const Resolver *resolver, const Question *question)
{
    const Reading *reading = resolver->reading;
    if (request_rules_out_breaks(resolver->request))
        return 0;
    if (question->has_max_breaks)
        return question->max_breaks;
    // A size line's K is a limit that was given; a map's 0 is only another default.
    bool file_gives_limit = reading->has_max_breaks && !reading->is_map;
    if (question->objective == MINIMIZE_BREAKS && !file_gives_limit)
        return BREAKS_UNLIMITED;
    return reading->has_max_breaks ? reading->max_breaks : 1;
}

// A cell whose cost is written as `max_cost` is within it, whichever way that was rounded.
static double max_cost_of(const Resolver *resolver)
{
    double max_cost = resolver->request->max_cost;
    return max_cost + (resolver->course.terrain ? cost_rounding(max_cost) : 0);
}

bool resolve(Resolver *resolver, size_t index, Query *query, Problem *problem)
{
    const Request *request = resolver->request;
    const Question *question = &request->questions[index];
    bool plain = request->format == FORMAT_PLAIN;
    bool counts_turns = request_has(request, FIELD_TURN_COST) && request->kind == JOB_SOLVE;
    *query = (Query){
        .has_facing = question->has_facing,
        .facing = question->facing,
        .max_breaks = max_breaks_of(resolver, question),
        .objective = question->objective,
        .path = !plain && (question->path || counts_turns || format_is_picture(request->format)),
        .tradeoff = !plain && question->tradeoff,
        .closest = !plain && question->closest,
        .field = request->kind == JOB_FIELD,
        .max_cost = max_cost_of(resolver),
    };
    if (request_takes_sources(request))
        return find_many_ends(resolver, query, problem);
    if (!find_sources(resolver, index, false, query, problem))
        return false;
    if (query->sources.count != 1)
        return refuse_start_count(resolver, index, query->sources, problem);
    Places places;
    const Place *place =
        question->sources.count ? place_of(&places, resolver, &question->sources, index, 0) : NULL;
    return check_open(resolver, query->sources, place, problem) &&
           find_goals(resolver, index, query, problem) &&
           (request->kind != JOB_WALLS || check_one_goal(resolver, query->goals, problem));
}

bool resolve_for_show(Resolver *resolver, Query *query, Problem *problem)
{
    *query = (Query){.max_breaks = max_breaks_of(resolver, resolver->request->questions)};
    if (!find_sources(resolver, 0, false, query, problem))
        return false;
    if (query->sources.count > 1)
        query->sources.count = 0;
    return find_goals(resolver, 0, query, problem);
}
