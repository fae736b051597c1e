#include "codec/formats/picture/frame.h"

#include "base/bits.h"
#include "base/util.h"

static bool is_wall(const Walls *walls, Cell cell)
{
    size_t index = (size_t)cell.row * (size_t)walls->cols + (size_t)cell.col;
    return plane_has(walls->plane, index) != (walls->flip & 1);
}

static const Box no_box = {{INT32_MAX, INT32_MAX}, {-1, -1}};

// The walls among up to 64 cells of a row, from column `from` up to `to`.
static uint64_t walls_from(const Walls *walls, int32_t row, int32_t from, int32_t to)
{
    size_t first = (size_t)row * (size_t)walls->cols + (size_t)from;
    uint64_t found = plane_window(walls->plane, first) ^ walls->flip;
    return to - from < 64 ? found & ~(UINT64_MAX << (uint32_t)(to - from) % 64) : found;
}

static size_t count_walls(const Walls *walls, int32_t row, int32_t from, int32_t to)
{
    size_t count = 0;
    for (int32_t col = from; col < to; col += 64)
        count += count_bits(walls_from(walls, row, col, to));
    return count;
}

// The box, grown to hold the walls of a row from column `from` up to `to`.
static Box include_walls(Box box, const Walls *walls, int32_t row, int32_t from, int32_t to)
{
    for (int32_t col = from; col < to; col += 64) {
        uint64_t found = walls_from(walls, row, col, to);
        if (found) {
            int32_t left = col + __builtin_ctzll(found), right = col + 63 - __builtin_clzll(found);
            box = (Box){{MIN(box.first.row, row), MIN(box.first.col, left)},
                        {MAX(box.last.row, row), MAX(box.last.col, right)}};
        }
    }
    return box;
}

// Between the first and last rows with walls, only the margins need looking at.
static Box box_round_walls(const Walls *walls)
{
    Box box = no_box;
    for (int32_t row = 0; row < walls->rows && box.last.row < 0; row++)
        box = include_walls(box, walls, row, 0, walls->cols);
    for (int32_t row = walls->rows - 1; row > box.first.row; row--) {
        if (row > box.last.row) {
            box = include_walls(box, walls, row, 0, walls->cols);
        } else {
            box = include_walls(box, walls, row, 0, box.first.col);
            box = include_walls(box, walls, row, box.last.col + 1, walls->cols);
        }
    }
    return box;
}

// The box round the first and the last row that are nearly as full of walls as any: a maze's top
// and bottom, whatever else is on the page.
static Box box_round_long_walls(const Walls *walls)
{
    size_t most = 0;
    for (int32_t row = 0; row < walls->rows; row++) {
        size_t count = count_walls(walls, row, 0, walls->cols);
        most = MAX(most, count);
    }
    int32_t top = 0, bottom = walls->rows - 1;
    while (4 * count_walls(walls, top, 0, walls->cols) < 3 * most)
        top++;
    while (4 * count_walls(walls, bottom, 0, walls->cols) < 3 * most)
        bottom--;
    Box box = include_walls(no_box, walls, top, 0, walls->cols);
    return include_walls(box, walls, bottom, 0, walls->cols);
}

static size_t count_within(const Walls *walls, Box box)
{
    size_t count = 0;
    for (int32_t row = box.first.row; row <= box.last.row; row++)
        count += count_walls(walls, row, box.first.col, box.last.col + 1);
    return count;
}

static int32_t edge_length(Box box)
{
    int32_t down = box.last.row - box.first.row, across = box.last.col - box.first.col;
    return down && across ? 2 * (down + across) : down + across + 1;
}

// The cell that is `place` steps clockwise from the box's first.
static Cell on_edge(Box box, int32_t place)
{
    int32_t down = box.last.row - box.first.row, across = box.last.col - box.first.col;
    if (place <= across + down)
        return (Cell){box.first.row + MAX(place - across, 0), box.first.col + MIN(place, across)};
    place -= across + down;
    return (Cell){box.last.row - MAX(place - across, 0), box.last.col - MIN(place, across)};
}

static bool comes_before(Cell a, Cell b)
{
    return a.row != b.row ? a.row < b.row : a.col < b.col;
}

static Cell middle_of(Box box, int32_t first, int32_t length)
{
    Cell one = on_edge(box, (first + (length - 1) / 2) % edge_length(box));
    Cell other = on_edge(box, (first + length / 2) % edge_length(box));
    return comes_before(other, one) ? other : one;
}

// Goes once round from a wall, so that no gap is cut in two.
static void find_gaps(Frame *frame, const Walls *walls)
{
    int32_t length = edge_length(frame->box), start = 0, run = 0;
    while (!is_wall(walls, on_edge(frame->box, start)))
        start++;
    for (int32_t place = start + 1; place <= start + length; place++) {
        if (!is_wall(walls, on_edge(frame->box, place < length ? place : place - length))) {
            run++;
        } else if (run) {
            frame->gaps[frame->gap_count++ % 2] = middle_of(frame->box, place - run, run);
            frame->open_count += (size_t)run;
            run = 0;
        }
    }
    frame->is_framed = 5 * frame->open_count <= (size_t)length;
}

static Frame frame_at(const Walls *walls, Box box)
{
    Frame frame = {.box = box, .has_walls = box.last.row >= 0};
    if (!frame.has_walls)
        return frame;
    find_gaps(&frame, walls);
    Cell one = frame.gaps[0], other = frame.gaps[1];
    if (comes_before(other, one))
        frame.gaps[0] = other, frame.gaps[1] = one;
    return frame;
}

// A page that has a maze and a caption also has a margin, or else an empty row between them. This
// spares most other pictures a count of their walls.
static bool may_be_captioned(const Walls *walls, Box box)
{
    if (box.first.col > 0 || box.last.col < walls->cols - 1)
        return true;
    for (int32_t row = 0; row < walls->rows; row++) {
        int32_t col = 0;
        while (col < walls->cols && !walls_from(walls, row, col, walls->cols))
            col += 64;
        if (col >= walls->cols)
            return true;
    }
    return false;
}

Frame frame_of(const Walls *walls)
{
    Frame all = frame_at(walls, box_round_walls(walls));
    if (all.is_framed || !all.has_walls || !may_be_captioned(walls, all.box))
        return all;
    Frame maze = frame_at(walls, box_round_long_walls(walls));
    bool is_captioned = frame_has_two_gaps(maze) &&
                        5 * count_within(walls, maze.box) >= 4 * count_within(walls, all.box);
    return is_captioned ? maze : all;
}

void frame_list_open(const Walls *walls, Box box, Cell *cells)
{
    for (Cell cell = box.first; cell.row <= box.last.row; cell.row++) {
        bool is_edge = cell.row == box.first.row || cell.row == box.last.row;
        int32_t step = is_edge ? 1 : MAX(box.last.col - box.first.col, 1);
        for (cell.col = box.first.col; cell.col <= box.last.col; cell.col += step)
            if (!is_wall(walls, cell))
                *cells++ = cell;
    }
}
