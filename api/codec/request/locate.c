#include "codec/request/locate.h"

#include <stdlib.h>
#include <strings.h>

#include "codec/read/cell.h"

// A square unit's position is its top left cell, so it meets the bottom and right edges `reach`
// cells early. Both lists return how many there are; here `cells` may be NULL.
static size_t list_border(const Grid *grid, int32_t reach, Cell *cells)
{
    Cell last = {grid->rows - 1 - reach, grid->cols - 1 - reach};
    size_t count = 0;
    for (Cell cell = {0, 0}; cell.row <= last.row; cell.row++) {
        bool is_edge = cell.row == 0 || cell.row == last.row;
        for (cell.col = 0; cell.col <= last.col; cell.col += is_edge ? 1 : MAX(last.col, 1)) {
            if (grid_kind(grid, cell) != CELL_OPEN)
                continue;
            if (cells)
                cells[count] = cell;
            count++;
        }
    }
    return count;
}

static bool is_beyond_map(const Reading *reading, Cell cell)
{
    return !grid_contains(&reading->grid, cell) ||
           (reading->outside && plane_has(reading->outside, grid_index(&reading->grid, cell)));
}

static bool overhangs(const Reading *reading, Cell cell, int32_t reach)
{
    return is_beyond_map(reading, cell) ||
           is_beyond_map(reading, (Cell){cell.row, cell.col + reach}) ||
           is_beyond_map(reading, (Cell){cell.row + reach, cell.col}) ||
           is_beyond_map(reading, (Cell){cell.row + reach, cell.col + reach});
}

Cell square_within_maze(const Reading *reading, Cell cell, int32_t reach)
{
    // Straight in from the side of the frame that it is nearest to.
    Box box = reading->frame;
    const int32_t from_side[STRAIGHT_MOVES] = {[MOVE_RIGHT] = cell.col - box.first.col,
                                               [MOVE_LEFT] = box.last.col - cell.col - reach,
                                               [MOVE_DOWN] = cell.row - box.first.row,
                                               [MOVE_UP] = box.last.row - cell.row - reach};
    Move inward = MOVE_RIGHT;
    for (Move move = MOVE_LEFT; move <= MOVE_UP; move++)
        inward = from_side[move] < from_side[inward] ? move : inward;
    Cell moved = cell;
    for (int32_t step = 0; step < 2 * reach && overhangs(reading, moved, reach); step++)
        moved = cell_after(moved, inward);
    return overhangs(reading, moved, reach) ? cell : moved;
}

static size_t list_gaps(const Reading *reading, const Grid *grid, int32_t reach, Cell *cells)
{
    size_t count = 0;
    for (size_t i = 0; i < reading->border.count; i++) {
        Cell gap = reading->border.cells[i], cell = gap;
        cell.row -= is_beyond_map(reading, (Cell){gap.row + 1, gap.col}) ? reach : 0;
        cell.col -= is_beyond_map(reading, (Cell){gap.row, gap.col + 1}) ? reach : 0;
        cell = reading->is_tilted ? square_within_maze(reading, cell, reach) : cell;
        if (grid_contains(grid, cell) && grid_kind(grid, cell) == CELL_OPEN)
            cells[count++] = cell;
    }
    return count;
}

Status locator_open(Locator *locator, const Request *request, const Reading *reading,
                    const Grid *grid, Arena *arena)
{
    *locator = (Locator){
        .reading = reading, .coords = request->coords, .takes_outside = request->kind == JOB_GRID};
    if (!request->has_border)
        return STATUS_OK;
    int32_t reach = MAX((int32_t)request->movement.unit.size - 1, 0);
    CellList own = reading->border;
    Cell *cells = ARENA_KEEP(arena, Cell, own.cells ? own.count : list_border(grid, reach, NULL));
    if (!cells)
        return STATUS_OUT_OF_MEMORY;
    locator->border = (CellList){cells, own.cells ? list_gaps(reading, grid, reach, cells)
                                                  : list_border(grid, reach, cells)};
    return STATUS_OK;
}

static int compare_name(const void *name, const void *named)
{
    return strcmp(name, ((const NamedCells *)named)->name);
}

static CellList cells_named(const Reading *reading, const char *name)
{
    const NamedCells *found =
        reading->name_count
            ? bsearch(name, reading->names, reading->name_count, sizeof *found, compare_name)
            : NULL;
    return found ? found->cells : (CellList){0};
}

