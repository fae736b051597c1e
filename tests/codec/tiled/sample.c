#include "codec/tiled/sample.h"

#include <endian.h>
#include <zlib.h>
#include <zstd.h>

#include "support/random.h"
#include "support/test.h"

enum { MOST_SIDE = 24, LAYERS = 3, WALLS_LAYER = 1, TILE = 16 };
enum { SECOND_FIRST_GID = 100, COLLIDING_GID = SECOND_FIRST_GID + 2 };

typedef enum { ELEMENTS, CSV, BASE64, ZLIB, GZIP, ZSTD, ENCODING_COUNT } Encoding;

typedef struct {
    Encoding encoding;
    bool is_json, is_infinite, has_external_tileset;
    int rows, cols, top, left, chunk_side, spawn_row, spawn_col;
    uint32_t gids[LAYERS][MOST_SIDE][MOST_SIDE];
    Buffer *out;
} Sample;

static void draw(Sample *sample, Random *random)
{
    static const uint32_t gids[] = {0, 0, 0, 0, 0, 3, 99, COLLIDING_GID - 1, COLLIDING_GID};
    sample->rows = random_between(random, 2, MOST_SIDE);
    sample->cols = random_between(random, 2, MOST_SIDE);
    sample->top = sample->is_infinite ? random_between(random, -1000, 1000) : 0;
    sample->left = sample->is_infinite ? random_between(random, -1000, 1000) : 0;
    sample->chunk_side = random_between(random, 5, 16);
    sample->spawn_row = random_between(random, 0, sample->rows - 1);
    sample->spawn_col = random_between(random, 0, sample->cols - 1);
    for (int layer = 0; layer < LAYERS; layer++)
        for (int i = 0; i < sample->rows * sample->cols; i++) {
            uint32_t gid = PICK(random, gids), flips = (uint32_t)random_next(random) << 28;
            sample->gids[layer][i / sample->cols][i % sample->cols] = gid ? gid | flips : 0;
        }
    // Opposite corners fix the box, and one of them is open.
    sample->gids[0][0][0] = sample->gids[WALLS_LAYER][sample->rows - 1][sample->cols - 1] = 3;
    sample->gids[1][0][0] = sample->gids[2][0][0] = 0;
}

static size_t pack(Encoding encoding, Bytes plain, uint8_t *packed, size_t room)
{
    if (encoding == ZSTD)
        return ZSTD_compress(packed, room, plain.data, plain.length, 1);
    z_stream stream = {.next_in = (Bytef *)plain.data,
                       .avail_in = (uInt)plain.length,
                       .next_out = packed,
                       .avail_out = (uInt)room};
    deflateInit2(&stream, 1, Z_DEFLATED, encoding == GZIP ? 25 : 9, 1, Z_DEFAULT_STRATEGY);
    REQUIRE(deflate(&stream, Z_FINISH) == Z_STREAM_END, "no room to deflate");
    deflateEnd(&stream);
    return stream.total_out;
}

static void write_base64(const Sample *sample, const uint8_t *bytes, size_t length)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t i = 0; i < length; i += 3) {
        uint32_t bits = 0;
        for (size_t k = 0; k < 3; k++)
            bits = bits << 8 | (i + k < length ? bytes[i + k] : 0U);
        for (size_t k = 0; k < 4; k++) {
            int digit = i + k <= length ? digits[bits >> (18 - 6 * k) & 63] : '=';
            buffer_print(sample->out, "%s%c", digit == '/' && sample->is_json ? "\\" : "", digit);
        }
    }
}

