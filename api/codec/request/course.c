#include "codec/request/course.h"

#include "codec/request/exclusions.h"
#include "codec/request/named_map.h"
#include "grid/edits.h"

#define TERRAIN_FIELDS                                                                     \
    (FIELD_BIT(FIELD_DIAGONAL) | FIELD_BIT(FIELD_DIAGONAL_COST) | FIELD_BIT(FIELD_COSTS) | \
     FIELD_BIT(FIELD_STRENGTHS) | FIELD_BIT(FIELD_TURN_COST) | FIELD_BIT(FIELD_ONE_WAY) |  \
     FIELD_BIT(FIELD_LINKS) | FIELD_BIT(FIELD_HEX))

enum { WORK_PER_EDIT = 32 }; // to find and sort it

// A grid without one-way cells gets no exits, and so keeps the searches that take none.
static Status add_exits(Grid *grid, const GivenMovement *given, const Reading *reading,
                        Arena *arena, Meter *meter)
{
    MoveSet *exits = NULL;
    for (size_t i = 0; i < given->one_way_count; i++) {
        CellList cells = reading->sought[given->one_ways[i].sought];
        if (cells.count && !exits) {
            grid->exits = exits = ARENA_KEEP(arena, MoveSet, grid_cells(grid));
            if (!exits)
                return STATUS_OUT_OF_MEMORY;
            memset(exits, EVERY_MOVE, grid_cells(grid));
        }
        for (size_t k = 0; k < cells.count; k++)
            exits[grid_index(grid, cells.cells[k])] = given->one_ways[i].exits;
        TRY(meter_spend(meter, cells.count));
    }
    return STATUS_OK;
}

// Checks the links' ends, and counts the pairs that they come to.
static bool count_links(const Locator *locator, const GivenMovement *given, size_t *count,
                        Problem *problem)
{
    Place list = {.key = field_specs[FIELD_LINKS].name};
    for (size_t i = 0; i < given->link_count; i++) {
        const GivenLink *link = &given->links[i];
        Place item = {.parent = &list, .index = i};
        size_t pairs = link->both_ways ? 2 : 1;
        for (size_t end = 0; end < COUNT_OF(link->ends); end++) {
            CellList cells;
            Place place = {.parent = &item, .key = link_end_names[end]};
            if (!locate_on_grid(locator, &link->ends[end], &place, &cells, problem))
                return false;
            pairs *= cells.count;
        }
        *count += pairs;
        if (*count > MAX_LINKS)
            return fail_in(problem, PROBLEM_REQUEST_TOO_LARGE, &item,
                           "brings the links to %zu, and the limit is %d, counting each direction "
                           "and each pair of cells. Send fewer.",
                           *count, MAX_LINKS);
    }
    return true;
}

// From each cell of one end to each of the other, but for those that no unit could take.
static Link *expand_link(const Course *course, const GivenLink *given, Link *next)
{
    CellList from = locate(&course->locator, &given->ends[0]);
    CellList to = locate(&course->locator, &given->ends[1]);
    for (size_t pair = 0; pair < from.count * to.count; pair++) {
        Cell a = from.cells[pair / to.count], b = to.cells[pair % to.count];
        if (cell_equal(a, b) || grid_kind(&course->grid, a) == CELL_SOLID ||
            grid_kind(&course->grid, b) == CELL_SOLID)
            continue;
        *next++ = (Link){a, b, given->cost};
        if (given->both_ways)
            *next++ = (Link){b, a, given->cost};
    }
    return next;
}

static bool add_links(Course *course, const GivenMovement *given, Arena *arena, Meter *meter,
                      Problem *problem)
{
    size_t most = 0;
    if (given->link_count == 0)
        return true;
    if (!count_links(&course->locator, given, &most, problem) ||
        !spend_or_fail(meter, most, problem))
        return false;
    Link *links = ARENA_KEEP(arena, Link, most), *end = links;
    if (!links)
        return fail_with_status(problem, STATUS_OUT_OF_MEMORY);
    for (size_t i = 0; i < given->link_count; i++)
        end = expand_link(course, &given->links[i], end);
    course->movement.links = (LinkList){links, (size_t)(end - links)};
    return true;
}

// A maze picture's gaps open on its margin, so that must be no obstacle to a round unit.
static Unit unit_of(const Request *request, const Reading *reading)
{
    Unit unit = request->movement.unit;
    unit.margin = reading->border.cells ? reading->outside : NULL;
    return unit;
}

static Status lay_ground(Course *course, const Request *request, const Reading *reading,
                         Arena *arena, Meter *meter)
{
    const NamedMap *map = request->map;
    Unit unit = unit_of(request, reading);
    if (map && unit.size == map->request.movement.unit.size &&
        unit.radius == map->request.movement.unit.radius) {
        course->grid = map->course.grid;
        course->prepared = &map->searcher;
    } else {
        TRY(grid_for_unit(&reading->grid, unit, arena, meter, &course->grid));
        TRY(add_exits(&course->grid, &request->movement, reading, arena, meter));
    }
    course->edited = reading->grid;
    course->edited.exits = course->grid.exits;
    return locator_open(&course->locator, request, reading, &course->grid, arena);
}

bool course_open(Course *course, const Request *request, const Reading *reading, Arena *arena,
                 Meter *meter, Problem *problem)
{
    if (!check_exclusions(request, reading, problem))
        return false;
    *course = (Course){.movement = request->movement.movement,
                       .terrain = (request->given & TERRAIN_FIELDS) || reading->hex};
    if (reading->hex)
        course->movement.hex = reading->hex;
    Status status = lay_ground(course, request, reading, arena, meter);
    if (status != STATUS_OK)
        return fail_with_status(problem, status);
    if (course->prepared && (request->from_map & FIELD_BIT(FIELD_LINKS))) {
        course->movement.links = course->prepared->movement.links;
        return true;
    }
    return add_links(course, &request->movement, arena, meter, problem);
}

static Status lay_edits(Course *course, const Request *request, const Edits *edits, bool flatten,
                        Arena *arena, Meter *meter)
{
    Unit unit = unit_of(request, course->locator.reading);
    Edits *layer = ARENA_KEEP(arena, Edits, 1);
    if (!layer)
        return STATUS_OUT_OF_MEMORY;
    TRY(meter_spend(meter, WORK_PER_EDIT * edits->count));
    *layer = (Edits){edits->cells, edits->count, .under = course->edited.edits};
    course->edited.edits = layer;
    if (flatten || unit_is_wide(unit)) {
        TRY(grid_flatten(&course->edited, arena, meter, &course->edited));
        course->prepared = NULL;
    }
    TRY(grid_for_unit(&course->edited, unit, arena, meter, &course->grid));
    return locator_open(&course->locator, request, course->locator.reading, &course->grid, arena);
}

bool course_edit(Course *course, const Request *request, const Edits *edits, bool flatten,
                 Arena *arena, Meter *meter, Problem *problem)
{
    Status status = lay_edits(course, request, edits, flatten, arena, meter);
    if (status != STATUS_OK)
        return fail_with_status(problem, status);
    return add_links(course, &request->movement, arena, meter, problem);
}

Searcher course_searcher(const Course *course, Arena *arena, Meter *meter)
{
    Searcher searcher = searcher_make(&course->grid, course->movement, arena, meter);
    if (course->prepared)
        searcher_adopt(&searcher, course->prepared);
    return searcher;
}
