// Pictures as grids: what is read, and what is refused.
#include <stdlib.h>
#include <zlib.h>

#include "codec/ask.h"
#include "codec/image_file.h"
#include "support/random.h"
#include "support/test.h"

#define TEXT(text)             \
    {                          \
        text, sizeof(text) - 1 \
    }

enum { GREY = PNG_COLOR_TYPE_GRAY, RGB = PNG_COLOR_TYPE_RGB, PALETTE = PNG_COLOR_TYPE_PALETTE };

// clang-format off
static const Encoding encodings[] = {
    {0, GREY, .depth = 1}, {0, GREY, .depth = 2}, {0, GREY, .depth = 4}, {0, GREY, .depth = 8},
    {0, GREY, .depth = 16}, {0, RGB, .depth = 8}, {0, RGB, .depth = 16},
    {0, PALETTE, .depth = 1}, {0, PALETTE, .depth = 2}, {0, PALETTE, .depth = 4},
    {0, PALETTE, .depth = 8},
    {0, PNG_COLOR_TYPE_GA, .depth = 8}, {0, PNG_COLOR_TYPE_GA, .depth = 16},
    {0, PNG_COLOR_TYPE_RGBA, .depth = 8}, {0, PNG_COLOR_TYPE_RGBA, .depth = 16},
    {1, GREY, .depth = 1}, {2, GREY, .depth = 8}, {2, GREY, .depth = 16}, {3, RGB, .depth = 8},
    {3, RGB, .depth = 16}, {4, GREY, .depth = 1}, {5, GREY, .depth = 8}, {5, GREY, .depth = 16},
    {6, RGB, .depth = 8}, {6, RGB, .depth = 16},
};
// clang-format on

// The definition, a pixel at a time.
static bool is_dark(const Image *image, const uint16_t *pixel, uint64_t threshold)
{
    Encoding encoding = image->encoding;
    int channels = channels_of(encoding), is_colour = channels > 2;
    uint64_t most = encoding.maxval, alpha = channels % 2 ? most : pixel[channels - 1];
    uint64_t red = pixel[0], green = pixel[is_colour], blue = pixel[is_colour ? 2 : 0];
    if (encoding.netpbm % 3 == 1) {
        red = green = blue = !pixel[0];
    } else if (encoding.colour_type == PALETTE) {
        png_color colour = image->palette[pixel[0]];
        red = colour.red, green = colour.green, blue = colour.blue, most = 255;
        alpha = encoding.has_trns ? image->alphas[pixel[0]] : 255;
    } else if (encoding.has_trns && memcmp(pixel, image->clear, 2 * (size_t)channels) == 0) {
        alpha = 0;
    }
    uint64_t luma = (299 * red + 587 * green + 114 * blue) * alpha + 1000 * most * (most - alpha);
    return 255 * luma < 1000 * threshold * most * most;
}

// It has from one colour to many, since few are read in another way than many.
static Image random_image(Random *random, Encoding encoding)
{
    int most = (1 << encoding.depth) - 1;
    if (encoding.colour_type == PALETTE || (encoding.netpbm && encoding.depth > 1))
        most = random_between(random, encoding.depth == 16 ? 256 : 1, most);
    encoding.maxval = (unsigned)most;
    encoding.is_interlaced = random_percent(random, 40);
    encoding.has_trns = !encoding.netpbm && channels_of(encoding) % 2 && random_percent(random, 50);
    Image image = {encoding, .rows = random_between(random, 1, 11),
                   .cols = random_between(random, 1, PICK(random, ((int[]){9, 140, 140, 1100})))};
    uint16_t colours[600][4];
    for (size_t i = 0; i < 4 * COUNT_OF(colours); i++)
        colours[i / 4][i % 4] = (uint16_t)random_between(random, 0, most);
    for (size_t i = 0; i < 256; i++) {
        uint64_t bits = random_next(random);
        memcpy(&image.palette[i], &bits, sizeof *image.palette);
        image.alphas[i] = (uint8_t)(bits >> 32 | 128);
    }
    memcpy(image.clear, colours[0], sizeof image.clear);
    int used = PICK(random, ((int[]){1, 2, 2, 3, 5, COUNT_OF(colours)}));
    image.pixels = calloc((size_t)image.rows * (size_t)image.cols, sizeof *image.pixels);
    for (int i = 0; i < image.rows * image.cols; i++)
        memcpy(image.pixels[i], colours[random_between(random, 0, used - 1)], sizeof *colours);
    return image;
}

