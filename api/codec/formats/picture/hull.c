#include "codec/formats/picture/hull.h"

#define NO_PIXEL INT32_MAX

// Lowers a column for each row to the greatest convex function that is nowhere above them, rounded
// up. This is Andrew's monotone chain, and `chain` is room for its rows.
static void make_convex(int32_t *cols, int32_t count, int32_t *chain)
{
    int32_t length = 0;
    for (int32_t row = 0; row < count; row++) {
        if (cols[row] == NO_PIXEL)
            continue;
        for (; length >= 2; length--) {
            int32_t a = chain[length - 2], b = chain[length - 1];
            if ((int64_t)(cols[b] - cols[a]) * (row - a) < (int64_t)(cols[row] - cols[a]) * (b - a))
                break;
        }
        chain[length++] = row;
    }
    for (int32_t i = 1; i < length; i++) {
        int32_t a = chain[i - 1], b = chain[i];
        for (int32_t row = a + 1; row < b; row++) {
            int64_t rise = (int64_t)(cols[b] - cols[a]) * (row - a);
            cols[row] = cols[a] + (int32_t)(rise / (b - a)) + (rise % (b - a) > 0);
        }
    }
}

// The right side is negated, so that it is made convex as the left is.
static void include(const Component *component, int32_t top, int32_t *left, int32_t *right)
{
    for (int32_t row = component->box.first.row; row <= component->box.last.row; row++) {
        left[row - top] = MIN(left[row - top], component->spans[row].first);
        right[row - top] = MIN(right[row - top], -component->spans[row].last);
    }
}

// Adds the cells along a row from `*at` up to a column, and leaves `*at` there.
static void walk_to(Hull *hull, Cell *at, int32_t col)
{
    for (; at->col != col; at->col += col > at->col ? 1 : -1)
        hull->edge[hull->length++] = *at;
}

// Steps to the next row where both rows have the column, so as to stay inside.
static void step(Hull *hull, Cell *at, int32_t row, int32_t col)
{
    if (row > at->row ? col < at->col : col > at->col)
        walk_to(hull, at, col);
    hull->edge[hull->length++] = *at;
    at->row = row;
    walk_to(hull, at, col);
}

static void trace_edge(Hull *hull, int32_t top, int32_t bottom)
{
    Cell at = {top, hull->spans[top].first};
    walk_to(hull, &at, hull->spans[top].last);
    for (int32_t row = top + 1; row <= bottom; row++)
        step(hull, &at, row, hull->spans[row].last);
    walk_to(hull, &at, hull->spans[bottom].first);
    for (int32_t row = bottom - 1; row >= top; row--)
        step(hull, &at, row, hull->spans[row].first);
}

Status hull_round(const Component *one, const Component *other, Arena *arena, Hull *hull)
{
    Box box = box_joining(one->box, other->box);
    int32_t top = box.first.row, rows = box.last.row - top + 1;
    size_t half = (size_t)rows + (size_t)(box.last.col - box.first.col);
    // A sliver's sides may cross, which at worst doubles its edge.
    *hull = (Hull){.spans = ARENA_SCRATCH(arena, Span, (size_t)box.last.row + 1),
                   .edge = ARENA_SCRATCH(arena, Cell, 4 * half)};
    int32_t *left = ARENA_SCRATCH(arena, int32_t, 3 * (size_t)rows);
    if (!hull->spans || !hull->edge || !left)
        return STATUS_OUT_OF_MEMORY;

    int32_t *right = left + rows, *chain = right + rows;
    for (int32_t i = 0; i < rows; i++)
        left[i] = right[i] = NO_PIXEL;
    include(one, top, left, right);
    include(other, top, left, right);
    make_convex(left, rows, chain);
    make_convex(right, rows, chain);
    for (int32_t i = 0; i < rows; i++)
        hull->spans[top + i] = (Span){left[i], MAX(-right[i], left[i])};
    trace_edge(hull, top, box.last.row);
    return STATUS_OK;
}
