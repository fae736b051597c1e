#include "forms.h"

#include <zlib.h>

#include "../harness/require.h"

#define GRID "{\"grid\":"
#define SIZED GRID "{\"rows\":R,\"cols\":C,"

static const CellValue zero = 0, tile = 255, block = VALUE_CHARACTER + U'█';

const Form forms[] = {
    {"Row strings", GRID "[\"", "0", "1", "", "\",\"", "\"]}", PACKING_NONE, NULL},
    {"Nested arrays", GRID "[[", "0", "1", ",", "],[", "]]}", PACKING_NONE, NULL},
    {"Nested arrays, spaced", GRID " [[", "0", "1", ", ", "], [", "]]}", PACKING_NONE, NULL},
    {"Row strings of `.#`", GRID "[\"", ".", "#", "", "\",\"", "\"]}", PACKING_NONE, NULL},
    {"Row strings, `\"wall\":0`", GRID "[\"", "1", "0", "", "\",\"", "\"]}", PACKING_NONE, &zero},
    {"Row strings of `·█`", GRID "[\"", "·", "█", "", "\",\"", "\"]}", PACKING_NONE, &block},
    {"Row strings, gzip", GRID "[\"", "0", "1", "", "\",\"", "\"]}", PACKING_GZIP, NULL},
    {"Nested arrays, `\"wall\":0`", GRID "[[", "1", "0", ",", "],[", "]]}", PACKING_NONE, &zero},
    {"Nested arrays, indented", "{\n  \"grid\": [\n    [\n      ", "0", "1", ",\n      ",
     "\n    ],\n    [\n      ", "\n    ]\n  ]\n}\n", PACKING_NONE, NULL},
    {"Nested booleans", GRID "[[", "false", "true", ",", "],[", "]]}", PACKING_NONE, NULL},
    {"Nested strings", GRID "[[", "\"0\"", "\"1\"", ",", "],[", "]]}", PACKING_NONE, NULL},
    {"Nested tile numbers", GRID "[[", "17", "255", ",", "],[", "]]}", PACKING_NONE, &tile},
    {"Bare array", "[[", "0", "1", ",", "],[", "]]", PACKING_NONE, NULL},
    {"One string", GRID "\"", "0", "1", "", "\\n", "\"}", PACKING_NONE, NULL},
    {"Flat", SIZED "\"cells\":[", "0", "1", ",", ",", "]}}", PACKING_NONE, NULL},
    {"Packed bits", SIZED "\"bits\":\"", "0", "1", "", "", "\"}}", PACKING_BITS, NULL},
    {"Judge input", "R C\n", "0", "1", "", "\n", "\n", PACKING_NONE, NULL},
    {"Rows of `.#`", "", ".", "#", "", "\n", "\n", PACKING_NONE, NULL},
    {"Rows of spaces and `#`", "", " ", "#", "", "\r\n", "\r\n", PACKING_NONE, NULL},
    {"Rows in UTF-16", "", "0", "1", "", "\r\n", "\r\n", PACKING_UTF16, NULL},
    {"Commas", "", "0", "1", ",", "\n", "\n", PACKING_NONE, NULL},
    {"Semicolons, quoted", "", "\"0\"", "\"1\"", ";", "\r\n", "\r\n", PACKING_NONE, NULL},
    {"Tabs, `TRUE`", "", "FALSE", "TRUE", "\t", "\r\n", "\r\n", PACKING_NONE, NULL},
    {"Spaces", "", "0", "1", " ", "\n", "\n", PACKING_NONE, NULL},
    {"Commas, `1.0`", "", "0.0", "1.0", ",", "\n", "\n", PACKING_NONE, NULL},
    {"NumPy's `savetxt`", "", "0.000000000000000000e+00", "1.000000000000000000e+00", " ", "\n",
     "\n", PACKING_NONE, NULL},
    {"Moving AI", "type octile\nheight R\nwidth C\nmap\n", ".", "@", "", "\n", "\n", PACKING_NONE,
     NULL},
    {"Tiled, TMX", "<map width='C' height='R'><layer name='Walls'><data encoding='csv'>\n", "0",
     "17", ",", ",\n", "\n</data></layer></map>\n", PACKING_NONE, NULL},
    {"Tiled, JSON", "{\"width\":C,\"height\":R,\"layers\":[{\"name\":\"Walls\",\"data\":[", "0",
     "17", ", ", ",\n", "]}]}\n", PACKING_NONE, NULL},
};