static const Reply *ask_file(const char *target, Buffer file)
{
    const Reply *reply = ask_bytes((Conditions){0}, target, buffer_bytes(&file));
    buffer_release(&file);
    return reply;
}

TEST_EACH(every_encoding_reads_back_as_the_definition_says, COUNT_OF(encodings))
{
    Random random = {(uint64_t)round};
    for (int i = 0; i < 24; i++) {
        Image image = random_image(&random, encodings[round]);
        uint64_t threshold = (uint64_t)random_between(&random, 60, 220);
        Buffer target = buffer_make(NULL, KIB), cells = buffer_make(NULL, MIB);
        buffer_print(&target, "/grid?trim=false&threshold=%d", (int)threshold);
        for (int at = 0; at < image.rows * image.cols; at++) {
            buffer_put(&cells, at == 0           ? "'input':'image','cells':['"
                               : at % image.cols ? ""
                                                 : "','");
            buffer_put(&cells, is_dark(&image, image.pixels[at], threshold) ? "#" : ".");
        }
        buffer_put(&cells, "']");
        expect_answer_has(ask_file(text_of(&target), image_file(&image)), text_of(&cells));
        buffer_release(&target);
        buffer_release(&cells);
        free(image.pixels);
    }
}

#define MAZE      \
    "_________\n" \
    "_##..###_\n" \
    "_#.....#_\n" \
    "_#####.#_\n" \
    "_#.....#_\n" \
    "_#.#####_\n" \
    "_________\n"

// Its gaps and passages are three pixels wide.
#define WIDE_MAZE   \
    "...........\n" \
    ".#...#####.\n" \
    ".#.......#.\n" \
    ".#.......#.\n" \
    ".#.......#.\n" \
    ".#.......#.\n" \
    ".#.......#.\n" \
    ".#.......#.\n" \
    ".#.......#.\n" \
    ".#####...#.\n" \
    "...........\n"

static const char *const answers[][3] = {
    {"/solve?radius=1.5", WIDE_MAZE, "'start':[1,3],'goal':[9,7],'reachable':true,'distance':13"},
    {"/solve?radius=1&goal=border&edits={'solid':[[2,8]]}", WIDE_MAZE,
     "'goal':[9,7],'reachable':true"},
    {"/field?radius=1", WIDE_MAZE, "[[-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1],[-1,-1,-1,0,"},
    {"/solve?size=3", WIDE_MAZE, "'start':[1,2],'goal':[7,6],'reachable':true,'distance':11"},
    {"/solve?size=3&goal=border", WIDE_MAZE, "'start':[1,2],'goal':[7,6],'reachable':true"},
    // A caption is outside the maze, but as much again is part of the map.
    {"/solve", ".##.#....\n" MAZE, "'start':[2,3],'goal':[6,2],'reachable':true,'distance':12"},
    {"/grid", "..#....\n.......\n#.#####\n#.....#\n#####.#\n", "'start':[2,1],'goals':[[4,5]]"},
    {"/grid", MAZE "........#\n", "'start':[1,3],'goals':[[5,2]]"},
    {"/grid", "#.#.#.#..\n#.#.#.#..\n" MAZE, "'start':null"},
    {"/grid", MAZE, "['@@@@@@@@@','@##..###@','@#.....#@',"},
    {"/grid", MAZE, "'start':[1,3],'goals':[[5,2]],'max_breaks':0"},
    {"/grid?start=0,0", MAZE, "'start':[0,0]"},
    {"/solve", MAZE, "'distance':12"},
    {"/solve?max_breaks=1", MAZE, "'distance':6"},
    {"/solve?trim=false", MAZE, "'distance':12"},
    {"/solve?trim=false&start=0,0&goal=6,8", MAZE, "'distance':15"},
    {"/solve?start=4,4&goal=border", MAZE, "'goal':[5,2]"},
    {"/field", MAZE, "[-1,-1,-1,0,1,-1,"},
    {"/grid?wall=0", "###\n#.#\n", "['@@@','@#@']"},
    {"/grid?wall=0", "######\n#.#..#\n#.##.#\n#.##.#\n#..#.#\n", "'start':[1,2],'goals':[[4,3]]"},
    {"/grid", "#..\n...\n..#\n", "['#..','...','..#'],'start':null,'goals':null"},
    {"/grid?trim", "....\n.#..\n....\n...#\n", "['@@@@','@#..','@...','@..#']"},
    // Walls on 8 of the 10 cells of the edge make a frame, and on 7 do not.
    {"/grid", "#.##.\n#..#.\n##.#.\n", "['#.##@',"},
    {"/grid", "#.##.\n...#.\n##.#.\n", "['#.##.',"},
    // A gap that turns a corner is one gap.
    {"/grid", "..####\n.....#\n#....#\n#....#\n#....#\n####.#\n", "'start':[0,0],'goals':[[5,4]]"},
    {"/grid?threshold=205&trim=false", "#u.\n", "['#..']"},
    {"/grid?threshold=205.001&trim=false", "#u.\n", "['##.']"},
    {"/grid?trim=false", "by_\n", "['#..']"},
    {"/grid", "..\n", "['..']"},
    {"/solve?solid=1&max_breaks=9", MAZE, "'distance':12"},
    {"/solve?costs={'0':2}", MAZE, "'cost':22"},
};

