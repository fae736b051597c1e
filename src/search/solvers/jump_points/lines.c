#include "search/solvers/jump_points/lines.h"

#include "search/solvers/solvers.h"

enum { BLOCK = 64 };

static size_t words_for(int32_t line_count, int32_t length)
{
    BitLines shape = {.stride = (size_t)length + 1};
    return line_position(shape, line_count, length) / 64 + 3;
}

static void put_window(BitLines lines, int32_t line, int32_t along, uint64_t bits)
{
    size_t position = line_position(lines, line, along);
    lines.words[position / 64] |= bits << position % 64;
    lines.words[position / 64 + 1] |= bits >> 1 >> (63 - position % 64);
}

// Swaps the off-diagonal quarters of every square of 2 * `side` bits.
static ALWAYS_INLINE void swap_quarters(uint64_t block[BLOCK], int side)
{
    uint64_t low = UINT64_MAX / ((UINT64_C(1) << side) + 1);
    for (int first = 0; first < BLOCK; first += 2 * side)
        for (int i = first; i < first + side; i++) {
            uint64_t change = (block[i] >> side ^ block[i + side]) & low;
            block[i] ^= change << side;
            block[i + side] ^= change;
        }
}

static void transpose(uint64_t block[BLOCK])
{
#pragma GCC unroll 6
    for (int side = BLOCK / 2; side > 0; side /= 2)
        swap_quarters(block, side);
}

static void copy_block(const Lines *lines, const Grid *grid, Cell corner)
{
    int32_t rows = MIN(BLOCK, grid->rows - corner.row);
    int32_t cols = MIN(BLOCK, grid->cols - corner.col);
    uint64_t block[BLOCK] = {0};
    for (int32_t i = 0; i < rows; i++) {
        size_t index = grid_index(grid, (Cell){corner.row + i, corner.col});
        uint64_t solids = grid->solids ? plane_window(grid->solids, index) : 0;
        block[i] = ~(plane_window(grid->walls, index) | solids) & UINT64_MAX >> (BLOCK - cols);
        put_window(lines->rows, corner.row + i, corner.col, block[i]);
    }
    transpose(block);
    for (int32_t i = 0; i < cols; i++)
        put_window(lines->cols, corner.col + i, corner.row, block[i]);
}

Status jump_points_prepare(Searcher *searcher)
{
    if (searcher->layouts.lines)
        return STATUS_OK;
    const Grid *grid = searcher->grid;
    size_t blocks = divide_up((size_t)grid->rows, BLOCK) * divide_up((size_t)grid->cols, BLOCK);
    TRY(meter_spend(searcher->meter, blocks * 2 * BLOCK));
    size_t row_words = words_for(grid->rows, grid->cols);
    size_t all_words = row_words + words_for(grid->cols, grid->rows);
    uint64_t *words = ARENA_KEEP(searcher->arena, uint64_t, all_words);
    Lines *lines = ARENA_KEEP(searcher->arena, Lines, 1);
    if (!words || !lines)
        return STATUS_OUT_OF_MEMORY;
    memset(words, 0, all_words * sizeof *words);

    lines->rule = searcher->movement.diagonal;
    lines->rows = (BitLines){words, (size_t)grid->cols + 1};
    lines->cols = (BitLines){words + row_words, (size_t)grid->rows + 1};
    for (Cell corner = {0, 0}; corner.row < grid->rows; corner.row += BLOCK)
        for (corner.col = 0; corner.col < grid->cols; corner.col += BLOCK)
            copy_block(lines, grid, corner);
    searcher->layouts.lines = lines;
    return STATUS_OK;
}
