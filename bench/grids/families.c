#include "families.h"

#include <math.h>
#include <stdlib.h>

#include "../harness/require.h"
#include "search/core/query.h"
#include "support/random.h"

enum {
    CLEARED_PATCH = 8,
    SEALING_BLOCK = 13, // in the corner, so ten breaks do not get through it
};

typedef struct {
    const char *name;
    void (*draw)(Map *map, Random *random); // may be NULL
    int32_t wall_percent;
} Recipe;

static void fill(Map *map, Cell first, int32_t rows, int32_t cols, CellKind kind)
{
    for (int32_t row = first.row; row < first.row + rows; row++)
        for (int32_t col = first.col; col < first.col + cols; col++)
            map_set(map, (Cell){row, col}, kind);
}

static void fill_at_goal(Map *map, int32_t side, CellKind kind)
{
    fill(map, (Cell){map->rows - side, map->cols - side}, side, side, kind);
    map_set(map, map->goal, CELL_OPEN);
}

static void scatter_walls(Map *map, Random *random, int32_t percent)
{
    for (size_t i = 0; i < map_cells(map); i++)
        map->kinds[i] = random_percent(random, percent) ? CELL_WALL : CELL_OPEN;
    fill(map, map->start, CLEARED_PATCH, CLEARED_PATCH, CELL_OPEN);
    fill_at_goal(map, CLEARED_PATCH, CELL_OPEN);
}

static void draw_sealed(Map *map, Random *random)
{
    (void)random;
    fill_at_goal(map, SEALING_BLOCK, CELL_WALL);
}

// Digs from a room to a neighbour not yet dug, if there is one. Rooms lie two cells apart.
static bool dig_onward(Map *map, Random *random, Cell room, Cell *next)
{
    Move choices[STRAIGHT_MOVES];
    int32_t count = 0;
    for (Move move = MOVE_RIGHT; move <= MOVE_UP; move++) {
        Cell neighbour = cell_after(cell_after(room, move), move);
        if (map_contains(map, neighbour) && map_kind(map, neighbour) == CELL_WALL)
            choices[count++] = move;
    }
    if (count == 0)
        return false;
    Move move = choices[random_between(random, 0, count - 1)];
    Cell door = cell_after(room, move);
    *next = cell_after(door, move);
    map_set(map, door, CELL_OPEN);
    map_set(map, *next, CELL_OPEN);
    return true;
}

static void draw_maze(Map *map, Random *random)
{
    fill(map, map->start, map->rows, map->cols, CELL_WALL);
    map_set(map, map->start, CELL_OPEN);
    Cell *stack = ALLOCATE(Cell, map_cells(map));
    stack[0] = map->start;
    for (size_t depth = 1; depth > 0;)
        depth = dig_onward(map, random, stack[depth - 1], &stack[depth]) ? depth + 1 : depth - 1;
    free(stack);
    // At an even size the last room is one cell short of the corner each way.
    if (map->rows % 2 == 0)
        fill(map, cell_after(map->goal, MOVE_LEFT), 1, 2, CELL_OPEN);
}

// The odd rows from `first_row` up to `end_row`, each with a gap at the other end from the last.
static void wind(Map *map, int32_t first_row, int32_t end_row, CellKind kind)
{
    for (int32_t row = first_row | 1; row < end_row; row += 2)
        fill(map, (Cell){row, row % 4 == 1 ? 0 : 1}, 1, map->cols - 1, kind);
}

static void draw_snake_rows(Map *map, Random *random)
{
    (void)random;
    wind(map, 0, map->goal.row, CELL_WALL);
}

static void draw_snake_cols(Map *map, Random *random)
{
    (void)random;
    for (int32_t col = 1; col < map->goal.col; col += 2)
        fill(map, (Cell){col % 4 == 1 ? 0 : 1, col}, map->rows - 1, 1, CELL_WALL);
}

