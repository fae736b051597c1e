#include "codec/formats/picture/frame.h"

#include "base/sort.h"

enum {
    LONGEST_SEARCHED = 1 << 16, // in pixels: no page with a maze on it has a longer side
    PIXELS_PER_WOBBLE = 512,    // a scanned wall this long may stray a pixel from a straight line
    SAMPLED_LINES = 16,
};

// The box, grown to hold the walls of a row from column `from` up to `to`.
static Box include_walls(Box box, const Walls *walls, int32_t row, int32_t from, int32_t to)
{
    for (int32_t col = from; col < to; col += 64) {
        uint64_t found = walls_from(walls, row, col, to);
        if (found) {
            int32_t left = col + __builtin_ctzll(found), right = col + 63 - __builtin_clzll(found);
            box = box_joining(box, (Box){{row, left}, {row, right}});
        }
    }
    return box;
}

// Between the first and last rows with walls, only the margins need looking at.
static Box box_round_walls(const Walls *walls)
{
    Box box = {{INT32_MAX, INT32_MAX}, {-1, -1}};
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

static int32_t edge_length(const Frame *frame)
{
    Box box = frame->box;
    int32_t down = box.last.row - box.first.row, across = box.last.col - box.first.col;
    if (frame->hull.edge)
        return frame->hull.length;
    return down && across ? 2 * (down + across) : down + across + 1;
}

// The cell that is `place` steps clockwise from the outline's first.
static Cell on_edge(const Frame *frame, int32_t place)
{
    Box box = frame->box;
    int32_t down = box.last.row - box.first.row, across = box.last.col - box.first.col;
    if (frame->hull.edge)
        return frame->hull.edge[place];
    if (place <= across + down)
        return (Cell){box.first.row + MAX(place - across, 0), box.first.col + MIN(place, across)};
    place -= across + down;
    return (Cell){box.last.row - MAX(place - across, 0), box.last.col - MIN(place, across)};
}

// A slanting wall is ragged, so on a hull one that is near will do.
static bool is_covered(const Walls *walls, const Frame *frame, int32_t place)
{
    Cell cell = on_edge(frame, place);
    if (!frame->hull.edge)
        return is_wall(walls, cell);
    Box box = frame->box;
    int32_t side = MIN(box.last.row - box.first.row, box.last.col - box.first.col);
    int32_t reach = 1 + side / PIXELS_PER_WOBBLE;
    return count_walls(
        walls, (Box){{MAX(cell.row - reach, box.first.row), MAX(cell.col - reach, box.first.col)},
                     {MIN(cell.row + reach, box.last.row), MIN(cell.col + reach, box.last.col)}});
}

static int compare_cells(const void *one, const void *other)
{
    const Cell *a = one, *b = other;
    return a->row != b->row ? a->row - b->row : a->col - b->col;
}

static Cell middle_of(const Frame *frame, int32_t first, int32_t length)
{
    Cell one = on_edge(frame, (first + (length - 1) / 2) % edge_length(frame));
    Cell other = on_edge(frame, (first + length / 2) % edge_length(frame));
    return compare_cells(&other, &one) < 0 ? other : one;
}

// Goes once round the outline from a wall, so that no gap is cut in two.
static Frame frame_at(const Walls *walls, Box box, Hull hull)
{
    Frame frame = {.has_walls = true, .box = box, .hull = hull};
    int32_t length = edge_length(&frame), start = 0, run = 0;
    while (!is_covered(walls, &frame, start))
        start++;
    for (int32_t place = start + 1; place <= start + length; place++) {
        if (!is_covered(walls, &frame, place < length ? place : place - length)) {
            run++;
        } else if (run) {
            frame.gaps[frame.gap_count % 2] = middle_of(&frame, place - run, run);
            frame.gap_count++;
            frame.open_count += (size_t)run;
            run = 0;
        }
    }
    frame.is_framed = 5 * frame.open_count <= (size_t)length;
    sort(frame.gaps, COUNT_OF(frame.gaps), sizeof(Cell), compare_cells);
    return frame;
}

Frame frame_round_all(const Walls *walls)
{
    Box box = box_round_walls(walls);
    return box.last.row < 0 ? (Frame){0} : frame_at(walls, box, (Hull){0});
}

// A page has a margin, or a row that misses its maze or only grazes it: one with two runs of walls
// at most, which do not nearly fill it. This spares other pictures the search for components, which
// can take ten times as long as decoding them.
static bool may_be_page(const Walls *walls, const Frame *all)
{
    Box box = all->box;
    int32_t width = box.last.col - box.first.col + 1;
    if (!all->is_framed && width < walls->cols)
        return true;
    for (int32_t row = box.first.row; row <= box.last.row; row++) {
        size_t runs = 0, count = 0;
        uint64_t before = 0;
        for (int32_t col = box.first.col; col <= box.last.col && runs <= 2; col += 64) {
            uint64_t found = walls_from(walls, row, col, box.last.col + 1);
            runs += count_bits(found & ~(found << 1 | before >> 63));
            count += count_bits(found);
            before = found;
        }
        if (runs <= 2 && 5 * count < 4 * (size_t)width)
            return true;
    }
    return false;
}

static int32_t count_crossings(const Walls *walls, Cell cell, Move move, int32_t length)
{
    int32_t count = 0;
    for (bool was_wall = false; length--; cell = cell_after(cell, move)) {
        count += is_wall(walls, cell) && !was_wall;
        was_wall = is_wall(walls, cell);
    }
    return count;
}

// Whether a row and a column through the middle half of the box cross more than six walls between
// them, on average. A lake, or a house of up to four rooms, may have two gaps but is no maze.
static bool has_many_walls(const Walls *walls, Box box)
{
    int32_t rows = box.last.row - box.first.row + 1, cols = box.last.col - box.first.col + 1;
    int32_t count = 0;
    for (int32_t i = SAMPLED_LINES / 2; i < SAMPLED_LINES * 3 / 2; i++) {
        Cell left = {box.first.row + rows * i / (2 * SAMPLED_LINES), box.first.col};
        Cell top = {box.first.row, box.first.col + cols * i / (2 * SAMPLED_LINES)};
        count += count_crossings(walls, left, MOVE_RIGHT, cols) +
                 count_crossings(walls, top, MOVE_DOWN, rows);
    }
    return count > 6 * SAMPLED_LINES;
}

static int64_t area_of(Box box)
{
    return (int64_t)(box.last.row - box.first.row + 1) * (box.last.col - box.first.col + 1);
}

typedef struct {
    const Walls *walls;
    Box box; // round all of them
    size_t wall_count;
    Component components[MOST_COMPONENTS];
} Page;

// The pixels of the border lines round two components.
static size_t count_border(const Page *page, const Component *one, const Component *other)
{
    size_t count = 0;
    Box box = box_joining(one->box, other->box);
    for (const Component *line = page->components; line < one; line++)
        if (area_of(box_joining(line->box, box)) == area_of(line->box))
            count += line->size;
    return count;
}

// Sets the frame if two components make a maze: one that has two gaps, and but for border lines
// 80% of the page's walls. What is small within a border is furniture in a room.
static Status try_maze(const Page *page, const Component *one, const Component *other, Arena *arena,
                       Frame *frame)
{
    const Walls *walls = page->walls;
    Box box = box_joining(one->box, other->box);
    size_t border = count_border(page, one, other), within = count_walls(walls, box);
    size_t mark = arena->scratch;
    if (5 * within < 4 * (page->wall_count - border) ||
        (border && 8 * area_of(box) < area_of(page->box)))
        return STATUS_OK;

    Frame maze = frame_at(walls, box, (Hull){0});
    if (!maze.is_framed) {
        TRY(hull_round(one, other, arena, &maze.hull));
        maze = frame_at(walls, box, maze.hull);
    }
    // Walls that do not touch the outer one are scattered obstacles, if they are most.
    size_t joined = one->size + (other == one ? 0 : other->size);
    if (frame_has_two_gaps(maze) &&
        ((!border && !maze.hull.edge) || (2 * joined >= within && has_many_walls(walls, box))))
        *frame = maze;
    else
        arena_drop_scratch(arena, mark);
    return STATUS_OK;
}

// A path between a maze's gaps parts its walls in two, so it is two components and their islands,
// or one if it has no solution.
Status frame_find(const Walls *walls, Arena *arena, Meter *meter, Frame *frame)
{
    *frame = frame_round_all(walls);
    Page page = {.walls = walls, .box = frame->box};
    if (!frame->has_walls || (frame->is_framed && frame->gap_count >= 2) ||
        MAX(walls->rows, walls->cols) > LONGEST_SEARCHED || !may_be_page(walls, frame))
        return STATUS_OK;

    page.wall_count = count_walls(walls, page.box);
    TRY(largest_components(walls, arena, meter, page.components));
    const Component *end = page.components;
    while (end < page.components + MOST_COMPONENTS && end->size)
        end++;
    for (const Component *one = page.components; one < end; one++) {
        for (const Component *other = one + 1; other <= end; other++) {
            TRY(try_maze(&page, one, other < end ? other : one, arena, frame));
            if (frame_has_two_gaps(*frame))
                return STATUS_OK;
            TRY(meter_spend(meter, (uint64_t)area_of(page.box) / 64));
        }
    }
    return STATUS_OK;
}

void frame_list_open(const Walls *walls, const Frame *frame, Cell *cells)
{
    if (frame->hull.edge) {
        for (int32_t place = 0, count = 0; place < frame->hull.length; place++)
            if (!is_covered(walls, frame, place))
                cells[count++] = frame->hull.edge[place];
        sort(cells, frame->open_count, sizeof *cells, compare_cells);
        return;
    }
    Box box = frame->box;
    for (Cell cell = box.first; cell.row <= box.last.row; cell.row++) {
        bool is_edge = cell.row == box.first.row || cell.row == box.last.row;
        int32_t step = is_edge ? 1 : MAX(box.last.col - box.first.col, 1);
        for (cell.col = box.first.col; cell.col <= box.last.col; cell.col += step)
            if (!is_wall(walls, cell))
                *cells++ = cell;
    }
}
