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

// Two rows of a block.
typedef uint64_t Pair __attribute__((vector_size(16)));

// For each size of square, swaps the off-diagonal quarters of all such squares.
static void transpose(uint64_t block[BLOCK])
{
    Pair pairs[BLOCK / 2];
    memcpy(pairs, block, sizeof pairs);
#pragma GCC unroll 5
    for (int side = BLOCK / 2; side > 1; side /= 2) {
        uint64_t low = UINT64_MAX / ((UINT64_C(1) << side) + 1);
        int apart = side / 2;
#pragma GCC unroll 16
        for (int i = 0; i < BLOCK / 4; i++) {
            Pair *upper = &pairs[i + i / apart * apart], *lower = upper + apart;
            Pair change = (*upper >> side ^ *lower) & low;
            *upper ^= change << side;
            *lower ^= change;
        }
    }
    for (int i = 0; i < BLOCK / 2; i += 2) {
        Pair upper = {pairs[i][0], pairs[i + 1][0]}, lower = {pairs[i][1], pairs[i + 1][1]};
        Pair change = (upper >> 1 ^ lower) & UINT64_MAX / 3;
        upper ^= change << 1;
        lower ^= change;
        pairs[i] = (Pair){upper[0], lower[0]};
        pairs[i + 1] = (Pair){upper[1], lower[1]};
    }
    memcpy(block, pairs, sizeof pairs);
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