TEST_EACH(frames_gaps_and_thresholds, COUNT_OF(answers))
{
    expect_answer_has(ask_file(answers[round][0], sketch_file(answers[round][1])),
                      answers[round][2]);
}

static const struct {
    const char *target, *sketch;
    ProblemCode code;
    const char *pointer, *part, *suggestions;
} refusals[] = {
    {"/solve?start=0,0", MAZE, PROBLEM_OUT_OF_BOUNDS, "/start", "outside the map",
     "{\"trim\":false}"},
    {"/solve?goal=3,8", MAZE, PROBLEM_OUT_OF_BOUNDS, "/goal", "outside the map",
     "{\"trim\":false}"},
    {"/solve", "#..\n..#\n", PROBLEM_INVALID_FIELD, "/start", "two gaps", ""},
    {"/solve?start=0,1", "#..\n..#\n", PROBLEM_INVALID_FIELD, "/goal", "two gaps", ""},
    {"/solve", "######\n#.#..#\n#.##.#\n#.##.#\n#..#.#\n######\n", PROBLEM_INVALID_FIELD, "/start",
     "light pixels", "{\"wall\":0}"},
    {"/grid?wall=1&open=2", "#..\n..#\n", PROBLEM_UNKNOWN_CELL, "", "0 (4 cells)",
     "{\"wall\":[1,0]}{\"open\":[2,0]}"},
    {"/field", "#..\n..#\n", PROBLEM_INVALID_FIELD, "/sources", "two gaps", ""},
    {"/grid", "#u.\n", PROBLEM_INVALID_GRID, "", "Brightness 205 of 255 covers 33.3%",
     "{\"threshold\":206}{\"threshold\":128}"},
    {"/grid", "#u..........................................................\n",
     PROBLEM_INVALID_GRID, "", "Brightness 205 of 255 covers 1.7%",
     "{\"threshold\":206}{\"threshold\":128}"},
    {"/grid", "#bb\n", PROBLEM_INVALID_GRID, "", "all are below",
     "{\"threshold\":15}{\"threshold\":128}"},
    {"/grid", "y..\n", PROBLEM_INVALID_GRID, "", "all are at or above",
     "{\"threshold\":240}{\"threshold\":128}"},
    {"/grid", "._.\n", PROBLEM_INVALID_GRID, "", "white on a transparent", "{\"threshold\":128}"},
    {"/grid?ragged=open", MAZE, PROBLEM_INVALID_FIELD, "/ragged", "input=image", ""},
    {"/grid?threshold=257", MAZE, PROBLEM_INVALID_FIELD, "/threshold", "0 to 256", ""},
    {"/grid?header", MAZE, PROBLEM_INVALID_FIELD, "/header", "picture", "{\"header\":false}"},
    {"/grid?input=chars&wall=1", MAZE, PROBLEM_INVALID_FIELD, "/input", "binary",
     "{\"input\":\"image\"}"},
};

