// The cells of a PNG. Where they are large enough to be counted, the white canvas shows between
// them.
#include <math.h>

#include "codec/write/painting.h"

static bool upright_hexagon(double x, double y)
{
    return fabs(x) <= 0.5 && fabs(x) / 2 + fabs(y) * HEX_PITCH <= 0.5;
}

static bool flat_hexagon(double x, double y)
{
    return upright_hexagon(y, x);
}

static void paint_cell(const Painting *painting, Cell cell, Ink ink, int32_t gap)
{
    Hex hex = scene_hex(painting->scene);
    int32_t side = painting->cell - gap, wall = painting->wall;
    if (hex == HEX_NONE)
        canvas_fill(&painting->canvas, cell.col * painting->cell + wall,
                    cell.row * painting->cell + wall, side - wall, side - wall, ink);
    else
        canvas_stamp(&painting->canvas, hex_shifts_rows(hex) ? upright_hexagon : flat_hexagon,
                     painting_centre(painting, cell), side, ink);
}

static void paint_cells(const Painting *painting)
{
    const Grid *grid = painting->scene->answer->grid;
    Writer *writer = painting->canvas.writer;
    const uint8_t *mark = painting->scene->marks;
    bool is_ruled = painting_is_ruled(painting);
    for (Cell cell = {0, 0}; cell.row < grid->rows && writer_ok(writer); cell.row++) {
        for (cell.col = 0; cell.col < grid->cols; cell.col++, mark++)
            if (is_ruled || *mark != MARK_OPEN)
                paint_cell(painting, cell, *mark, is_ruled);
        writer_spend(writer, (uint64_t)grid->cols);
    }
}

static void paint_thin_walls(const Painting *painting)
{
    const Grid *grid = painting->scene->answer->grid;
    const Canvas *canvas = &painting->canvas;
    int32_t wall = painting->wall, length = painting->cell + wall;
    for (Cell cell = {0, 0}; cell.row <= grid->rows && writer_ok(canvas->writer); cell.row++) {
        for (cell.col = 0; cell.col <= grid->cols; cell.col++) {
            int32_t x = cell.col * painting->cell, y = cell.row * painting->cell;
            if (scene_wall_before(painting->scene, cell, MOVE_UP))
                canvas_fill(canvas, x, y, length, wall, MARK_SOLID);
            if (scene_wall_before(painting->scene, cell, MOVE_LEFT))
                canvas_fill(canvas, x, y, wall, length, MARK_SOLID);
        }
        writer_spend(canvas->writer, 4 * (uint64_t)grid->cols);
    }
}

// An arrow for each way out of each one-way cell.
static void paint_arrows(const Painting *painting, const Grid *grid)
{
    for (size_t i = 0; i < grid_cells(grid); i++) {
        if (painting->scene->marks[i] == MARK_SOLID || grid->exits[i] == EVERY_MOVE)
            continue;
        Point centre = painting_centre(painting, grid_cell(grid, i));
        for (Move move = MOVE_RIGHT; move <= MOVE_UP_RIGHT; move++) {
            Cell way = cell_after((Cell){0, 0}, move);
            double reach = 0.4 * painting->cell / hypot(way.row, way.col);
            Point tip = {centre.x + way.col * reach, centre.y + way.row * reach};
            Brush brush = {MARK_SOLID, .width = MAX(painting->cell / 16.0, 1)};
            if (grid->exits[i] >> move & 1) {
                canvas_line(&painting->canvas, centre, tip, brush);
                canvas_arrowhead(&painting->canvas, centre, tip, 0.2 * painting->cell, brush);
            }
        }
    }
}

void paint_ground(const Painting *painting)
{
    const Grid *grid = &painting->scene->answer->course->grid;
    paint_cells(painting);
    if (painting->wall)
        paint_thin_walls(painting);
    if (grid->exits && painting_is_ruled(painting))
        paint_arrows(painting, grid);
}
