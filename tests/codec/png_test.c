// Answers drawn as PNG, read back pixel by pixel.
#include <png.h>
#include <stdlib.h>

#include "codec/ask.h"
#include "support/test.h"

enum {
    START = 0x15803d,
    GOAL = 0x9333ea,
    CLOSEST = 0xd97706,
    PATH = 0x2583f5,
    WAYPOINT = 0x1d4ed8,
    BROKEN = 0xdc2626,
    LINK = 0xdb2777,
    WALL = 0x8492a6,
    SOLID = 0x1e293b,
    NO_ROOM = 0xd5dce6,
    COSTLY = 0xf3dfae,
    OPEN = 0xf1f5f9,
    SWEEP = 0xbcd9fa,
};

typedef struct {
    int width, height;
    uint8_t (*pixels)[3];
} Drawn;

static Drawn draw(const char *target, const char *body)
{
    const Reply *reply = ask_under((Conditions){0}, target, body);
    REQUIRE(!reply->problem.code, "%s", reply->problem.detail);
    ck_assert_str_eq(reply->content_type, "image/png");
    png_image image = {.version = PNG_IMAGE_VERSION};
    ck_assert(png_image_begin_read_from_memory(&image, reply->answer.data, reply->answer.length));
    image.format = PNG_FORMAT_RGB;
    Drawn drawn = {(int)image.width, (int)image.height,
                   calloc((size_t)image.width * image.height, 3)};
    ck_assert(png_image_finish_read(&image, NULL, drawn.pixels, 0, NULL));
    return drawn;
}

static int colour_at(Drawn drawn, int x, int y)
{
    const uint8_t *pixel = drawn.pixels[y * drawn.width + x];
    return pixel[0] << 16 | pixel[1] << 8 | pixel[2];
}

// At 32 pixels a cell.
static const struct {
    const char *target, *body;
    int width, height;
    struct {
        int x, y, colour;
    } probes[6];
} drawings[] = {
    {"/solve?format=png&costs={'~':2}",
     "['S#..','@#~G']",
     128,
     64,
     {{16, 16, START},
      {48, 6, BROKEN},
      {80, 16, PATH},
      {16, 48, SOLID},
      {48, 48, WALL},
      {80, 48, COSTLY}}},
    {"/solve?format=png&closest",
     "['S.@G']",
     128,
     32,
     {{48, 16, CLOSEST}, {112, 16, GOAL}, {34, 2, OPEN}}},
    {"/solve?format=png&hex=odd_r",
     "['S@','#G']",
     80,
     65,
     {{16, 18, START}, {48, 4, SOLID}, {64, 46, GOAL}}},
    {"/solve?format=png&hex=even_q&max_breaks=0",
     "['S@','#G']",
     65,
     80,
     {{18, 32, START}, {46, 16, SOLID}, {18, 64, WALL}, {46, 48, GOAL}}},
    {"/solve?format=png&size=2", "['...','...']", 96, 64, {{80, 48, SWEEP}, {48, 16, GOAL}}},
    {"/solve?format=png&radius=1&goal=0,1",
     "['....#']",
     160,
     32,
     {{70, 16, SWEEP}, {112, 16, NO_ROOM}}},
    {"/solve?format=png&path_format=waypoints&max_breaks=0",
     "['S..','##.','G..']",
     96,
     96,
     {{80, 16, WAYPOINT}, {48, 16, PATH}}},
    {"/solve?format=png&links={'from':[0,0],'to':[0,3]}&links={'from':[1,0],'to':[1,3]}",
     "['S.@.G','..@..']",
     160,
     64,
     {{16, 41, LINK}, {112, 9, PATH}, {80, 4, SOLID}}},
    {"/solve?format=png&one_way={'v':'down'}", "['SG','v.']", 64, 64, {{16, 54, SOLID}}},
    {"/solve?format=png&max_breaks=1",
     "+-+ +\n|S|G|\n+-+-+\n",
     68,
     36,
     {{18, 1, SOLID},
      {50, 1, OPEN},
      {66, 18, SOLID},
      {34, 12, BROKEN},
      {18, 18, START},
      {34, 5, SOLID}}},
};

TEST_EACH(each_mark_is_where_it_belongs, COUNT_OF(drawings))
{
    Drawn drawn = draw(drawings[round].target, drawings[round].body);
    ck_assert_int_eq(drawn.width, drawings[round].width);
    ck_assert_int_eq(drawn.height, drawings[round].height);
    for (size_t i = 0; i < 6 && drawings[round].probes[i].colour; i++) {
        int found = colour_at(drawn, drawings[round].probes[i].x, drawings[round].probes[i].y);
        REQUIRE(found == drawings[round].probes[i].colour, "probe %zu found %06x", i, found);
    }
    free(drawn.pixels);
}

TEST(a_large_grid_is_a_pixel_a_cell_and_its_path_hides_no_wall)
{
    enum { ROWS = 21, COLS = 1601, PIN = 20 };
    Buffer body = buffer_make(NULL, MIB);
    print_random_grid(&body, ROWS, COLS, 10, 1);
    char *text = strdup(ask("/solve?format=ascii&max_breaks=0", text_of(&body)));
    ck_assert_ptr_nonnull(strchr(text, '*'));
    Drawn drawn = draw("/solve?format=png&max_breaks=0", body.data);
    ck_assert(drawn.width == COLS && drawn.height == ROWS);
    int widened = 0;
    for (int y = 0; y < ROWS; y++) {
        for (int x = PIN; x < COLS - PIN; x++) {
            int found = colour_at(drawn, x, y), symbol = (uint8_t)text[y * (COLS + 1) + x];
            int wanted = symbol == '#' ? WALL : symbol == '*' || found == PATH ? PATH : OPEN;
            REQUIRE(found == wanted, "%c at %d, %d is %06x", symbol, x, y, found);
            widened += symbol == '.' && found == PATH;
        }
    }
    ck_assert_int_gt(widened, COLS / 2);
    free(drawn.pixels);
    free(text);
    buffer_release(&body);
}

TEST(a_png_has_the_answer_as_its_title)
{
    static const char title[] = "Title\0Distance 3, 1 break (max_breaks 1)";
    const Buffer *answer = &ask_under((Conditions){0}, "/solve?format=png", "['010']")->answer;
    ck_assert_ptr_nonnull(memmem(answer->data, answer->length, title, sizeof title - 1));
}

// libpng and zlib allocate from the arena, so this fails each of their allocations in turn.
TEST(every_arena_size_gives_the_picture_or_asks_for_more)
{
    const char *target = "/solve?format=png";
    Buffer right = answer_copy(ask_under((Conditions){0}, target, "['0']"));
    for (Conditions tight = {.arena_size = 32};
         !is_answered(ask_under(tight, target, "['0']"), buffer_bytes(&right));) {
        REQUIRE(tight.arena_size < MIB, "never answered");
        tight.arena_size += tight.arena_size < 16 * KIB ? 32 : 4 * KIB;
    }
    buffer_release(&right);
}