CellList locate(const Locator *locator, const Position *position)
{
    switch (position->kind) {
    case POSITION_VALUE:
        return locator->reading->sought[position->sought];
    case POSITION_NAME:
        return cells_named(locator->reading, position->name);
    case POSITION_BORDER:
        return locator->border;
    default:
        return (CellList){&position->cell, 1};
    }
}

Phrase cell_in_words(Cell cell, Coords coords)
{
    Phrase phrase = {0};
    if (coords == COORDS_XY)
        phrase_add(&phrase, "[%d,%d] (x %d, y %d)", cell.col, cell.row, cell.col, cell.row);
    else
        phrase_add(&phrase, "[%d,%d] (row %d, column %d)", cell.row, cell.col, cell.row, cell.col);
    return phrase;
}

static bool was_clamped(int32_t coordinate)
{
    return coordinate == INT32_MIN || coordinate == INT32_MAX;
}

static bool refuse_off_grid(const Locator *locator, Cell cell, const Place *place, Problem *problem)
{
    const Grid *grid = &locator->reading->grid;
    Phrase fault = {0};
    if (was_clamped(cell.row) || was_clamped(cell.col))
        phrase_add(&fault, "is far");
    else
        phrase_add(&fault, "%s is", cell_in_words(cell, locator->coords).text);
    phrase_add(&fault, " off the grid. Positions run from [0,0] to %s.",
               cell_in_words((Cell){grid->rows - 1, grid->cols - 1}, locator->coords).text);
    if (grid_contains(grid, (Cell){cell.col, cell.row}))
        phrase_add(&fault, " If your pairs are the other way round, add \"coords\": \"%s\".",
                   locator->coords == COORDS_XY ? "row_col" : "xy");
    return fail_in(problem, PROBLEM_OUT_OF_BOUNDS, place, "%s", fault.text);
}

// Of a map's names, the first that begins as `name` does in any case; else NULL.
static const char *name_like(const Reading *reading, const char *name)
{
    for (size_t i = 0; i < reading->name_count; i++)
        if (strncasecmp(reading->names[i].name, name, strlen(name)) == 0)
            return reading->names[i].name;
    return NULL;
}

static bool refuse_absent(const Reading *reading, const Position *position, const Place *place,
                          Problem *problem)
{
    if (position->kind == POSITION_VALUE)
        return fail_in(problem, PROBLEM_INVALID_FIELD, place,
                       "names the value %s, which no cell has. Give a value that is in the grid.",
                       cell_value_text(position->value).text);
    fail_in(problem, PROBLEM_INVALID_FIELD, place,
            "names the object \"%s\", which is not on the grid. %s",
            excerpt(bytes_of(position->name)).text,
            reading->name_count ? "/grid lists the names that are."
                                : "Only a Tiled map has named objects; to find a cell of a "
                                  "grid that you send by its value, give value:A.");
    const char *like = name_like(reading, position->name);
    if (like)
        problem_add(problem, "Did you mean \"%s\"?", excerpt(bytes_of(like)).text);
    return false;
}

static bool refuse_outside(const Locator *locator, Cell cell, const Place *place, Problem *problem)
{
    static const char fault[] = "is in the blank space outside the map. Give a position inside "
                                "the map, or add trim=false to make that space open ground.";
    Phrase where = cell_in_words(cell, locator->coords);
    if (place)
        fail_in(problem, PROBLEM_OUT_OF_BOUNDS, place, "%s %s", where.text, fault);
    else
        fail(problem, PROBLEM_OUT_OF_BOUNDS, "The default end %s %s", where.text, fault);
    return suggest(problem, "the blank space is open ground", "{\"trim\":false}");
}

bool check_inside(const Locator *locator, CellList cells, const Place *place, Problem *problem)
{
    const Reading *reading = locator->reading;
    for (size_t i = 0; reading->outside && !locator->takes_outside && i < cells.count; i++)
        if (plane_has(reading->outside, grid_index(&reading->grid, cells.cells[i])))
            return refuse_outside(locator, cells.cells[i], place, problem);
    return true;
}

bool locate_on_grid(const Locator *locator, const Position *position, const Place *place,
                    CellList *cells, Problem *problem)
{
    *cells = locate(locator, position);
    if (position->kind == POSITION_CELL && !grid_contains(&locator->reading->grid, position->cell))
        return refuse_off_grid(locator, position->cell, place, problem);
    if (cells->count == 0 && position->kind != POSITION_BORDER)
        return refuse_absent(locator->reading, position, place, problem);
    return check_inside(locator, *cells, place, problem);
}
