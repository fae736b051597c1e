// Answers drawn as text and as SVG.
#include <stdlib.h>

#include "codec/ask.h"
#include "support/test.h"

static const char *const drawings[][3] = {
    {"/solve?format=ascii", "['0100','@@@0']",
     "SX**\n"
     "@@@G\n"
     "\nS start  G goal  * path  X broken wall  # wall  @ solid  . open\n"
     "Distance 5, 1 break (max_breaks 1)\n"},
    {"/solve?format=ascii", "['01','1@']",
     "S#\n"
     "#G\n"
     "\nS start  G goal  # wall  @ solid  . open\n"
     "No path (max_breaks 1)\n"},
    {"/solve?format=ascii&closest&costs={'~':2}", "['~..@.']",
     "S*C@G\n"
     "\nS start  G goal  C closest  * path  @ solid  ~ costly  . open\n"
     "No path. Closest: distance 3, cost 2, 0 breaks (max_breaks 1)\n"},
    {"/solve?format=ascii&tradeoff", "['S#G','...']",
     "SXG\n"
     "...\n"
     "\nS start  G goal  * path  X broken wall  # wall  . open\n"
     "Distance 3, 1 break (max_breaks 1)\n"
     "  0 breaks: distance 5\n"
     "  1 break: distance 3\n"},
};

TEST_EACH(ascii_shows_the_route_and_a_key, COUNT_OF(drawings))
{
    expect_answer(ask_under((Conditions){0}, drawings[round][0], drawings[round][1]),
                  drawings[round][2]);
}

TEST_EACH(colour_adds_only_escape_sequences, COUNT_OF(drawings))
{
    const Reply *reply =
        ask_under((Conditions){.colour = true}, drawings[round][0], drawings[round][1]);
    expect_answer_has(reply, "\033[0m\n");
    Buffer plain = buffer_make(NULL, MIB);
    for (const char *at = reply->answer.data; *at; at++)
        if (*at == '\033')
            at += strcspn(at, "m");
        else
            buffer_append(&plain, (Bytes){at, 1});
    ck_assert_str_eq(text_of(&plain), drawings[round][2]);
    buffer_release(&plain);
}

TEST(svg_merges_runs_and_straight_stretches)
{
    const Reply *reply =
        ask_under((Conditions){0}, "/solve?format=svg&goal=2,1", "['0001','@@0@','@100']");
    expect_answer_has(reply, "d='M-.5 0m0 1h2m1 0h1m-4 1h1'");
    expect_answer_has(reply, "d='M0 0h2v2h-1'");
    expect_answer_has(reply, "<title>Distance 6, 1 break (max_breaks 1)</title>");
    expect_answer_has(reply, "translate(1 2)scale(1)' fill='#dc2626'");
    expect_answer_has(ask_under((Conditions){0},
                                "/solve?format=svg&diagonal=always&start=0,2&goal=2,0",
                                "['000','000','000']"),
                      "d='M2 0l-2 2'");
}

TEST(svg_shows_the_closest_cell_and_the_tradeoff)
{
    expect_answer_has(ask_under((Conditions){0}, "/solve?format=svg&closest", "['S.@G']"),
                      "translate(1 0)scale(1)' fill='#d97706'");
    const Reply *reply =
        ask_under((Conditions){0}, "/solve?format=svg&tradeoff&minimize=breaks", "['S#G','...']");
    expect_answer_has(reply, "<title>Distance 5, 0 breaks (max_breaks unlimited)</title>");
    expect_answer_has(reply, ">0 breaks: distance 5</text>");
    expect_answer_has(reply, ">1 break: distance 3</text>");
}

TEST(svg_pins_the_waypoints_between_the_ends)
{
    expect_example((Example){"/solve?format=svg&path_format=waypoints&max_breaks=0",
                             "['S..','##.','G..']", "translate(2 0)scale(1)' fill='#1d4ed8'"});
}

TEST(svg_draws_tiny_open_hexagons_as_one_rectangle)
{
    Buffer grid = buffer_make(NULL, MIB);
    print_random_grid(&grid, 2, 400, 0, 1);
    expect_example((Example){"/solve?format=svg&hex=odd_r", text_of(&grid),
                             "<rect x='-.5' y='-.5' width='400.5' height='1.86603'"});
    buffer_release(&grid);
}

// Paints the first group of runs, which are the walls, into a grid of row strings.
static void paint_runs(const char *svg, char *grid, long cols)
{
    const char *at = strstr(svg, "<g stroke=");
    const char *end = strstr(at, "</g>");
    long row = 0;
    long col = 0;
    while ((at = strpbrk(at, "Mm")) && at < end) {
        char *next;
        if (*at++ == 'M') {
            row = col = 0;
            continue;
        }
        col += strtol(at, &next, 10);
        row += strtol(next, &next, 10);
        for (long length = strtol(next + 1, NULL, 10); length > 0; length--)
            grid[2 + row * (cols + 3) + col++] = '1';
    }
}

TEST(svg_runs_cover_exactly_the_walls)
{
    Buffer grid = buffer_make(NULL, MIB);
    Buffer painted = buffer_make(NULL, MIB);
    print_random_grid(&grid, 150, 170, 45, 3);
    print_random_grid(&painted, 150, 170, 0, 3);
    const char *svg = ask("/solve?format=svg", text_of(&grid));
    ck_assert_ptr_nonnull(strstr(svg, "\"/><path d=\"M-.5 0m"));
    paint_runs(svg, painted.data, 170);
    ck_assert(strcmp(text_of(&painted), grid.data) == 0);
    buffer_release(&grid);
    buffer_release(&painted);
}

TEST(an_svg_too_large_for_a_browser_is_refused)
{
    Buffer grid = buffer_make(NULL, 8 * MIB);
    for (int i = 0; i < 1500; i++)
        buffer_put(&grid, "0@");
    buffer_put(&grid, "\n");
    char *row = strdup(text_of(&grid));
    for (int i = 0; i < 1000; i++)
        buffer_put(&grid, row);
    expect_problem(ask_under((Conditions){0}, "/solve?format=svg", text_of(&grid)),
                   PROBLEM_ANSWER_TOO_LARGE, "", "browser");
    free(row);
    buffer_release(&grid);
}
