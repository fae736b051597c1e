#include "codec/write/reading.h"

#include <inttypes.h>

#include "codec/escape.h"
#include "codec/write/answer.h"
#include "codec/write/json_values.h"
#include "codec/write/terrain.h"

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
    write_cell_or_null(writer, ",\"start\":", first_cell(query->sources), coords);
    if (query->goals.count)
        write_cells(writer, ",\"goals\":", query->goals, coords);
    else
        write_text(writer, ",\"goals\":null");
}

static void write_string(Writer *writer, const char *before, const char *string)
{
    write_text(writer, before);
    writer_flush(writer);
    write_json_string(writer->out, bytes_of(string));
}

static void write_strings(Writer *writer, const char *before, const char *const *strings,
                          size_t count)
{
    write_text(writer, before);
    write_text(writer, "[");
    for (size_t i = 0; i < count && writer_ok(writer); i++)
        write_string(writer, i ? "," : "", strings[i]);
    write_text(writer, "]");
}

static void write_tiled_map(Writer *writer, const Reading *reading, Coords coords)
{
    write_strings(writer, ",\"layers\":", reading->layers, reading->layer_count);
    write_text(writer, ",\"names\":{");
    for (size_t i = 0; i < reading->name_count && writer_ok(writer); i++) {
        write_string(writer, i ? "," : "", reading->names[i].name);
        write_cells(writer, ":", reading->names[i].cells, coords);
    }
    Cell origin = reading->origin; // write_cell takes no negative numbers
    write_format(writer, "},\"origin\":[%d,%d]", coords == COORDS_XY ? origin.col : origin.row,
                 coords == COORDS_XY ? origin.row : origin.col);
}

void write_reading(Writer *writer, const Request *request, const Reading *reading,
                   const Course *course, const Query *query)
{
    const Grid *grid = &course->edited;
    write_size(writer, grid);
    write_format(writer, ",\"input\":\"%s\",\"cells\":[", reading->input);
    for (int32_t row = 0; row < grid->rows && writer_ok(writer); row++)
        write_row(writer, grid, row);
    write_text(writer, "]");
    write_terrain(writer, grid, request->coords);
    write_movement(writer, request, course);
    write_ends(writer, query, request->coords);
    write_format(writer, ",\"max_breaks\":%" PRIu64, query->max_breaks);
    if (request->defaults.objective == MINIMIZE_BREAKS)
        write_text(writer, ",\"minimize\":\"breaks\"");
    if (request->defaults.path_format != PATH_CELLS)
        write_choice(writer, ",\"path_format\":", field_specs[FIELD_PATH_FORMAT].argument,
                     (int)request->defaults.path_format);
    if (reading->layers)
        write_tiled_map(writer, reading, request->coords);
    write_strings(writer, ",\"notes\":", reading->notes, reading->note_count);
    write_text(writer, "}");
}
