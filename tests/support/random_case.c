#include "support/random_case.h"

#include <math.h>
#include <stdlib.h>

#include "base/util.h"

Cell random_cell(Random *random, const Grid *grid)
{
    int32_t row = random_between(random, 0, grid->rows - 1);
    return (Cell){row, random_between(random, 0, grid->cols - 1)};
}

Cell random_open_cell(Random *random, const Grid *grid)
{
    for (;;) {
        Cell cell = random_cell(random, grid);
        if (grid_kind(grid, cell) == CELL_OPEN)
            return cell;
    }
}

static void draw_scatter(Random *random, Grid *grid)
{
    static const int32_t shares[] = {0, 2, 10, 20, 30, 35, 40, 50, 70, 95};
    int32_t share = PICK(random, shares);
    for (size_t i = 0; i < grid_cells(grid); i++)
        if (random_percent(random, share))
            test_grid_set(grid, grid_cell(grid, i), CELL_WALL);
}

// Digs two cells on from `cell` into rock, if there is any.
static bool dig(Random *random, Grid *grid, Cell *cell)
{
    int32_t first = random_between(random, 0, STRAIGHT_MOVES - 1);
    for (int32_t turn = 0; turn < STRAIGHT_MOVES; turn++) {
        Move move = (Move)((first + turn) % STRAIGHT_MOVES);
        Cell door = cell_after(*cell, move);
        Cell room = cell_after(door, move);
        if (grid_contains(grid, room) && grid_kind(grid, room) == CELL_WALL) {
            test_grid_set(grid, door, CELL_OPEN);
            test_grid_set(grid, room, CELL_OPEN);
            *cell = room;
            return true;
        }
    }
    return false;
}

static void draw_maze(Random *random, Grid *grid)
{
    Cell *trail = test_calloc(grid_cells(grid), sizeof *trail);
    test_grid_fill(grid, trail[0], (Cell){grid->rows, grid->cols}, CELL_WALL);
    test_grid_set(grid, trail[0], CELL_OPEN);
    for (size_t length = 1; length > 0;) {
        Cell cell = trail[length - 1];
        if (dig(random, grid, &cell))
            trail[length++] = cell;
        else
            length--;
    }
    free(trail);
}

static void draw_snake(Random *random, Grid *grid)
{
    bool by_rows = random_percent(random, 50);
    int32_t period = random_between(random, 2, 4);
    for (size_t i = 0; i < grid_cells(grid); i++) {
        Cell cell = grid_cell(grid, i);
        int32_t line = by_rows ? cell.row : cell.col;
        int32_t along = by_rows ? cell.col : cell.row;
        int32_t gap = line / period % 2 ? 0 : (by_rows ? grid->cols : grid->rows) - 1;
        if (line % period == period - 1 && along != gap)
            test_grid_set(grid, cell, CELL_WALL);
    }
}

static void draw_rooms(Random *random, Grid *grid)
{
    int32_t period = random_between(random, 3, 12);
    for (size_t i = 0; i < grid_cells(grid); i++) {
        Cell cell = grid_cell(grid, i);
        bool between_rooms = (cell.row + 1) % period == 0 || (cell.col + 1) % period == 0;
        if (between_rooms && !random_percent(random, 100 / period))
            test_grid_set(grid, cell, CELL_WALL);
    }
}

static void draw_blocks(Random *random, Grid *grid)
{
    for (int32_t count = random_between(random, 1, 12); count > 0; count--) {
        Cell first = random_cell(random, grid);
        Cell size = random_cell(random, grid);
        test_grid_fill(grid, first, (Cell){first.row + size.row / 3, first.col + size.col / 3},
                       CELL_WALL);
    }
}

Grid *random_grid_of(Random *random, int32_t rows, int32_t cols, Pattern pattern)
{
    static void (*const draw[PATTERN_COUNT])(Random *, Grid *) = {
        draw_scatter, draw_maze, draw_snake, draw_rooms, draw_blocks};
    static const int32_t solid_shares[] = {0, 0, 0, 10, 50, 90};
    Grid *grid = test_grid_new(rows, cols);
    draw[pattern](random, grid);
    int32_t share = PICK(random, solid_shares);
    for (size_t i = 0; i < grid_cells(grid); i++)
        if (plane_has(grid->walls, i) && random_percent(random, share))
            test_grid_set(grid, grid_cell(grid, i), CELL_SOLID);
    test_grid_set(grid, random_cell(random, grid), CELL_OPEN);
    return grid;
}