// Of a rectangle that may reach past the drawing.
static void write_tiles(const Sample *sample, int layer, int top, int left, int rows, int cols)
{
    Buffer *out = sample->out;
    uint32_t ids[MOST_SIDE * MOST_SIDE] = {0};
    bool is_listed = sample->encoding <= CSV;
    buffer_put(out, !sample->is_json ? "\n" : is_listed ? "'data':[" : "'data':'");
    for (int i = 0; i < rows * cols; i++) {
        int row = top + i / cols, col = left + i % cols;
        bool is_drawn = row >= 0 && row < sample->rows && col >= 0 && col < sample->cols;
        uint32_t gid = is_drawn ? sample->gids[layer][row][col] : 0;
        ids[i] = htole32(gid);
        if (sample->encoding == ELEMENTS && !sample->is_json)
            buffer_print(out, gid ? " <tile gid='%u'/>\n" : " <tile/>\n", gid);
        else if (is_listed)
            buffer_print(out, "%s%u", i == 0 ? "" : i % cols ? "," : ",\n", gid);
    }
    Bytes plain = {(const char *)ids, (size_t)(rows * cols) * sizeof *ids};
    uint8_t packed[2 * sizeof ids] = {0};
    if (sample->encoding == BASE64)
        write_base64(sample, (const uint8_t *)ids, plain.length);
    else if (!is_listed)
        write_base64(sample, packed, pack(sample->encoding, plain, packed, sizeof packed));
    buffer_put(out, !sample->is_json ? "\n" : is_listed ? "]" : "'");
}

static void write_chunks(const Sample *sample, int layer)
{
    int side = sample->chunk_side;
    const char *joint = "";
    for (int top = -3; top < sample->rows; top += side)
        for (int left = -2; left < sample->cols; left += side, joint = ",") {
            int x = sample->left + left, y = sample->top + top;
            if (sample->is_json)
                buffer_print(sample->out, "%s{'x':%d,'y':%d,'width':%d,'height':%d,", joint, x, y,
                             side, side);
            else
                buffer_print(sample->out, "\n<chunk x='%d' y='%d' width='%d' height='%d'>", x, y,
                             side, side);
            write_tiles(sample, layer, top, left, side, side);
            buffer_put(sample->out, sample->is_json ? "}" : "</chunk>");
        }
}

static void write_layer(const Sample *sample, int layer, const char *name)
{
    static const char *const compressions[] = {"", "", "", "zlib", "gzip", "zstd"};
    Buffer *out = sample->out;
    const char *compression = compressions[sample->encoding];
    const char *encoding = sample->encoding <= CSV ? "csv" : "base64";
    if (sample->is_json)
        buffer_put(out, sample->is_infinite ? "{'chunks':[" : "{");
    else if (sample->encoding == ELEMENTS)
        buffer_print(out, "<layer name='%s'><data>", name);
    else
        buffer_print(out, "<layer name='%s'><data encoding='%s' compression='%s'>", name, encoding,
                     compression);
    if (sample->is_infinite)
        write_chunks(sample, layer);
    else
        write_tiles(sample, layer, 0, 0, sample->rows, sample->cols);
    if (sample->is_json)
        buffer_print(out, "%s,'compression':'%s','encoding':'%s','name':'%s'}",
                     sample->is_infinite ? "]" : "", compression, encoding, name);
    else
        buffer_put(out, "</data></layer>\n");
}

#define XML_TILES                                                                            \
    "<tile id='1'><properties><property name='collides' value='false'/></properties></tile>" \
    "<tile id='2'><properties><property name='collides' value='true'/></properties></tile>"
#define JSON_TILES                                                        \
    "'tiles':[{'id':1,'properties':[{'name':'collides','value':false}]}," \
    "{'id':2,'properties':[{'name':'collides','value':true}]}]"

// The point lies a tile to the left, in a group that is shifted by one.
static int spawn_x(const Sample *sample)
{
    return (sample->left + sample->spawn_col - 1) * TILE + 3;
}

