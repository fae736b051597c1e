// Seeded grids and queries for property tests.
#pragma once

#include "search/core/query.h"
#include "support/random.h"
#include "support/test_grid.h"

typedef enum {
    PATTERN_SCATTER, // random walls, from none to most
    PATTERN_MAZE,
    PATTERN_SNAKE,
    PATTERN_ROOMS,
    PATTERN_BLOCKS, // rectangles in the open
    PATTERN_COUNT,
} Pattern;

// Walls in that pattern; on some grids a share of them are solid. At least one cell is open.
Grid *random_grid_of(Random *random, int32_t rows, int32_t cols, Pattern pattern);

// Any pattern, with at most `max_cells` cells. Sides of 1, and next to multiples of 8 and 64, are
// common.
Grid *random_grid(Random *random, int32_t max_cells);

// Gives the cells costs, the walls strengths, or both.
void add_random_terrain(Random *random, Grid *grid);

Cell random_cell(Random *random, const Grid *grid);
Cell random_open_cell(Random *random, const Grid *grid);

// Where a random query's lists live.
typedef struct {
    Cell sources[4];
    Cell goals[48];
} QueryCells;

// Any mix of features, one time in six a field. The budget is mostly small, but may be unlimited.
Query random_query(Random *random, const Grid *grid, QueryCells *cells);

// Rules of movement, as bits.
enum {
    WITH_DIAGONALS = 1 << 0,
    WITH_TURN_COST = 1 << 1,
    WITH_ONE_WAY = 1 << 2,
    WITH_LINKS = 1 << 3,
    WITH_HEX = 1 << 4,        // goes only with links
    WITH_THIN_WALLS = 1 << 5, // goes with neither diagonals nor hexagons
};

// Any set of rules that go together.
unsigned random_rules(Random *random);

// Where a random movement's links live.
typedef struct {
    Link links[12];
} MovementLinks;

// Has exactly these rules; the grid gets its exits and thin walls. A link may be far and cheap,
// join neighbours, repeat another, or end on a wall or a solid cell.
Movement random_movement_with(Random *random, Grid *grid, unsigned rules, MovementLinks *links);

// A random query that, with a turn cost, may face some way. On a grid small enough for the oracle,
// a field may be one to goals.
Query random_query_for(Random *random, const Grid *grid, Movement movement, QueryCells *cells);
