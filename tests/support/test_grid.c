#include "support/test_grid.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "support/random.h"

static const char ARROWS[] = "><v^"; // in the order of the moves

// A Grid and the same arrays again, writable.
typedef struct {
    Grid grid;
    uint64_t *walls;
    uint64_t *solids;
    uint32_t *ground_of;
    Ground *grounds;
    MoveSet *exits;
    uint64_t *walls_right, *walls_below;
} Owner;

static void *present(void *memory)
{
    if (!memory)
        abort();
    return memory;
}

void *test_calloc(size_t count, size_t size)
{
    return present(calloc(count ? count : 1, size));
}

static void put_bit(uint64_t *plane, size_t index, bool bit)
{
    plane[index / 64] &= ~(UINT64_C(1) << index % 64);
    plane[index / 64] |= (uint64_t)bit << index % 64;
}

static uint64_t *new_plane(size_t cells, Random *garbage)
{
    uint64_t *plane = test_calloc(plane_words(cells), sizeof *plane);
    for (size_t word = cells / 64; word < plane_words(cells); word++)
        plane[word] = random_next(garbage);
    plane[cells / 64] &= UINT64_MAX << cells % 64;
    return plane;
}

Grid *test_grid_new(int32_t rows, int32_t cols)
{
    size_t cells = (size_t)rows * (size_t)cols;
    Random garbage = {cells};
    Owner *owner = test_calloc(1, sizeof *owner);
    owner->walls = new_plane(cells, &garbage);
    owner->solids = new_plane(cells, &garbage);
    owner->grid = (Grid){.rows = rows, .cols = cols, .walls = owner->walls};
    return &owner->grid;
}

void test_grid_free(Grid *grid)
{
    Owner *owner = (Owner *)grid;
    free(owner->walls);
    free(owner->solids);
    free(owner->ground_of);
    free(owner->grounds);
    free(owner->exits);
    free(owner->walls_right);
    free(owner->walls_below);
    free(owner);
}

static uint32_t ground_number(Owner *owner, Ground ground)
{
    uint32_t count = (uint32_t)owner->grid.ground_count;
    for (uint32_t i = 0; i < count; i++)
        if (owner->grounds[i].cost == ground.cost && owner->grounds[i].strength == ground.strength)
            return i;
    owner->grounds = present(realloc(owner->grounds, (count + 1) * sizeof ground));
    owner->grounds[count] = ground;
    owner->grid.grounds = owner->grounds;
    owner->grid.ground_count++;
    return count;
}

static void add_grounds(Owner *owner)
{
    size_t cells = grid_cells(&owner->grid);
    owner->grid.ground_of = owner->ground_of = test_calloc(cells, sizeof *owner->ground_of);
    for (size_t i = 0; i < cells; i++)
        owner->ground_of[i] = ground_number(owner, (Ground){COST_ONE, plane_has(owner->walls, i)});
}

void test_grid_set(Grid *grid, Cell cell, CellKind kind)
{
    Owner *owner = (Owner *)grid;
    size_t index = grid_index(grid, cell);
    put_bit(owner->walls, index, kind == CELL_WALL);
    put_bit(owner->solids, index, kind == CELL_SOLID);
    if (kind == CELL_SOLID)
        grid->solids = owner->solids;
    if (owner->ground_of)
        owner->ground_of[index] = ground_number(owner, (Ground){COST_ONE, kind == CELL_WALL});
}

void test_grid_fill(Grid *grid, Cell first, Cell last, CellKind kind)
{
    for (int32_t row = first.row; row <= MIN(last.row, grid->rows - 1); row++)
        for (int32_t col = first.col; col <= MIN(last.col, grid->cols - 1); col++)
            test_grid_set(grid, (Cell){row, col}, kind);
}

void test_grid_set_ground(Grid *grid, Cell cell, Ground ground)
{
    Owner *owner = (Owner *)grid;
    if (!owner->ground_of)
        add_grounds(owner);
    test_grid_set(grid, cell, ground.strength ? CELL_WALL : CELL_OPEN);
    owner->ground_of[grid_index(grid, cell)] = ground_number(owner, ground);
}

