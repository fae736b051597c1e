// Maze pictures as they are printed and scanned: inside border lines, tilted, and with captions.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "codec/ask.h"
#include "codec/phrase.h"
#include "support/test.h"

enum { SIDE = 200, BLOCK = 12, BLOCKS = 9 };

// Its gaps are side by side on the way round the outside, and far apart on the way through.
static const char *const winding[BLOCKS] = {"#.#######", "#.......#", "#######.#",
                                            "#.......#", "#.#######", "#.......#",
                                            "#######.#", "........#", "#########"};
static const char *const shut[BLOCKS] = {"#.#######", "#.......#", "#######.#",
                                         "#.......#", "#########", "#.......#",
                                         "#######.#", "........#", "#########"};
static const char *const two_blocks[BLOCKS] = {"####.####", "####.####", "####.####",
                                               "####.####", "####.####", "####.####",
                                               "####.####", "####.####", "####.####"};
static const char *const house[BLOCKS] = {"#.#######", "#.......#", "#.......#",
                                          "#.......#", "######..#", "#.......#",
                                          "#.......#", "#.......#", "#######.#"};
static const char *const lake[BLOCKS] = {"####.####", "#########", "#########",
                                         "#########", "#########", "#########",
                                         "#########", "#########", "####.####"};

typedef struct {
    double degrees;
    int borders;
    bool has_caption; // and specks
} Print;

typedef struct {
    double x, y; // from the middle of the page
} Point;

static Point turned(Point point, double degrees)
{
    double sine = sin(degrees * M_PI / 180), cosine = cos(degrees * M_PI / 180);
    return (Point){point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

static bool is_inked(const char *const *maze, Print print, int row, int col)
{
    Point at = turned((Point){col + 0.5 - SIDE / 2.0, row + 0.5 - SIDE / 2.0}, -print.degrees);
    double out = fmax(fabs(at.x), fabs(at.y));
    if (out < BLOCKS * BLOCK / 2.0)
        return maze[(int)(at.y / BLOCK + BLOCKS / 2.0)][(int)(at.x / BLOCK + BLOCKS / 2.0)] == '#';
    bool is_letter = at.y > 60 && at.y < 66 && fabs(at.x) < 30 && (int)(at.x + 30) % 6 < 3;
    bool is_speck = row % 41 == 0 && col % 37 == 0 && out > 58;
    bool is_line = out > 72 && out < 72 + 5 * print.borders && (int)(out - 72) % 5 < 2;
    return is_line || (print.has_caption && (is_letter || is_speck));
}

static Phrase pixel_of(Print print, int row, int col)
{
    Point at = {(col + 0.5 - BLOCKS / 2.0) * BLOCK, (row + 0.5 - BLOCKS / 2.0) * BLOCK};
    at = turned(at, print.degrees);
    Phrase pixel = {0};
    phrase_add(&pixel, "%d,%d", (int)(at.y + SIDE / 2.0), (int)(at.x + SIDE / 2.0));
    return pixel;
}

static const Reply *ask_page(const char *const *maze, Print print, const char *target)
{
    static char file[16 + SIDE * SIDE];
    char *at = file + snprintf(file, sizeof file, "P1 %d %d ", SIDE, SIDE);
    for (int i = 0; i < SIDE * SIDE; i++)
        *at++ = is_inked(maze, print, i / SIDE, i % SIDE) ? '1' : '0';
    return ask_bytes((Conditions){0}, target, bytes_between(file, at));
}

// From just inside one gap to just inside the other, unless `ends` is false.
static double distance(const char *const *maze, Print print, const char *fields, bool ends)
{
    Phrase target = {0};
    phrase_add(&target, "/solve?format=plain&diagonal=always&%s", fields);
    if (ends)
        phrase_add(&target, "&start=%s&goal=%s", pixel_of(print, 1, 1).text,
                   pixel_of(print, 7, 1).text);
    const Reply *reply = ask_page(maze, print, target.text);
    REQUIRE(!reply->problem.code, "%s", reply->problem.detail);
    return strtod(reply->answer.data, NULL);
}

static const Print prints[] = {
    {0, 1, false},  {0, 2, true},  {0.7, 0, false}, {-2, 0, false},
    {3.3, 0, true}, {-9, 1, true}, {30, 0, false},  {1.5, 2, false},
};

TEST_EACH(no_route_walks_round_a_printed_maze, COUNT_OF(prints))
{
    enum { ROUND_THE_OUTSIDE = 150, THROUGH = 250 };
    Print print = prints[round];
    ck_assert_double_lt(distance(winding, print, "trim=false", true), ROUND_THE_OUTSIDE);
    ck_assert_double_gt(distance(winding, print, "", true), THROUGH);
    ck_assert_double_eq(distance(shut, print, "", true), -1);

    static const char *const units[] = {"", "radius=3", "size=6", "size=6&goal=border"};
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        double between_gaps = distance(winding, print, units[i], false);
        REQUIRE(between_gaps > (strstr(units[i], "border") ? 0 : THROUGH), "%s: %g", units[i],
                between_gaps);
    }
}

// Each has two gaps in its outline.
TEST_EACH(what_stands_in_a_room_is_no_maze, 9)
{
    static const char *const *const things[] = {two_blocks, house, lake};
    static const Print rooms[] = {{0, 1, false}, {5, 1, false}, {5, 0, false}};
    expect_answer_has(
        ask_page(things[round / 3], rooms[round % 3], "/solve?start=36,100&goal=164,100"),
        "'reachable':true");
}
