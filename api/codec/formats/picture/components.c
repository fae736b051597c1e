// A scanline flood fill, which erases each component from a copy of the walls as it measures it.
#include "codec/formats/picture/components.h"

#include <string.h>

enum { WORK_PER_RUN = 8 };

typedef struct {
    int32_t row;
    Span span;
} Run;

typedef struct {
    uint64_t *plane; // the walls that are in no component yet
    Walls left;      // the same
    Run *stack;
    size_t height, room;
    Meter *meter;
} Fill;

// The first wall in a row from column `from` up to `to`, or else `to`.
static int32_t next_wall(const Walls *walls, int32_t row, int32_t from, int32_t to)
{
    for (; from < to; from += 64) {
        uint64_t found = walls_from(walls, row, from, to);
        if (found)
            return from + __builtin_ctzll(found);
    }
    return to;
}

// Moves the run of walls through a cell from the plane to the stack.
static Status take_run(Fill *fill, Cell cell)
{
    Walls open = fill->left;
    open.flip = ~open.flip;
    Span span = {cell.col, next_wall(&open, cell.row, cell.col, open.cols) - 1};
    while (span.first > 0 && is_wall(&fill->left, (Cell){cell.row, span.first - 1}))
        span.first--;

    size_t start = (size_t)cell.row * (size_t)open.cols, end = start + (size_t)span.last + 1;
    for (size_t index = start + (size_t)span.first, count; index < end; index += count) {
        count = MIN(end - index, 64 - index % 64);
        fill->plane[index / 64] ^= UINT64_MAX >> (64 - count) << index % 64;
    }
    if (fill->height == fill->room)
        return STATUS_OUT_OF_MEMORY;
    fill->stack[fill->height++] = (Run){cell.row, span};
    return meter_spend(fill->meter, WORK_PER_RUN + (uint64_t)(span.last - span.first) / 8);
}

static Status take_runs_touching(Fill *fill, int32_t row, Span span)
{
    const Walls *walls = &fill->left;
    if (row < 0 || row == walls->rows)
        return STATUS_OK;
    int32_t col = MAX(span.first - 1, 0), end = MIN(span.last + 2, walls->cols);
    while ((col = next_wall(walls, row, col, end)) < end)
        TRY(take_run(fill, (Cell){row, col}));
    return STATUS_OK;
}

// Each run is in a row of the component so far, or in the one below: the seed is in its top row.
static void add_run(Component *component, Run run)
{
    Span *span = &component->spans[run.row];
    *span = run.row > component->box.last.row
                ? run.span
                : (Span){MIN(span->first, run.span.first), MAX(span->last, run.span.last)};
    component->box =
        box_joining(component->box, (Box){{run.row, run.span.first}, {run.row, run.span.last}});
    component->size += (size_t)(run.span.last - run.span.first) + 1;
}

static Status take_component(Fill *fill, Cell seed, Component *component)
{
    *component = (Component){.box = {seed, {-1, -1}}, .spans = component->spans};
    TRY(take_run(fill, seed));
    while (fill->height) {
        Run run = fill->stack[--fill->height];
        add_run(component, run);
        TRY(take_runs_touching(fill, run.row - 1, run.span));
        TRY(take_runs_touching(fill, run.row + 1, run.span));
    }
    return STATUS_OK;
}

static int32_t extent(const Component *component)
{
    Box box = component->box;
    return component->size ? box.last.row - box.first.row + box.last.col - box.first.col : -1;
}

// Moves the last of the list up to its place.
static void rank(Component list[MOST_COMPONENTS + 1])
{
    for (size_t i = MOST_COMPONENTS; i > 0 && extent(&list[i]) > extent(&list[i - 1]); i--) {
        Component smaller = list[i - 1];
        list[i - 1] = list[i];
        list[i] = smaller;
    }
}

Status largest_components(const Walls *walls, Arena *arena, Meter *meter,
                          Component largest[MOST_COMPONENTS])
{
    size_t rows = (size_t)walls->rows, words = plane_words(rows * (size_t)walls->cols);
    Component list[MOST_COMPONENTS + 1];
    Span *spans = ARENA_SCRATCH(arena, Span, rows * COUNT_OF(list));
    size_t mark = arena->scratch;
    Fill fill = {.plane = ARENA_SCRATCH(arena, uint64_t, words),
                 .left = *walls,
                 .room = rows * divide_up((size_t)walls->cols, 2),
                 .meter = meter};
    fill.stack = arena_scratch_up_to(arena, &fill.room, sizeof(Run), 100);
    if (!spans || !fill.plane || !fill.stack)
        return STATUS_OUT_OF_MEMORY;
    fill.left.plane = memcpy(fill.plane, walls->plane, words * sizeof *fill.plane);
    for (size_t i = 0; i < COUNT_OF(list); i++)
        list[i] = (Component){.spans = spans + i * rows};

    for (int32_t row = 0; row < walls->rows; row++) {
        for (int32_t col = 0; (col = next_wall(&fill.left, row, col, walls->cols)) < walls->cols;) {
            TRY(take_component(&fill, (Cell){row, col}, &list[MOST_COMPONENTS]));
            rank(list);
        }
    }
    memcpy(largest, list, MOST_COMPONENTS * sizeof *largest);
    arena_drop_scratch(arena, mark);
    return STATUS_OK;
}
