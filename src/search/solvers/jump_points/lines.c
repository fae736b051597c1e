#include "search/solvers/jump_points/lines.h"

enum { BLOCK = 64 };

static size_t stride_for(int32_t length)
{
    return (size_t)length / 8 + 1;
}

static size_t words_for(int32_t line_count, int32_t length)
{
    return line_position((BitLines){.stride = stride_for(length)}, line_count, length) / 64 + 3;
}

// Puts a word in each of some lines. Beyond the end of a line its bits are clear.
static void put_block(BitLines lines, int32_t line, int32_t along, const uint64_t *block,
                      int32_t count)
{
    char *byte = (char *)lines.words + line_position(lines, line, along) / 8;
    for (int32_t i = 0; i < count; i++, byte += lines.stride)
        memcpy(byte, &(uint64_t){block[i] | word_at(byte)}, sizeof *block);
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
    uint64_t block[BLOCK] = {0}, some = 0, all = UINT64_MAX;
    size_t index = grid_index(grid, corner);
    for (int32_t i = 0; i < rows; i++, index += (size_t)grid->cols) {
        uint64_t solids = grid->solids ? plane_window(grid->solids, index) : 0;
        block[i] = ~(plane_window(grid->walls, index) | solids) & UINT64_MAX >> (BLOCK - cols);
        some |= block[i];
        all &= block[i];
    }
    if (!some)
        return;
    put_block(lines->rows, corner.row, corner.col, block, rows);
    if (all != UINT64_MAX || rows < BLOCK)
        transpose(block);
    put_block(lines->cols, corner.col, corner.row, block, cols);
}

Status lines_prepare(Searcher *searcher)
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
    lines->rows = (BitLines){words, stride_for(grid->cols)};
    lines->cols = (BitLines){words + row_words, stride_for(grid->rows)};
    for (Cell corner = {0, 0}; corner.row < grid->rows; corner.row += BLOCK)
        for (corner.col = 0; corner.col < grid->cols; corner.col += BLOCK)
            copy_block(lines, grid, corner);
    searcher->layouts.lines = lines;
    return STATUS_OK;
}
