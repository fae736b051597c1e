// Learns every jump point of a map that is kept, so that its searches need learn none.
#include "search/solvers/jump_points/sweep.h"
#include "search/solvers/solvers.h"

enum {
    MOST_WORK = 1 << 27, // about a second
    TILE = 32,
};

// A bit for each Move by which a sweep from an open cell may stop at this one.
static unsigned arrivals_at(const Lines *lines, Cell cell)
{
    unsigned arrivals = 0;
    for (Move move = MOVE_RIGHT; move <= MOVE_UP; move++)
        for (Move turn = (move ^ 2) & 2, last = turn + 1; turn <= last; turn++) {
            Cell behind = cell_after(cell, move ^ 1), aslant = cell_after(behind, turn);
            bool turns = lines_cut_corners(lines) ? rounds_corner(lines, cell, turn, move)
                                                  : !lines_open(lines, aslant) &&
                                                        lines_open(lines, cell_after(cell, turn));
            arrivals |= (unsigned)(turns && lines_open(lines, behind)) << move;
            if (turns && lines_cut_corners(lines) && lines_open(lines, aslant) &&
                lines_allow_diagonal(lines, aslant, cell))
                arrivals |= 1U << diagonal_of(move, turn ^ 1);
        }
    return arrivals;
}

static Status sweep_tile(JumpMap *map, const Grid *grid, Cell corner)
{
    for (Cell cell = corner; cell.row < MIN(corner.row + TILE, grid->rows); cell.row++)
        for (cell.col = corner.col; cell.col < MIN(corner.col + TILE, grid->cols); cell.col++) {
            unsigned arrivals = lines_open(&map->lines, cell) ? arrivals_at(&map->lines, cell) : 0;
            for (; arrivals; arrivals &= arrivals - 1) {
                uint32_t number = jump_map_point_at(map, cell);
                if (!number)
                    return STATUS_GAVE_UP;
                TRY(sweep_from_point(map, number * ALL_MOVES + (Move)__builtin_ctz(arrivals)));
            }
        }
    return STATUS_OK;
}

// The whole must fit the store that a search of its own would have. Then that search never gives up
// either, and both find the same route.
Status jump_points_prepare(Searcher *searcher, size_t spare)
{
    TRY(lines_prepare(searcher));
    const Grid *grid = searcher->grid;
    Arena *arena = searcher->arena;
    Searcher learner = *searcher;
    learner.meter = &(Meter){.work_limit = MOST_WORK};
    size_t mark = arena->kept;
    bool is_whole = spare && searcher->movement.diagonal && jump_map_open(&learner) == STATUS_OK;
    // By tiles, so that points that are near on the grid are near in memory.
    for (Cell corner = {0, 0}; corner.row < grid->rows; corner.row += TILE)
        for (corner.col = 0; is_whole && corner.col < grid->cols; corner.col += TILE)
            is_whole = sweep_tile(learner.layouts.jump_map, grid, corner) == STATUS_OK;
    const JumpMap *whole = is_whole ? jump_map_shrink(*learner.layouts.jump_map, arena) : NULL;
    if (whole && arena->kept - mark <= spare)
        searcher->layouts.whole_jump_map = whole;
    else
        arena_rewind(arena, mark);
    return STATUS_OK;
}