void test_grid_take_grounds(Grid *grid, uint32_t *ground_of, Ground *grounds, size_t count)
{
    Owner *owner = (Owner *)grid;
    grid->ground_of = owner->ground_of = ground_of;
    grid->grounds = owner->grounds = grounds;
    grid->ground_count = count;
    for (size_t i = 0; i < grid_cells(grid); i++)
        put_bit(owner->walls, i, grounds[ground_of[i]].strength);
}

void test_grid_set_exits(Grid *grid, Cell cell, MoveSet exits)
{
    Owner *owner = (Owner *)grid;
    if (!owner->exits)
        grid->exits = owner->exits =
            memset(test_calloc(grid_cells(grid), 1), EVERY_MOVE, grid_cells(grid));
    owner->exits[grid_index(grid, cell)] = exits;
}

void test_grid_add_thin_wall(Grid *grid, Cell cell, Move side)
{
    Owner *owner = (Owner *)grid;
    if (!owner->walls_right) {
        Random garbage = {0};
        grid->walls_right = owner->walls_right = new_plane(grid_cells(grid), &garbage);
        grid->walls_below = owner->walls_below = new_plane(grid_cells(grid), &garbage);
    }
    put_bit(side == MOVE_RIGHT ? owner->walls_right : owner->walls_below, grid_index(grid, cell),
            true);
}

static void draw_cell(Grid *grid, Cell cell, char sign)
{
    if (sign == '#' || sign == '@')
        test_grid_set(grid, cell, sign == '#' ? CELL_WALL : CELL_SOLID);
    else if (sign >= '1' && sign <= '9')
        test_grid_set_ground(grid, cell, (Ground){(uint64_t)(sign - '0') * COST_ONE, 0});
    else if (sign >= 'b' && sign <= 'i')
        test_grid_set_ground(grid, cell, (Ground){COST_ONE, (uint32_t)(sign - 'a' + 1)});
    else if (strchr(ARROWS, sign))
        test_grid_set_exits(grid, cell, (MoveSet)(1 << (strchr(ARROWS, sign) - ARROWS)));
    else if (sign != '.' && sign != 'S' && sign != 'G')
        abort();
}

Grid *test_grid_draw(const char *drawing)
{
    size_t line = strcspn(drawing, "\n") + 1;
    size_t rows = (strlen(drawing) + 1) / line;
    if (strlen(drawing) > rows * line)
        abort();
    Grid *grid = test_grid_new((int32_t)rows, (int32_t)line - 1);
    for (Cell cell = {0, 0}; cell.row < grid->rows; cell.row++)
        for (cell.col = 0; cell.col < grid->cols; cell.col++)
            draw_cell(grid, cell, drawing[(size_t)cell.row * line + (size_t)cell.col]);
    return grid;
}

static char sign_of(const Grid *grid, Cell cell)
{
    Ground ground = grid_ground(grid, cell);
    if (grid_kind(grid, cell) == CELL_SOLID)
        return '@';
    if (ground.cost == COST_ONE && ground.strength <= 9)
        return ".#bcdefghi"[ground.strength];
    if (ground.strength == 0 && ground.cost % COST_ONE == 0 && ground.cost <= 9 * COST_ONE)
        return (char)('0' + ground.cost / COST_ONE);
    return '?';
}

void test_grid_print(const Grid *grid, FILE *out)
{
    for (Cell cell = {0, 0}; cell.row < grid->rows; cell.row++) {
        for (cell.col = 0; cell.col < grid->cols; cell.col++)
            fputc(sign_of(grid, cell), out);
        fputc('\n', out);
    }
    for (size_t i = 0; i < grid_cells(grid); i++) {
        Cell cell = grid_cell(grid, i);
        if (sign_of(grid, cell) == '?')
            fprintf(out, "%d,%d: cost %.9f, strength %" PRIu32 "\n", cell.row, cell.col,
                    (double)grid_ground(grid, cell).cost / COST_ONE,
                    grid_ground(grid, cell).strength);
        if (grid->exits && grid->exits[i] != EVERY_MOVE)
            fprintf(out, "%d,%d: exits 0x%02x\n", cell.row, cell.col, grid->exits[i]);
        if (grid->walls_right && plane_has(grid->walls_right, i))
            fprintf(out, "%d,%d: thin wall on the right\n", cell.row, cell.col);
        if (grid->walls_below && plane_has(grid->walls_below, i))
            fprintf(out, "%d,%d: thin wall below\n", cell.row, cell.col);
    }
}
