#include "codec/write/field.h"

#include "codec/number.h"

enum {
    // Numbers written for each look at the room that is left.
    FIELD_STRIDE = WRITER_SPARE / NUMBER_ROOM,
    WORK_PER_KEY = 4,
};

// Each number is followed by a comma. A field with no sources has neither array.
static ALWAYS_INLINE char *put_costs(char *at, Field field, size_t first, size_t count)
{
    if (field.steps) {
        for (size_t i = first; i < first + count; i++) {
            at = put_whole(at, field.steps[i]);
            *at++ = ',';
        }
    } else {
        for (size_t i = first; i < first + count; i++) {
            at = put_cost(at, field.costs ? field.costs[i] : -1);
            *at++ = ',';
        }
    }
    return at;
}

static void write_cost_row(Writer *writer, Field field, size_t next, size_t end)
{
    for (; end - next > FIELD_STRIDE && writer_ok(writer); next += FIELD_STRIDE)
        writer->at = put_costs(writer_room(writer), field, next, FIELD_STRIDE);
    writer->at = put_costs(writer_room(writer), field, next, MIN(end - next, FIELD_STRIDE));
    writer->at -= end > next; // the last comma
}

void write_cost_rows(Writer *writer, const char *before, Field field, Box box)
{
    write_text(writer, before);
    write_text(writer, "[");
    for (int32_t row = box.first.row; row <= box.last.row && writer_ok(writer); row++) {
        size_t first = (size_t)row * field.stride + (size_t)box.first.col;
        write_text(writer, row > box.first.row ? ",[" : "[");
        write_cost_row(writer, field, first, first + (size_t)(box.last.col + 1 - box.first.col));
        write_text(writer, "]");
    }
    write_text(writer, "]");
}

void write_next_rows(Writer *writer, const char *before, const Flow *flow, Box box)
{
    write_text(writer, before);
    write_text(writer, "[");
    for (int32_t row = box.first.row; row <= box.last.row && writer_ok(writer); row++) {
        write_text(writer, row > box.first.row ? ",\"" : "\"");
        for (int32_t col = box.first.col; col <= box.last.col && writer_ok(writer);) {
            size_t count = (size_t)MIN(box.last.col + 1 - col, WRITER_SPARE);
            flow_keys(flow, (Cell){row, col}, count, writer_room(writer));
            writer->at += count;
            writer_spend(writer, WORK_PER_KEY * count);
            col += (int32_t)count;
        }
        write_text(writer, "\"");
    }
    write_text(writer, "]");
}
