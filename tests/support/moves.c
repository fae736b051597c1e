#include "support/moves.h"

#include <stdlib.h>

#include "base/util.h"
#include "support/test_grid.h"

static const struct {
    int32_t down, right;
    Move name;
} compass[8] = {
    {-1, 0, MOVE_UP},  {-1, 1, MOVE_UP_RIGHT},  {0, 1, MOVE_RIGHT}, {1, 1, MOVE_DOWN_RIGHT},
    {1, 0, MOVE_DOWN}, {1, -1, MOVE_DOWN_LEFT}, {0, -1, MOVE_LEFT}, {-1, -1, MOVE_UP_LEFT},
};

Pose start_pose(Movement movement, const Query *query, Cell start)
{
    for (int heading = 0; movement.turn_cost && query->has_facing && heading < 8; heading++)
        if (compass[heading].name == query->facing)
            return (Pose){start, heading};
    return (Pose){start, NO_HEADING};
}

// Along a shifted row or column, the unit is half a cell.
Cell centre_of(Hex hex, Cell cell)
{
    switch (hex) {
    case HEX_ODD_R:
        return (Cell){cell.row, 2 * cell.col + (cell.row % 2 == 1)};
    case HEX_EVEN_R:
        return (Cell){cell.row, 2 * cell.col + (cell.row % 2 == 0)};
    case HEX_ODD_Q:
        return (Cell){2 * cell.row + (cell.col % 2 == 1), cell.col};
    case HEX_EVEN_Q:
        return (Cell){2 * cell.row + (cell.col % 2 == 0), cell.col};
    default:
        return cell;
    }
}

int64_t gap_between(Movement movement, Cell a, Cell b)
{
    int64_t down = abs(centre_of(movement.hex, a).row - centre_of(movement.hex, b).row);
    int64_t right = abs(centre_of(movement.hex, a).col - centre_of(movement.hex, b).col);
    if (movement.hex == HEX_NONE)
        return movement.diagonal == DIAGONAL_NEVER ? down + right : down * down + right * right;
    // Each move to the next line also goes half a cell along it, for nothing.
    bool by_rows = movement.hex == HEX_ODD_R || movement.hex == HEX_EVEN_R;
    int64_t lines = by_rows ? down : right, halves = by_rows ? right : down;
    return lines + MAX(halves - lines, 0) / 2;
}

static bool are_neighbours(const Grid *grid, Movement movement, Cell from, Cell to)
{
    static const int open_sides_needed[] = {
        [DIAGONAL_BOTH_SIDES_OPEN] = 2, [DIAGONAL_ONE_SIDE_OPEN] = 1, [DIAGONAL_ALWAYS] = 0};
    if (movement.hex != HEX_NONE)
        return gap_between(movement, from, to) == 1;
    if (to.row == from.row || to.col == from.col)
        return true;
    if (movement.diagonal == DIAGONAL_NEVER)
        return false;
    int open_sides = (grid_kind(grid, (Cell){from.row, to.col}) == CELL_OPEN) +
                     (grid_kind(grid, (Cell){to.row, from.col}) == CELL_OPEN);
    return open_sides >= open_sides_needed[movement.diagonal];
}

static bool crosses_thin_wall(const Grid *grid, Cell from, Cell to)
{
    const uint64_t *walls = from.row == to.row ? grid->walls_right : grid->walls_below;
    return walls && plane_has(walls, MIN(grid_index(grid, from), grid_index(grid, to)));
}

static ExactCost cost_of_turn(Movement movement, int from, int to)
{
    int eighths = from == NO_HEADING ? 0 : MIN(abs(to - from), 8 - abs(to - from));
    return (ExactCost)movement.turn_cost * COST_ONE * (unsigned)eighths / 2;
}

static bool try_move(const Grid *grid, Movement movement, Pose from, int heading, Step *step)
{
    Cell to = {from.cell.row + compass[heading].down, from.cell.col + compass[heading].right};
    if (!grid_contains(grid, to) || grid_kind(grid, to) == CELL_SOLID ||
        !are_neighbours(grid, movement, from.cell, to))
        return false;
    if (grid->exits && !(grid->exits[grid_index(grid, from.cell)] & 1 << compass[heading].name))
        return false;
    bool is_diagonal = heading % 2 == 1 && movement.hex == HEX_NONE;
    uint64_t factor = is_diagonal ? (uint64_t)llround(movement.diagonal_cost * COST_ONE) : COST_ONE;
    Ground ground = grid_ground(grid, to);
    *step = (Step){
        .to = {to, movement.turn_cost ? heading : NO_HEADING},
        .cost = (ExactCost)ground.cost * factor + cost_of_turn(movement, from.heading, heading),
        .breaks = (uint64_t)ground.strength + crosses_thin_wall(grid, from.cell, to),
    };
    return true;
}

static bool try_link(const Grid *grid, Pose from, Link link, Step *step)
{
    if (!cell_equal(link.from, from.cell) || grid_kind(grid, link.to) == CELL_SOLID)
        return false;
    *step = (Step){.to = {link.to, from.heading},
                   .cost = (ExactCost)link.cost * COST_ONE,
                   .breaks = grid_ground(grid, link.to).strength,
                   .by_link = true};
    return true;
}

Step *steps_new(Movement movement)
{
    return test_calloc(COUNT_OF(compass) + movement.links.count, sizeof(Step));
}

// Most of the time of the property tests goes here, hence the unrolling.
size_t steps_from(const Grid *grid, const Movement *movement, Pose from, Step *steps)
{
    size_t count = 0;
#pragma GCC unroll 8
    for (int heading = 0; heading < 8; heading++)
        count += try_move(grid, *movement, from, heading, &steps[count]);
    for (size_t i = 0; i < movement->links.count; i++)
        count += try_link(grid, from, movement->links.links[i], &steps[count]);
    return count;
}