static int32_t random_side(Random *random, int32_t longest)
{
    static const int32_t edges[] = {1,  1,  2,  3,  6,  7,  8,  9,  15, 16,  17,  24,
                                    33, 55, 56, 57, 62, 63, 64, 65, 66, 127, 128, 129};
    int32_t side = random_percent(random, 60) ? PICK(random, edges) : random_between(random, 1, 40);
    return side <= longest ? side : random_between(random, 1, longest);
}

Grid *random_grid(Random *random, int32_t max_cells)
{
    int32_t one = random_side(random, max_cells);
    int32_t other = random_side(random, max_cells / one);
    Pattern pattern = random_percent(random, 30)
                          ? PATTERN_SCATTER
                          : (Pattern)random_between(random, 0, PATTERN_COUNT - 1);
    return random_percent(random, 50) ? random_grid_of(random, one, other, pattern)
                                      : random_grid_of(random, other, one, pattern);
}

void add_random_terrain(Random *random, Grid *grid)
{
    static const uint64_t palettes[][4] = {
        {COST_ONE, COST_ONE, COST_ONE, COST_ONE},
        {3 * COST_ONE, 3 * COST_ONE, 3 * COST_ONE, 3 * COST_ONE},
        {COST_ONE, COST_ONE, COST_ONE, 2 * COST_ONE},
        {COST_ONE, 2 * COST_ONE, 5 * COST_ONE, 9 * COST_ONE},
        {COST_ONE / 10, COST_ONE / 5, 3 * COST_ONE / 10, COST_ONE},
        {COST_ONE / 3, COST_ONE, COST_ONE + 1, 700 * COST_ONE},
        {COST_MIN, COST_ONE, COST_MAX, COST_MAX},
        {COST_MIN, COST_MIN + 1, COST_MAX - 1, COST_MAX},
    };
    const uint64_t *costs = PICK(random, palettes);
    int32_t strongest = random_percent(random, 50) ? 1 : 3;
    for (size_t i = 0; i < grid_cells(grid); i++) {
        Cell cell = grid_cell(grid, i);
        Ground ground = {.cost = costs[random_between(random, 0, 3)]};
        if (grid_kind(grid, cell) == CELL_WALL)
            ground.strength = (uint32_t)random_between(random, 1, strongest);
        if (grid_kind(grid, cell) != CELL_SOLID)
            test_grid_set_ground(grid, cell, ground);
    }
}

static Query random_field_query(Random *random, const Grid *grid, QueryCells *cells)
{
    size_t count = (size_t)random_between(random, 1, COUNT_OF(cells->sources));
    for (size_t i = 0; i < count; i++)
        cells->sources[i] = random_open_cell(random, grid);
    double max_cost = random_percent(random, 50) ? INFINITY : random_between(random, 0, 60) / 2.0;
    return (Query){.sources = {cells->sources, count}, .field = true, .max_cost = max_cost};
}

static Query random_route_query(Random *random, const Grid *grid, QueryCells *cells)
{
    static const size_t counts[] = {1, 1, 1, 1, 1, 1, 2, 3, 6, COUNT_OF(cells->goals)};
    Query query = {.sources = {cells->sources, 1}, .max_cost = INFINITY};
    cells->sources[0] = random_open_cell(random, grid);
    query.goals = (CellList){cells->goals, PICK(random, counts)};
    for (size_t i = 0; i < query.goals.count; i++)
        cells->goals[i] =
            random_percent(random, 50) ? random_open_cell(random, grid) : random_cell(random, grid);
    query.objective = random_percent(random, 25) ? MINIMIZE_BREAKS : MINIMIZE_DISTANCE;
    query.path = random_percent(random, 60);
    query.tradeoff = random_percent(random, 25);
    query.closest = random_percent(random, 40);
    return query;
}

Query random_query(Random *random, const Grid *grid, QueryCells *cells)
{
    static const uint64_t budgets[] = {
        0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 3, 5, 8, 20, UINT64_C(1) << 32, BREAKS_UNLIMITED};
    Query query = random_between(random, 1, 6) == 1 ? random_field_query(random, grid, cells)
                                                    : random_route_query(random, grid, cells);
    query.max_breaks = PICK(random, budgets);
    return query;
}