static void write_xml(const Sample *sample)
{
    Buffer *out = sample->out;
    buffer_print(out,
                 "<?xml version='1.0' encoding='UTF-8'?>\n<map orientation='orthogonal' width='%d' "
                 "height='%d' tilewidth='16' tileheight='16' infinite='%d'>\n<tileset "
                 "firstgid='1'/><tileset firstgid='%d'%s</tileset>\n",
                 sample->is_infinite ? 1 : sample->cols, sample->rows, sample->is_infinite,
                 SECOND_FIRST_GID,
                 sample->has_external_tileset ? " source='../sets/a b.tsx'>" : ">" XML_TILES);
    write_layer(sample, 0, "Ground");
    buffer_put(out, "<imagelayer name='Sky'/><group name='Level' offsetx='16'>");
    write_layer(sample, WALLS_LAYER, "Walls");
    buffer_print(out,
                 "<objectgroup name='Things'><object name='Spawn' x='%d' y='%d'><point/></object>"
                 "</objectgroup></group>",
                 spawn_x(sample), (sample->top + sample->spawn_row) * TILE);
    write_layer(sample, 2, "Top");
    buffer_put(out, "</map>\n");
}

// Keys come in alphabetical order, so that sizes follow what they measure.
static void write_json(const Sample *sample)
{
    Buffer *out = sample->out;
    buffer_print(out, "{'height':%d,'infinite':%s,'layers':[", sample->rows,
                 sample->is_infinite ? "true" : "false");
    write_layer(sample, 0, "Ground");
    buffer_put(out, ",{'name':'Sky','type':'imagelayer'},{'layers':[");
    write_layer(sample, WALLS_LAYER, "Walls");
    buffer_print(out,
                 ",{'name':'Things','objects':[{'name':'Spawn','point':true,'x':%d,'y':%d}]}],"
                 "'name':'Level','offsetx':16},",
                 spawn_x(sample), (sample->top + sample->spawn_row) * TILE);
    write_layer(sample, 2, "Top");
    buffer_print(out,
                 "],'orientation':'orthogonal','tileheight':16,'tilesets':[{'firstgid':1},"
                 "{'firstgid':%d,%s}],'tilewidth':16,'width':%d}\n",
                 SECOND_FIRST_GID,
                 sample->has_external_tileset ? "'source':'..\\/sets\\/a b.tsx'" : JSON_TILES,
                 sample->is_infinite ? 1 : sample->cols);
}

static char symbol_at(const Sample *sample, int row, int col)
{
    bool is_void = true;
    for (int layer = 0; layer < LAYERS; layer++) {
        uint32_t gid = sample->gids[layer][row][col] % (1U << 28);
        if (gid == COLLIDING_GID || (gid && layer == WALLS_LAYER))
            return '#';
        is_void &= !gid;
    }
    return is_void && sample->is_infinite ? '@' : '.';
}

static void write_wanted(const Sample *sample, Buffer *wanted)
{
    for (int row = 0; row < sample->rows; row++) {
        buffer_put(wanted, row ? "','" : "'input':'tiled','cells':['");
        for (int col = 0; col < sample->cols; col++)
            buffer_print(wanted, "%c", symbol_at(sample, row, col));
    }
    buffer_print(wanted,
                 "']\n'layers':['Ground','Level','Walls','Things','Top'],"
                 "'names':{'Spawn':[[%d,%d]]},'origin':[%d,%d]\n'max_breaks':0\n",
                 sample->spawn_row, sample->spawn_col, sample->top, sample->left);
}

void write_sample(int style, uint64_t seed, Buffer *body, Buffer *wanted)
{
    int switches = style / ENCODING_COUNT;
    Sample sample = {(Encoding)(style % ENCODING_COUNT), switches & 1, switches & 2, switches & 4,
                     .out = body};
    draw(&sample, &(Random){seed});
    if (sample.has_external_tileset)
        buffer_put(body, "--b\r\nContent-Disposition: form-data; name=a; filename=map\r\n\r\n");
    (sample.is_json ? write_json : write_xml)(&sample);
    if (sample.has_external_tileset)
        buffer_print(body,
                     "\r\n--b\r\nContent-Disposition: form-data; name=b; filename='a b.tsx'\r\n\r\n"
                     "%s\r\n--b--",
                     seed % 2 ? "<tileset>" XML_TILES "</tileset>" : "{" JSON_TILES "}");
    write_wanted(&sample, wanted);
}
