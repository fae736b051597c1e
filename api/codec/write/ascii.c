// The grid as text, a character a cell, with the route drawn over it and a key below.
// Hexagons stand a space apart, so that a row can be shifted by half of one; for a column to be, a
// row takes two lines. A maze with thin walls is drawn in posts, dashes and bars.
#include "codec/write/scene.h"

#define RESET "\033[0m"

// Only the eight basic colours, which a terminal's theme keeps readable on its background.
static const struct {
    const char *symbol;
    const char *colour;
} looks[MARK_COUNT] = {
    [MARK_START] = {"S", "\033[0;1;7;32m"},    [MARK_GOAL] = {"G", "\033[0;1;7;35m"},
    [MARK_CLOSEST] = {"C", "\033[0;1;7;33m"},  [MARK_PATH] = {"*", "\033[0;1;36m"},
    [MARK_BROKEN] = {"X", "\033[0;1;7;31m"},   [MARK_WALL] = {"#", RESET},
    [MARK_SOLID] = {"@", "\033[0;1m"},         [MARK_COSTLY] = {"~", "\033[0;33m"},
    [MARK_WAYPOINT] = {"+", "\033[0;1;7;36m"}, [MARK_LINK_TAKEN] = {"O", "\033[0;1;7;34m"},
    [MARK_LINK] = {"o", "\033[0;1;34m"},       [MARK_NO_ROOM] = {":", "\033[0;2m"},
    [MARK_ONE_WAY] = {"><v^%", "\033[0;34m"}, // each straight move alone, and any other set
    [MARK_OPEN] = {".", "\033[0;2m"},
};

static char symbol_of(const Scene *scene, size_t index)
{
    Mark mark = scene->marks[index];
    Move move = MOVE_RIGHT;
    while (mark == MARK_ONE_WAY && move <= MOVE_UP &&
           scene->answer->course->grid.exits[index] != 1 << move)
        move++;
    return looks[mark].symbol[move];
}

// A line of text that shows every `stride`th cell of a row.
typedef struct {
    Cell first;
    int32_t stride;
    const char *indent, *gap;
} Line;

static void write_line(Writer *writer, const Scene *scene, Line line)
{
    const Grid *grid = scene->answer->grid;
    bool colour = scene->answer->colour;
    Mark before = MARK_COUNT;
    for (Cell cell = line.first; cell.col < grid->cols && writer_ok(writer);
         cell.col += line.stride) {
        size_t index = grid_index(grid, cell);
        const char *space = before == MARK_COUNT ? line.indent : line.gap;
        if (*space) {
            write_text(writer, colour ? RESET : "");
            write_text(writer, space);
        }
        if (colour && (*space || scene->marks[index] != before))
            write_text(writer, looks[scene->marks[index]].colour);
        write_char(writer, symbol_of(scene, index));
        before = scene->marks[index];
    }
    write_text(writer, colour ? RESET "\n" : "\n");
}

static void write_row(Writer *writer, const Scene *scene, int32_t row)
{
    Hex hex = scene_hex(scene);
    if (hex == HEX_NONE) {
        write_line(writer, scene, (Line){{row, 0}, 1, "", ""});
    } else if (hex_shifts_rows(hex)) {
        bool is_shifted = scene_is_shifted(scene, (Cell){row, 0});
        write_line(writer, scene, (Line){{row, 0}, 1, is_shifted ? " " : "", " "});
    } else {
        int32_t upper = scene_is_shifted(scene, (Cell){row, 0});
        for (int32_t line = 0; line < 2; line++) {
            int32_t col = upper ^ line;
            if (col < scene->answer->grid->cols)
                write_line(writer, scene, (Line){{row, col}, 2, col ? "  " : "", "   "});
        }
    }
}

