#include "codec/write/reading.h"

#include <inttypes.h>

#include "codec/write/json_values.h"

static void write_row(Writer *writer, const Grid *grid, int32_t row)
{
    static const char symbols[] = {[CELL_OPEN] = '.', [CELL_WALL] = '#', [CELL_SOLID] = '@'};
    write_text(writer, row ? ",\"" : "\"");
    for (Cell cell = {row, 0}; cell.col < grid->cols && writer_ok(writer);) {
        char *at = writer_room(writer);
        for (int32_t end = MIN(cell.col + WRITER_SPARE, grid->cols); cell.col < end; cell.col++)
            *at++ = symbols[grid_kind(grid, cell)];
        writer->at = at;
    }
    write_text(writer, "\"");
}

static void write_ends(Writer *writer, const Query *query, Coords coords)
{
    if (query->sources.count)
        write_cell(writer, ",\"start\":", query->sources.cells[0], coords);
    else
        write_text(writer, ",\"start\":null");
    if (query->goals.count)
        write_cells(writer, ",\"goals\":", query->goals, coords);
    else
        write_text(writer, ",\"goals\":null");
}

void write_reading(Writer *writer, const Request *request, const Reading *reading,
                   const Query *query)
{
    const Grid *grid = &reading->grid;
    write_whole(writer, "{\"rows\":", grid->rows);
    write_whole(writer, ",\"cols\":", grid->cols);
    write_text(writer, ",\"cells\":[");
    for (int32_t row = 0; row < grid->rows && writer_ok(writer); row++)
        write_row(writer, grid, row);
    write_text(writer, "]");
    write_ends(writer, query, request->coords);
    write_format(writer, ",\"max_breaks\":%" PRIu64 "}", query->max_breaks);
}
