#include "grid/unit.h"

#include <math.h>
#include <string.h>

// The planes of one transform. They have no padding between rows, so moving a plane by a row is
// moving it by `cols` bits. The words after the last cell are zero.
typedef struct {
    size_t rows, cols;
    size_t words; // that hold cells
    Meter *meter;
} Shape;

static void set_range(uint64_t *plane, size_t first, size_t end)
{
    while (first < end) {
        size_t count = MIN(end - first, 64 - first % 64);
        plane[first / 64] |= UINT64_MAX >> (64 - count) << first % 64;
        first += count;
    }
}

// Cell i of `to` takes in cell i + distance of `from`, which may be the same plane.
static void merge_later(Shape shape, uint64_t *to, const uint64_t *from, size_t distance)
{
    from += distance / 64;
    for (size_t i = 0; i + distance / 64 < shape.words; i++)
        to[i] |= plane_window(from + i, distance % 64);
}

// Cell i + distance of `to` takes in cell i of `from`.
static void merge_earlier(Shape shape, uint64_t *to, const uint64_t *from, size_t distance)
{
    size_t bits = distance % 64;
    uint64_t carry = 0;
    to += distance / 64;
    for (size_t i = 0; i + distance / 64 < shape.words; i++) {
        to[i] |= from[i] << bits | carry;
        carry = from[i] >> 1 >> (63 - bits);
    }
}

// Each cell takes in the `length` - 1 that follow it at intervals of `stride`, by doubling.
static Status smear(Shape shape, uint64_t *plane, size_t length, size_t stride)
{
    for (size_t covered = 1; covered < length; covered *= 2) {
        merge_later(shape, plane, plane, MIN(covered, length - covered) * stride);
        TRY(meter_spend(shape.meter, shape.words / 4));
    }
    return STATUS_OK;
}

// The smear runs from one row into the next, but only where the square is off the grid anyway.
static Status grow_by_square(Shape shape, uint64_t *blocked, size_t size)
{
    size_t rows_within = size <= MIN(shape.rows, shape.cols) ? shape.rows - size + 1 : 0;
    if (rows_within) {
        TRY(smear(shape, blocked, size, 1));
        TRY(smear(shape, blocked, size, shape.cols));
    }
    for (size_t row = 1; row <= rows_within; row++)
        set_range(blocked, row * shape.cols - (size - 1), row * shape.cols);
    set_range(blocked, rows_within * shape.cols, shape.rows * shape.cols);
    return meter_spend(shape.meter, rows_within);
}

// Each cell takes in its left and right neighbours.
static void widen(Shape shape, uint64_t *plane, const uint64_t *row_starts)
{
    uint64_t before = 0;
    for (size_t i = 0; i < shape.words; i++) {
        uint64_t word = plane[i];
        uint64_t from_left = (word << 1 | before >> 63) & ~row_starts[i];
        uint64_t from_right = (word & ~row_starts[i]) >> 1 | (plane[i + 1] & ~row_starts[i + 1])
                                                                 << 63;
        plane[i] = word | from_left | from_right;
        before = word;
    }
}

// Not by squaring the radius, which would round the square root of 13 to less than 13.
static bool disc_holds(double radius, size_t down, size_t across)
{
    return sqrt((double)(down * down + across * across)) <= radius;
}

// A disc is a stack of chords. From its rim to its middle they only lengthen, so one plane of
// obstacles is widened a cell at a time, and merged in from each chord's distance above and below.
static Status grow_by_disc(Shape shape, uint64_t *blocked, double radius, Arena *arena)
{
    uint64_t *chords = ARENA_SCRATCH(arena, uint64_t, shape.words + 1);
    uint64_t *row_starts = arena_scratch_zeroed(arena, shape.words + 1, sizeof *row_starts);
    if (!chords || !row_starts)
        return STATUS_OUT_OF_MEMORY;
    memcpy(chords, blocked, (shape.words + 1) * sizeof *chords);
    for (size_t start = 0; start <= shape.rows * shape.cols; start += shape.cols)
        row_starts[start / 64] |= UINT64_C(1) << start % 64;
    TRY(meter_spend(shape.meter, shape.rows));

    size_t across = 0;
    for (size_t down = MIN((size_t)radius + 1, shape.rows); down-- > 0;) {
        for (; across + 1 < shape.cols && disc_holds(radius, down, across + 1); across++) {
            widen(shape, chords, row_starts);
            TRY(meter_spend(shape.meter, shape.words / 2));
        }
        merge_later(shape, blocked, chords, down * shape.cols);
        merge_earlier(shape, blocked, chords, down * shape.cols);
        TRY(meter_spend(shape.meter, shape.words / 2));
    }
    return STATUS_OK;
}

static void find_obstacles(const Grid *grid, uint64_t *plane)
{
    size_t cells = grid_cells(grid);
    memcpy(plane, grid->walls, (cells / 64 + 1) * sizeof *plane);
    for (size_t i = 0; grid->solids && i <= cells / 64; i++)
        plane[i] |= grid->solids[i];
    plane[cells / 64] &= (UINT64_C(1) << cells % 64) - 1;
}

// No wall is left, so no ground has a strength.
static Status drop_strengths(Grid *grid, Arena *arena)
{
    if (!grid->grounds)
        return STATUS_OK;
    Ground *grounds = ARENA_KEEP(arena, Ground, grid->ground_count);
    if (!grounds)
        return STATUS_OUT_OF_MEMORY;
    for (size_t i = 0; i < grid->ground_count; i++)
        grounds[i] = (Ground){.cost = grid->grounds[i].cost};
    grid->grounds = grounds;
    return STATUS_OK;
}

// Makes the margin's cells obstacles, or no obstacles.
static void set_margin(Shape shape, uint64_t *blocked, const uint64_t *margin, bool is_blocked)
{
    for (size_t i = 0; margin && i < shape.words; i++)
        blocked[i] = is_blocked ? blocked[i] | margin[i] : blocked[i] & ~margin[i];
}

Status grid_for_unit(const Grid *grid, Unit unit, Arena *arena, Meter *meter, Grid *fitted)
{
    *fitted = *grid;
    if (!unit_is_wide(unit))
        return STATUS_OK;
    size_t words = plane_words(grid_cells(grid));
    uint64_t *blocked = arena_keep_zeroed(arena, words, sizeof *blocked);
    fitted->solids = blocked;
    fitted->walls = arena_keep_zeroed(arena, words, sizeof *blocked);
    if (!fitted->solids || !fitted->walls)
        return STATUS_OUT_OF_MEMORY;
    TRY(drop_strengths(fitted, arena));

    find_obstacles(grid, blocked);
    Shape shape = {(size_t)grid->rows, (size_t)grid->cols, divide_up(grid_cells(grid), 64), meter};
    if (unit.size > 1)
        return grow_by_square(shape, blocked, (size_t)unit.size);
    size_t mark = arena->scratch;
    set_margin(shape, blocked, unit.margin, false);
    Status status = grow_by_disc(shape, blocked, unit.radius, arena);
    set_margin(shape, blocked, unit.margin, true);
    arena_drop_scratch(arena, mark);
    return status;
}
