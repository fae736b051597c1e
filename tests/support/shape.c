#include "support/shape.h"

#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "support/moves.h"

bool cells_touch(Cell a, Cell b)
{
    return abs(a.row - b.row) <= 1 && abs(a.col - b.col) <= 1;
}

const char *moves_fault(const Route *route, const char *letters)
{
    if (strlen(letters) != route->steps)
        return "there is not a letter for each step";
    Cell cell = route->cells[0];
    for (uint32_t i = 0; i < route->steps; i++) {
        cell.row += (letters[i] == 'D') - (letters[i] == 'U');
        cell.col += (letters[i] == 'R') - (letters[i] == 'L');
        if (!cell_equal(cell, route->cells[i + 1]))
            return "a letter leaves the path";
    }
    return NULL;
}

static bool turns_at(Hex hex, const Cell *cell)
{
    Cell before = centre_of(hex, cell[-1]), at = centre_of(hex, *cell);
    Cell after = centre_of(hex, cell[1]);
    return before.row + after.row != 2 * at.row || before.col + after.col != 2 * at.col;
}

const char *corners_fault(Hex hex, const Route *route, CellList corners)
{
    size_t listed = 0;
    for (uint32_t i = 0; i <= route->steps; i++) {
        bool is_corner = i == 0 || i == route->steps || turns_at(hex, &route->cells[i]) ||
                         (route->by_link && (route->by_link[i - 1] || route->by_link[i]));
        if (is_corner &&
            (listed == corners.count || !cell_equal(corners.cells[listed++], route->cells[i])))
            return "a corner is missing";
    }
    return listed == corners.count ? NULL : "there are too many corners";
}

// For a cell in the box that the ends span: its corners are not all on one side of the line.
static bool line_touches(Cell from, Cell to, Cell cell)
{
    int64_t down = to.row - from.row, right = to.col - from.col;
    int above = 0, below = 0;
    for (int corner = 0; corner < 4; corner++) {
        int64_t row = 2 * (int64_t)(cell.row - from.row) + (corner & 1 ? 1 : -1);
        int64_t col = 2 * (int64_t)(cell.col - from.col) + (corner & 2 ? 1 : -1);
        above += row * right < col * down;
        below += row * right > col * down;
    }
    return above < 4 && below < 4;
}

static bool may_join(const Grid *grid, const Cell *first, const Cell *last)
{
    bool is_straight = true;
    uint64_t cheapest = COST_MAX;
    for (const Cell *cell = first + 1; cell <= last; cell++) {
        is_straight &= cell == last || !turns_at(HEX_NONE, cell);
        cheapest = MIN(cheapest, grid_ground(grid, *cell).cost);
    }
    for (int32_t row = MIN(first->row, last->row); row <= MAX(first->row, last->row); row++)
        for (int32_t col = MIN(first->col, last->col); col <= MAX(first->col, last->col); col++) {
            Cell cell = {row, col};
            if (is_straight || cell_equal(cell, *first) || !line_touches(*first, *last, cell))
                continue;
            if ((grid_kind(grid, cell) != CELL_OPEN && !cell_equal(cell, *last)) ||
                grid_ground(grid, cell).cost > cheapest)
                return false;
        }
    return true;
}

const char *waypoints_fault(const Grid *grid, const Route *route, CellList waypoints)
{
    const Cell *end = route->cells + route->steps;
    if (!waypoints.count || !cell_equal(waypoints.cells[0], route->cells[0]))
        return "the start is missing";
    const Cell *last = route->cells, *before_last = NULL;
    for (size_t i = 1; i < waypoints.count; i++) {
        const Cell *next = last + 1;
        for (; next <= end && !cell_equal(*next, waypoints.cells[i]); next++)
            if (grid_kind(grid, *next) == CELL_WALL)
                return "a broken wall is missing";
        if (next > end)
            return "a waypoint is off the path, or out of order";
        if (!may_join(grid, last, next))
            return "a line touches what it may not";
        if (before_last && grid_kind(grid, *last) == CELL_OPEN && may_join(grid, before_last, next))
            return "a waypoint could be dropped";
        before_last = last;
        last = next;
    }
    return last == end ? NULL : "the goal is missing";
}

double length_through(CellList points)
{
    double length = 0;
    for (const Cell *point = points.cells + 1; point < points.cells + points.count; point++)
        length += hypot(point->row - point[-1].row, point->col - point[-1].col);
    return length;
}