const size_t form_count = COUNT_OF(forms);

static void put_head(Buffer *out, const char *head, const Map *map)
{
    for (; *head; head++) {
        if (*head == 'R' || *head == 'C')
            buffer_print(out, "%d", *head == 'R' ? map->rows : map->cols);
        else
            buffer_append(out, (Bytes){head, 1});
    }
}

static void put_rows(Buffer *out, const Form *form, const Map *map)
{
    Bytes open = bytes_of(form->open), wall = bytes_of(form->wall);
    for (int32_t row = 0; row < map->rows; row++) {
        for (int32_t col = 0; col < map->cols; col++) {
            const char *separator = col ? form->between_cells : row ? form->between_rows : "";
            if (*separator)
                buffer_put(out, separator);
            buffer_append(out, map_kind(map, (Cell){row, col}) == CELL_OPEN ? open : wall);
        }
    }
}

static void put_bits(Buffer *out, const Map *map)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t cells = map_cells(map), bits = round_up(cells, 8);
    for (size_t first = 0; first < round_up(bits, 24); first += 6) {
        unsigned digit = 0;
        for (size_t i = first; i < first + 6; i++)
            digit = digit << 1 | (i < cells && map->kinds[i] == CELL_WALL);
        buffer_append(out, (Bytes){first < bits ? &digits[digit] : "=", 1});
    }
}

// `text` is ASCII.
static void put_utf16(Buffer *out, Bytes text)
{
    buffer_put(out, "\xff\xfe");
    for (size_t i = 0; i < text.length; i++)
        buffer_append(out, (Bytes){(char[]){text.data[i], 0}, 2});
}

static void put_gzip(Buffer *out, Bytes text)
{
    enum { GZIP_WINDOW = 16 + MAX_WBITS, MEMORY_LEVEL = 8 };
    z_stream stream = {.next_in = (Bytef *)text.data, .avail_in = (uInt)text.length};
    int status = deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW, MEMORY_LEVEL,
                              Z_DEFAULT_STRATEGY);
    stream.avail_out = (uInt)deflateBound(&stream, text.length);
    stream.next_out = (Bytef *)buffer_reserve(out, stream.avail_out);
    REQUIRE(status == Z_OK && deflate(&stream, Z_FINISH) == Z_STREAM_END, "cannot compress a body");
    out->length += stream.total_out;
    deflateEnd(&stream);
}

static Buffer converted(Buffer text, void (*put)(Buffer *, Bytes))
{
    Buffer out = buffer_make(NULL, text.limit);
    put(&out, buffer_bytes(&text));
    buffer_release(&text);
    return out;
}

Buffer form_write(const Form *form, const Map *map)
{
    Buffer body = buffer_make(NULL, 1024 * MIB);
    put_head(&body, form->head, map);
    if (form->packing == PACKING_BITS)
        put_bits(&body, map);
    else
        put_rows(&body, form, map);
    buffer_put(&body, form->tail);
    REQUIRE(!body.fault, "no memory for a body");
    if (form->packing == PACKING_UTF16)
        return converted(body, put_utf16);
    return form->packing == PACKING_GZIP ? converted(body, put_gzip) : body;
}

Buffer form_begin_request(const Form *form, const Map *map)
{
    Buffer body = form_write(form, map);
    body.length--;
    return body;
}

void form_end_request(Buffer *body, const Map *map, const char *fields)
{
    buffer_print(body, ",\"start\":[%d,%d],\"goal\":[%d,%d]%s}", map->start.row, map->start.col,
                 map->goal.row, map->goal.col, fields);
}

Buffer form_request(const Form *form, const Map *map, const char *fields)
{
    Buffer body = form_begin_request(form, map);
    form_end_request(&body, map, fields);
    return body;
}

Buffer form_begin_terrain(const Map *map, const char *symbols)
{
    Buffer body = buffer_make(NULL, 1024 * MIB);
    buffer_put(&body, map->costs ? "{\"costs\":\"values\",\"grid\":[\"" : GRID "[\"");
    for (size_t i = 0; i < map_cells(map); i++) {
        const char *usual = map->kinds[i] ? "#" : &"0123456789"[map->costs ? map->costs[i] : 0];
        buffer_append(&body, (Bytes){symbols && symbols[i] ? &symbols[i] : usual, 1});
        if ((i + 1) % (size_t)map->cols == 0)
            buffer_put(&body, i + 1 < map_cells(map) ? "\",\"" : "\"]");
    }
    return body;
}
