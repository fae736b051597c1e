// The cells of an SVG. A run of like squares is one stroke, and a hexagon is one short outline.
#include <math.h>

#include "codec/write/svg.h"

// XML parsers limit an attribute's length.
enum { RUNS_PER_ELEMENT = 4096 };

static void write_runs(Writer *writer, const Scene *scene, Mark mark)
{
    size_t cols = (size_t)scene->answer->grid->cols;
    const uint8_t *end = scene->marks + grid_cells(scene->answer->grid);
    const uint8_t *at = scene->marks;
    Cell pen = {0, 0};
    write_format(writer, "<g stroke=\"%s\"><path d=\"M-.5 0", mark_colours[mark]);
    for (size_t runs = 1; writer_ok(writer); runs++) {
        at = memchr(at, (int)mark, (size_t)(end - at));
        if (!at)
            break;
        size_t index = (size_t)(at - scene->marks);
        Cell first = {(int32_t)(index / cols), (int32_t)(index % cols)};
        int32_t length = 1;
        while ((size_t)first.col + (size_t)length < cols && at[length] == mark)
            length++;
        if (runs % RUNS_PER_ELEMENT == 0) {
            write_text(writer, "\"/><path d=\"M-.5 0");
            pen = (Cell){0, 0};
        }
        svg_step(writer, "m", first.col - pen.col);
        svg_step(writer, " ", first.row - pen.row);
        svg_step(writer, "h", length);
        pen = (Cell){first.row, first.col + length};
        at += length;
    }
    write_text(writer, "\"/></g>\n");
}

static void write_squares(Writer *writer, const Scene *scene)
{
    const Grid *grid = scene->answer->grid;
    write_format(writer,
                 "<g shape-rendering=\"crispEdges\">"
                 "<rect x=\"-.5\" y=\"-.5\" width=\"%d\" height=\"%d\" fill=\"%s\"/>\n",
                 grid->cols, grid->rows, mark_colours[MARK_OPEN]);
    for (Mark mark = MARK_WALL; mark < MARK_OPEN; mark++)
        if (scene->in_key[mark])
            write_runs(writer, scene, mark);
    write_text(writer, "</g>\n");
}

// Faint lines between cells that are large enough to be counted.
static void write_rulings(Writer *writer, const Grid *grid, double cell)
{
    if (cell < SMALLEST_PLAIN_CELL)
        return;
    write_format(writer, "<path stroke=\"#fff\" opacity=\".6\" stroke-width=\"%g\" d=\"", 1 / cell);
    for (int32_t row = 0; row + 1 < grid->rows; row++)
        write_format(writer, "M-.5 %d.5h%d", row, grid->cols);
    for (int32_t col = 0; col + 1 < grid->cols; col++)
        write_format(writer, "M%d.5-.5v%d", col, grid->rows);
    write_text(writer, "\"/>\n");
}

// The walls above cells, row by row, or to their left, column by column. A run is one stroke.
static void write_thin_walls(Writer *writer, const Scene *scene, Move side)
{
    const Grid *grid = scene->answer->grid;
    bool across = side == MOVE_UP;
    Move along = across ? MOVE_RIGHT : MOVE_DOWN;
    size_t runs = 0;
    Cell pen = {0, 0};
    write_text(writer, "<path d=\"M-.5-.5");
    for (int32_t line = 0; line <= (across ? grid->rows : grid->cols) && writer_ok(writer);
         line++) {
        Cell cell = across ? (Cell){line, 0} : (Cell){0, line};
        for (; across ? cell.col < grid->cols : cell.row < grid->rows;
             cell = cell_after(cell, along)) {
            if (!scene_wall_before(scene, cell, side))
                continue;
            if (++runs % RUNS_PER_ELEMENT == 0) {
                write_text(writer, "\"/><path d=\"M-.5-.5");
                pen = (Cell){0, 0};
            }
            svg_step(writer, "m", cell.col - pen.col);
            svg_step(writer, " ", cell.row - pen.row);
            int32_t length = 0;
            for (; scene_wall_before(scene, cell, side); cell = cell_after(cell, along))
                length++;
            svg_step(writer, across ? "h" : "v", length);
            pen = cell;
        }
    }
    write_text(writer, "\"/>\n");
}

