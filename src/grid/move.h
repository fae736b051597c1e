// A cell's position, and the eight moves to the cells around it.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    int32_t row;
    int32_t col;
} Cell;

typedef struct {
    const Cell *cells;
    size_t count;
} CellList;

// A rectangle of cells, from its top left to its bottom right. Both corners are in it.
typedef struct {
    Cell first;
    Cell last;
} Box;

// The first four are the straight moves, and `move ^ 1` is a move's opposite.
typedef enum {
    MOVE_RIGHT,
    MOVE_LEFT,
    MOVE_DOWN,
    MOVE_UP,
    MOVE_DOWN_RIGHT,
    MOVE_UP_LEFT,
    MOVE_DOWN_LEFT,
    MOVE_UP_RIGHT,
} Move;

enum { STRAIGHT_MOVES = 4, ALL_MOVES = 8 };

// Bit `1 << move` for each move in the set.
typedef uint8_t MoveSet;

enum { STRAIGHT_SET = 0x0f, EVERY_MOVE = 0xff };

static inline bool cell_equal(Cell a, Cell b)
{
    return a.row == b.row && a.col == b.col;
}

// The first cell of a list, or NULL if it is empty.
static inline const Cell *first_cell(CellList list)
{
    return list.count ? list.cells : NULL;
}

static inline Cell cell_after(Cell cell, Move move)
{
    static const Cell change[ALL_MOVES] = {{0, 1}, {0, -1},  {1, 0},  {-1, 0},
                                           {1, 1}, {-1, -1}, {1, -1}, {-1, 1}};
    return (Cell){cell.row + change[move].row, cell.col + change[move].col};
}

// The move from a cell to one of the eight around it.
static inline Move move_between(Cell from, Cell to)
{
    static const uint8_t moves[3][3] = {{MOVE_UP_LEFT, MOVE_UP, MOVE_UP_RIGHT},
                                        {MOVE_LEFT, 0, MOVE_RIGHT},
                                        {MOVE_DOWN_LEFT, MOVE_DOWN, MOVE_DOWN_RIGHT}};
    return moves[to.row - from.row + 1][to.col - from.col + 1];
}