static void write_mark(Writer *writer, const Scene *scene, Mark mark)
{
    bool colour = scene->answer->colour && mark != MARK_OPEN;
    write_text(writer, colour ? looks[mark].colour : "");
    write_text(writer, mark == MARK_OPEN ? " " : looks[mark].symbol);
    write_text(writer, colour ? RESET : "");
}

// For each cell, whether the route crosses its upper and its left side.
static const MoveSet *find_crossings(const Scene *scene)
{
    const Grid *grid = scene->answer->grid;
    MoveSet *crossed =
        arena_scratch_zeroed(scene->answer->arena, grid_cells(grid), sizeof *crossed);
    if (!crossed)
        return NULL;
    for (uint32_t step = 0; scene->route && step < scene->route->steps; step++) {
        const Cell *cells = &scene->route->cells[step];
        Move move = move_between(cells[0], cells[1]);
        crossed[grid_index(grid, cells[0])] |= (MoveSet)(1 << move);
        crossed[grid_index(grid, cells[1])] |= (MoveSet)(1 << (move ^ 1));
    }
    return crossed;
}

static void write_side(Writer *writer, const Scene *scene, const MoveSet *crossed, Cell cell,
                       Move side)
{
    const Grid *grid = scene->answer->grid;
    bool is_wall = scene_wall_before(scene, cell, side);
    const char *flank = side == MOVE_LEFT ? "" : is_wall ? "-" : " ";
    write_text(writer, flank);
    if (grid_contains(grid, cell) && crossed[grid_index(grid, cell)] >> side & 1)
        write_mark(writer, scene, is_wall ? MARK_BROKEN : MARK_PATH);
    else
        write_text(writer, !is_wall ? " " : side == MOVE_LEFT ? "|" : "-");
    write_text(writer, flank);
}

static void write_maze(Writer *writer, const Scene *scene)
{
    const Grid *grid = scene->answer->grid;
    const MoveSet *crossed = find_crossings(scene);
    if (!crossed)
        writer->status = STATUS_OUT_OF_MEMORY;
    for (Cell cell = {0, 0}; crossed && cell.row <= grid->rows && writer_ok(writer); cell.row++) {
        for (cell.col = 0; cell.col < grid->cols; cell.col++) {
            write_char(writer, '+');
            write_side(writer, scene, crossed, cell, MOVE_UP);
        }
        write_text(writer, "+\n");
        if (cell.row == grid->rows)
            break;
        for (cell.col = 0; cell.col < grid->cols; cell.col++) {
            write_side(writer, scene, crossed, cell, MOVE_LEFT);
            write_char(writer, ' ');
            write_mark(writer, scene, scene->marks[grid_index(grid, cell)]);
            write_char(writer, ' ');
        }
        write_side(writer, scene, crossed, cell, MOVE_LEFT);
        write_char(writer, '\n');
    }
}

static void write_key(Writer *writer, const Scene *scene)
{
    bool colour = scene->answer->colour;
    for (Mark mark = 0; mark < MARK_COUNT; mark++)
        if (scene->in_key[mark])
            write_format(writer, "%s%s%s%s %s", mark ? "  " : "", colour ? looks[mark].colour : "",
                         looks[mark].symbol, colour ? RESET : "", mark_names[mark]);
    write_text(writer, "\n");
}

void write_ascii(Writer *writer, const Answer *answer)
{
    Scene scene;
    if (!scene_open(&scene, writer, answer))
        return;
    scene_mark_route(&scene);
    if (scene.sides) {
        scene.in_key[MARK_OPEN] = false;
        write_maze(writer, &scene);
    } else {
        for (int32_t row = 0; row < answer->grid->rows && writer_ok(writer); row++)
            write_row(writer, &scene, row);
    }
    write_text(writer, "\n");
    write_key(writer, &scene);
    write_format(writer, "%s\n", scene_headline(&scene).text);
    for (size_t i = 0; i < answer->result->tradeoff_count && writer_ok(writer); i++)
        write_format(writer, "  %s\n", scene_tradeoff_line(&scene, i).text);
}