TEST_EACH(a_doubt_is_refused_with_what_settles_it, COUNT_OF(refusals))
{
    const Reply *reply = ask_file(refusals[round].target, sketch_file(refusals[round].sketch));
    expect_problem(reply, refusals[round].code, refusals[round].pointer, refusals[round].part);
    expect_suggested(reply, refusals[round].suggestions);
}

TEST(a_narrow_grid_that_begins_as_a_bitmap_does_is_still_a_grid)
{
    expect_answer_has(ask_under((Conditions){0}, "/grid?start=value:P", "P1\n01\n00\n"),
                      "'input':'chars'");
}

TEST(shades_of_one_level_are_offered_a_threshold_between_them)
{
    static const char labels[] = "P2 3 1 65535 1 0 1\n";
    const Reply *reply = ask_under((Conditions){0}, "/grid", labels);
    Suggestion first = {0};
    ck_assert(next_suggestion(&reply->problem, &first));
    ck_assert_str_eq(first.options, "{\"threshold\":0.002}");
    expect_answer_has(ask_under((Conditions){0}, "/grid?threshold=0.002&trim=false", labels),
                      "['.#.']");
}

TEST(a_threshold_is_refused_where_there_is_no_picture)
{
    expect_problem(ask_under((Conditions){0}, "/solve?threshold=9", "01\n00\n"),
                   PROBLEM_INVALID_FIELD, "/threshold", "picture");
}

static const struct {
    Bytes file;
    ProblemCode code;
    const char *part;
} files[] = {
    {TEXT("P1 2 1 01"), PROBLEM_NONE, "['.#']"},
    {TEXT("\xef\xbb\xbfP1# no space\r\n2 1\r\n0 1\r\n\r\n"), PROBLEM_NONE, "['.#']"},
    {TEXT("P5 2 1 255\n\n\xff"), PROBLEM_NONE, "['#.']"},
    {TEXT("P5\r\n2 1\r\n255\r\n\xff\n"), PROBLEM_NONE, "['.#']"},
    {TEXT("P1 P2 P3\n0 1 0\n0 0 0\n"), PROBLEM_NONE, "'input':'values'"},
    {TEXT("P2 2"), PROBLEM_INVALID_GRID, "cut short before its height"},
    {TEXT("P2\n2 0 9 "), PROBLEM_INVALID_GRID, "Line 2 has '0' for the PGM"},
    {TEXT("P2 2 1 9\n0\n10"), PROBLEM_INVALID_GRID, "Line 3 has '10'"},
    {TEXT("P2 2 2 9 0 0 0"), PROBLEM_INVALID_GRID, "cut short at byte 14, in row 1"},
    {TEXT("P5 2 2 9 \0\0\0"), PROBLEM_INVALID_GRID, "cut short at byte 12, in row 1"},
    {TEXT("P5 1 2 9 \0\x0b"), PROBLEM_INVALID_GRID, "Row 1 of the PGM has a sample over"},
    {TEXT("P1 2 1 010"), PROBLEM_INVALID_GRID, "goes on after them, at byte 9"},
    {TEXT("P4 99999 99999 "), PROBLEM_GRID_TOO_LARGE, "99999 by 99999"},
    {TEXT("P4 99999999999999999999999 2 "), PROBLEM_GRID_TOO_LARGE, "size declared"},
    {TEXT("\x89PNG\x1a"), PROBLEM_MALFORMED_BODY, "--data-binary"},
    {TEXT("\xff\xd8\xff\xe0"), PROBLEM_UNSUPPORTED_MEDIA, "a JPEG image. Save it as PNG"},
    {TEXT("GIF89a"), PROBLEM_UNSUPPORTED_MEDIA, "a GIF"},
    {TEXT("BM6\1\0\0\0\0\0\0"), PROBLEM_UNSUPPORTED_MEDIA, "a BMP"},
    {TEXT("RIFF\1\0\0\0WEBP"), PROBLEM_UNSUPPORTED_MEDIA, "a WebP"},
    {TEXT("<?xml version=\"1.0\"?>\n<svg/>"), PROBLEM_UNSUPPORTED_MEDIA, "an SVG"},
};