// Drawn as if rows were shifted, on a lattice where a hexagon is 2 wide and a row is 3 high.
static void write_hexagons_of(Writer *writer, const Scene *scene, Mark mark)
{
    const Grid *grid = scene->answer->grid;
    bool by_rows = hex_shifts_rows(scene_hex(scene));
    Cell pen = {0, 0};
    write_format(writer, "<g fill=\"%s\"><path d=\"M0-2", mark_colours[mark]);
    for (size_t i = 0, drawn = 0; i < grid_cells(grid) && writer_ok(writer); i++) {
        if (scene->marks[i] != mark)
            continue;
        if (++drawn % RUNS_PER_ELEMENT == 0) {
            write_text(writer, "\"/><path d=\"M0-2");
            pen = (Cell){0, 0};
        }
        Cell cell = grid_cell(grid, i);
        Cell at = {3 * (by_rows ? cell.row : cell.col),
                   2 * (by_rows ? cell.col : cell.row) + scene_is_shifted(scene, cell)};
        svg_step(writer, "m", at.col - pen.col);
        svg_step(writer, " ", at.row - pen.row);
        write_text(writer, "l1 1v2l-1 1-1-1v-2z");
        pen = at;
    }
    write_text(writer, "\"/></g>\n");
    writer_spend(writer, grid_cells(grid) / 4);
}

// Open hexagons that are too small to count are one rectangle behind the rest.
static void write_hexagons(Writer *writer, const Scene *scene, double cell)
{
    const Grid *grid = scene->answer->grid;
    bool is_ruled = cell >= SMALLEST_PLAIN_CELL;
    if (!is_ruled) {
        Point far = scene_centre(scene, (Cell){grid->rows - 1, grid->cols - 1});
        write_format(writer, "<rect x=\"-.5\" y=\"-.5\" width=\"%g\" height=\"%g\" fill=\"%s\"/>\n",
                     far.x + 1, far.y + 1, mark_colours[MARK_OPEN]);
    }
    write_format(writer,
                 hex_shifts_rows(scene_hex(scene))
                     ? "<g transform=\"matrix(.5 0 0 %.9g 0 0)\"%s>\n"
                     : "<g transform=\"matrix(0 .5 %.9g 0 0 0)\"%s>\n",
                 HEX_PITCH / 3, is_ruled ? " stroke=\"#fff\" stroke-width=\".1\"" : "");
    for (Mark mark = MARK_WALL; mark < MARK_COUNT; mark++)
        if (scene->in_key[mark] && (is_ruled || mark != MARK_OPEN))
            write_hexagons_of(writer, scene, mark);
    write_text(writer, "</g>\n");
}

// An arrow for each way out of each one-way cell.
static void write_arrows(Writer *writer, const Grid *grid)
{
    write_text(writer, "<g stroke=\"#0f766e\" stroke-width=\".07\" stroke-linecap=\"round\">\n");
    for (size_t i = 0; i < grid_cells(grid) && writer_ok(writer); i++) {
        Cell cell = grid_cell(grid, i);
        if (grid->exits[i] == EVERY_MOVE || grid_kind(grid, cell) == CELL_SOLID)
            continue;
        for (Move move = MOVE_RIGHT; move <= MOVE_UP_RIGHT; move++) {
            Cell way = cell_after((Cell){0, 0}, move);
            if (grid->exits[i] >> move & 1)
                write_format(writer,
                             "<path transform=\"translate(%d %d)rotate(%.0f)\" "
                             "d=\"M0 0H.4M.22-.2.42 0 .22.2\"/>\n",
                             cell.col, cell.row, atan2(way.row, way.col) * 180 / M_PI);
        }
    }
    write_text(writer, "</g>\n");
}

void svg_ground(Writer *writer, const Scene *scene, double cell)
{
    const Grid *grid = &scene->answer->course->grid;
    if (scene_hex(scene) != HEX_NONE) {
        write_hexagons(writer, scene, cell);
        return;
    }
    write_squares(writer, scene);
    write_rulings(writer, grid, cell);
    if (scene->sides) {
        write_format(writer, "<g stroke=\"%s\" stroke-width=\".14\" stroke-linecap=\"square\">\n",
                     mark_colours[MARK_SOLID]);
        write_thin_walls(writer, scene, MOVE_UP);
        write_thin_walls(writer, scene, MOVE_LEFT);
        write_text(writer, "</g>\n");
    }
    if (grid->exits && cell >= SMALLEST_PLAIN_CELL)
        write_arrows(writer, grid);
}