unsigned random_rules(Random *random)
{
    unsigned rules = (unsigned)random_next(random);
    int32_t board = random_between(random, 1, 10);
    if (board <= 2)
        return WITH_HEX | (rules & WITH_LINKS);
    rules &= WITH_TURN_COST | WITH_ONE_WAY | WITH_LINKS;
    return rules | (board == 3 ? WITH_THIN_WALLS : board <= 7 ? WITH_DIAGONALS : 0);
}

static void add_one_way_cells(Random *random, Grid *grid)
{
    MoveSet kinds[3];
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        kinds[i] = (MoveSet)(random_percent(random, 50) ? 1 << random_between(random, 0, 3)
                                                        : random_between(random, 0, EVERY_MOVE));
    int32_t share = random_between(random, 2, 40);
    for (size_t i = 0; i < grid_cells(grid); i++)
        test_grid_set_exits(grid, grid_cell(grid, i),
                            random_percent(random, share) ? PICK(random, kinds) : EVERY_MOVE);
}

static void add_thin_walls(Random *random, Grid *grid)
{
    int32_t share = random_between(random, 10, 70);
    for (size_t i = 0; i < grid_cells(grid); i++) {
        Cell cell = grid_cell(grid, i);
        for (Move side = MOVE_RIGHT; side <= MOVE_DOWN; side += MOVE_DOWN - MOVE_RIGHT)
            if (grid_contains(grid, cell_after(cell, side)) && random_percent(random, share))
                test_grid_add_thin_wall(grid, cell, side);
    }
}

static const uint64_t PRICES[] = {COST_MIN,     COST_MIN + 1, COST_ONE / 2,  COST_ONE, COST_ONE,
                                  2 * COST_ONE, 3 * COST_ONE, 25 * COST_ONE, COST_MAX};

static LinkList random_links(Random *random, const Grid *grid, MovementLinks *store)
{
    size_t count = (size_t)random_between(random, 1, COUNT_OF(store->links));
    for (Link *link = store->links; link < store->links + count; link++) {
        link->from = random_cell(random, grid);
        link->to = random_cell(random, grid);
        link->cost = PICK(random, PRICES);
        Cell neighbour = cell_after(link->from, (Move)random_between(random, 0, ALL_MOVES - 1));
        int32_t sort = random_between(random, 0, link > store->links ? 9 : 0);
        if (sort == 1 && grid_contains(grid, neighbour))
            link->to = neighbour;
        else if (sort == 2)
            link->from = link[-1].to;
        else if (sort == 3)
            *link = (Link){link[-1].from, link[-1].to, link->cost};
        else if (sort == 4)
            *link = (Link){link[-1].to, link[-1].from, link[-1].cost};
    }
    return (LinkList){store->links, count};
}

Movement random_movement_with(Random *random, Grid *grid, unsigned rules, MovementLinks *links)
{
    static const double diagonal_costs[] = {M_SQRT2, M_SQRT2, 1, 1.5, 2};
    Movement movement = {.diagonal_cost = M_SQRT2};
    if (rules & WITH_DIAGONALS) {
        movement.diagonal =
            (Diagonal)random_between(random, DIAGONAL_BOTH_SIDES_OPEN, DIAGONAL_ALWAYS);
        movement.diagonal_cost = PICK(random, diagonal_costs);
    }
    if (rules & WITH_TURN_COST)
        movement.turn_cost = PICK(random, PRICES);
    if (rules & WITH_ONE_WAY)
        add_one_way_cells(random, grid);
    if (rules & WITH_LINKS)
        movement.links = random_links(random, grid, links);
    if (rules & WITH_HEX)
        movement.hex = (Hex)random_between(random, HEX_ODD_R, HEX_EVEN_Q);
    if (rules & WITH_THIN_WALLS)
        add_thin_walls(random, grid);
    return movement;
}

Query random_query_for(Random *random, const Grid *grid, Movement movement, QueryCells *cells)
{
    enum { MOST_CELLS_FOR_GOALS = 80 };
    Query query = random_query(random, grid, cells);
    query.has_facing = movement.turn_cost && random_percent(random, 50);
    query.facing = (Move)random_between(random, 0, ALL_MOVES - 1);
    if (query.field && grid_cells(grid) <= MOST_CELLS_FOR_GOALS && random_percent(random, 50)) {
        query.goals = (CellList){cells->goals, query.sources.count};
        query.sources.count = 0;
        for (size_t i = 0; i < query.goals.count; i++)
            cells->goals[i] = random_cell(random, grid);
    }
    return query;
}