// Each further break reaches the field sooner, so every cell of it is reached with every number
// of breaks. The seal is solid, so that no budget ends the search early.
static void draw_snake_field(Map *map, Random *random)
{
    (void)random;
    wind(map, 0, map->rows / 2, CELL_WALL);
    fill_at_goal(map, SEALING_BLOCK, CELL_SOLID);
}

// A seal can be found from the goal's side. This goal is in reach, but at the end of a solid snake
// so long that the field has filled by then.
static void draw_snake_field_far(Map *map, Random *random)
{
    (void)random;
    wind(map, 0, map->rows * 2 / 5, CELL_WALL);
    wind(map, map->rows * 3 / 5, map->goal.row, CELL_SOLID);
}

static void draw_costs(Map *map, Random *random)
{
    map->costs = ALLOCATE(uint8_t, map_cells(map));
    for (size_t i = 0; i < map_cells(map); i++) {
        int32_t cost = random_between(random, 1, MAP_MAX_COST);
        map->costs[i] = (uint8_t)(map->kinds[i] == CELL_OPEN ? cost : 1);
    }
}

static const Recipe recipes[] = {
    [FAMILY_OPEN] = {"open", NULL, 0},
    [FAMILY_RANDOM_20] = {"random-20", NULL, 20},
    [FAMILY_RANDOM_30] = {"random-30", NULL, 30},
    [FAMILY_RANDOM_35] = {"random-35", NULL, 35},
    [FAMILY_SEALED] = {"sealed", draw_sealed, 0},
    [FAMILY_MAZE] = {"maze", draw_maze, 0},
    [FAMILY_SNAKE_ROWS] = {"snake-rows", draw_snake_rows, 0},
    [FAMILY_SNAKE_COLS] = {"snake-cols", draw_snake_cols, 0},
    [FAMILY_RANDOM_50] = {"random-50", NULL, 50},
    [FAMILY_SNAKE_FIELD] = {"snake-field", draw_snake_field, 0},
    [FAMILY_SNAKE_FIELD_FAR] = {"snake-field-far", draw_snake_field_far, 0},
    [FAMILY_COSTS] = {"costs", draw_costs, 0},
    [FAMILY_COSTS_20] = {"costs-20", draw_costs, 20},
};

static Cell mirrored(const Map *map, Cell cell, Toward toward)
{
    return (Cell){toward & 2 ? map->rows - 1 - cell.row : cell.row,
                  toward & 1 ? map->cols - 1 - cell.col : cell.col};
}

// Frees `cells`.
static uint8_t *mirror_cells(const Map *map, uint8_t *cells, Toward toward)
{
    uint8_t *image = ALLOCATE(uint8_t, map_cells(map));
    for (size_t i = 0; i < map_cells(map); i++)
        image[i] = cells[map_index(map, mirrored(map, map_cell(map, i), toward))];
    free(cells);
    return image;
}

static void mirror(Map *map, Toward toward)
{
    map->kinds = mirror_cells(map, map->kinds, toward);
    if (map->costs)
        map->costs = mirror_cells(map, map->costs, toward);
    map->start = mirrored(map, map->start, toward);
    map->goal = mirrored(map, map->goal, toward);
}

Variant variant_scaled(Variant variant, double cells)
{
    variant.size = (int32_t)lround(variant.size * sqrt(cells));
    return variant;
}

const char *family_name(Family family)
{
    return recipes[family].name;
}

Map family_generate(Family family, Variant variant)
{
    const Recipe *recipe = &recipes[family];
    int32_t size = MAX(variant.size, FAMILY_MIN_SIZE);
    Map map = map_make(recipe->name, size, size);
    Random random = {variant.seed};
    if (recipe->wall_percent)
        scatter_walls(&map, &random, recipe->wall_percent);
    if (recipe->draw)
        recipe->draw(&map, &random);
    if (variant.toward != TOWARD_SE)
        mirror(&map, variant.toward);
    return map;
}
