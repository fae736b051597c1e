// The values that JSON answers are made of. Each is written after the text `before`.
#pragma once

#include "codec/choices.h"
#include "codec/number.h"
#include "codec/request/request.h"
#include "codec/write/writer.h"

static ALWAYS_INLINE void write_whole(Writer *writer, const char *before, int64_t number)
{
    write_text(writer, before);
    writer->at = put_whole(writer_room(writer), number);
}

static ALWAYS_INLINE void write_cell(Writer *writer, const char *before, Cell cell, Coords coords)
{
    write_text(writer, before);
    char *at = writer_room(writer);
    *at++ = '[';
    at = put_whole(at, coords == COORDS_XY ? cell.col : cell.row);
    *at++ = ',';
    at = put_whole(at, coords == COORDS_XY ? cell.row : cell.col);
    *at++ = ']';
    writer->at = at;
}

static inline void write_cell_or_null(Writer *writer, const char *before, const Cell *cell,
                                      Coords coords)
{
    write_text(writer, before);
    if (cell)
        write_cell(writer, "", *cell, coords);
    else
        write_text(writer, "null");
}

static inline void write_cells(Writer *writer, const char *before, CellList list, Coords coords)
{
    write_text(writer, before);
    write_text(writer, "[");
    for (size_t i = 0; i < list.count && writer_ok(writer); i++)
        write_cell(writer, i ? "," : "", list.cells[i], coords);
    write_text(writer, "]");
}

// One of a field's `words`, in quotes.
static inline void write_choice(Writer *writer, const char *before, const char *words, int index)
{
    Bytes word = choices_word(words, index);
    write_format(writer, "%s\"%.*s\"", before, (int)word.length, word.data);
}

// Writes the opening brace, "rows" and "cols", with which every answer begins.
static inline void write_size(Writer *writer, const Grid *grid)
{
    write_whole(writer, "{\"rows\":", grid->rows);
    write_whole(writer, ",\"cols\":", grid->cols);
}