TEST_EACH(files_as_they_come, COUNT_OF(files))
{
    const Reply *reply = ask_bytes((Conditions){0}, "/grid?trim=false", files[round].file);
    if (files[round].code)
        expect_problem(reply, files[round].code, "", files[round].part);
    else
        expect_answer_has(reply, files[round].part);
}

TEST(a_grid_that_is_said_to_be_a_picture_must_be_one)
{
    expect_refusal((Refusal){"/grid?input=image", "01\n00\n", PROBLEM_INVALID_GRID, "",
                             "does not begin as a PNG"});
}

TEST(a_pixel_must_be_in_the_palette)
{
    Image image = {.encoding = {.colour_type = PNG_COLOR_TYPE_PALETTE, .depth = 8, .maxval = 1},
                   .rows = 1,
                   .cols = 2,
                   .pixels = (uint16_t[][4]){{1}, {2}}};
    expect_problem(ask_file("/grid", image_file(&image)), PROBLEM_INVALID_GRID, "",
                   "not in the palette");
}

TEST(a_png_that_is_cut_or_changed_anywhere_says_where)
{
    Buffer file = sketch_file(MAZE);
    for (size_t at = 8; at < file.length; at++) {
        expect_problem(ask_bytes((Conditions){0}, "/grid", (Bytes){file.data, at}),
                       PROBLEM_INVALID_GRID, "", "cut short at byte");
        file.data[at] ^= 1;
        expect_problem(ask_bytes((Conditions){0}, "/grid", buffer_bytes(&file)),
                       PROBLEM_INVALID_GRID, "", " at byte ");
        file.data[at] ^= 1;
    }
    buffer_release(&file);
}

static Buffer with_height(uint32_t height)
{
    enum { HEADER = 12, HEIGHT = 20, CHECKSUM = 29 };
    Buffer file = sketch_file(MAZE);
    uint8_t *bytes = (uint8_t *)file.data;
    png_save_uint_32(bytes + HEIGHT, height);
    png_save_uint_32(bytes + CHECKSUM, (uint32_t)crc32(0, bytes + HEADER, CHECKSUM - HEADER));
    return file;
}

TEST(a_png_must_hold_the_size_that_it_declares)
{
    expect_problem(ask_file("/grid", with_height(6)), PROBLEM_INVALID_GRID, "", "Too much");
    expect_problem(ask_file("/grid", with_height(8)), PROBLEM_INVALID_GRID, "", "in row 7");
    Buffer huge = with_height(INT32_MAX);
    expect_problem(ask_bytes((Conditions){.arena_size = 16 * KIB}, "/grid", buffer_bytes(&huge)),
                   PROBLEM_GRID_TOO_LARGE, "", "2147483647 by 9");
    buffer_release(&huge);
}

// The libraries allocate from the arena too, so this fails each of their allocations in turn.
TEST_EACH(every_arena_size_gives_the_answer_or_asks_for_more, 2)
{
    Buffer png = sketch_file(MAZE);
    Bytes file = round ? buffer_bytes(&png) : bytes_of("P1 5 3 10110 10010 11010");
    Buffer right = answer_copy(ask_bytes((Conditions){0}, "/grid", file));
    Conditions tight = {.arena_size = 32};
    for (; !is_answered(ask_bytes(tight, "/grid", file), buffer_bytes(&right));
         tight.arena_size += 32)
        REQUIRE(tight.arena_size < MIB, "never answered");
    ck_assert_uint_gt(tight.arena_size, 32);
    buffer_release(&right);
    buffer_release(&png);
}

TEST(a_picture_is_left_to_the_pool_and_meets_its_deadline)
{
    Buffer file = sketch_file(MAZE);
    Conditions inline_attempt = {.meter.work_limit = 100000}, late = {.meter.deadline = 1};
    ck_assert(ask_bytes(inline_attempt, "/grid", buffer_bytes(&file))->problem.outgrew_workspace);
    expect_problem(ask_bytes(late, "/grid", buffer_bytes(&file)), PROBLEM_DEADLINE_EXCEEDED, "",
                   "time limit");
    buffer_release(&file);
}
