// Tiled maps that are faulty, ambiguous or past a limit.
#include "codec/ask.h"
#include "codec/tiled/maps.h"
#include "support/test.h"

#define BASE64(compression, data) MAP(DATA("encoding='base64' compression='" compression "'", data))
#define SOURCED(source) MAP("<tileset source='" source "'/>" FLOOR)

static const struct {
    const char *body;
    ProblemCode code;
    const char *detail;
} faults[] = {
    {MAP(FLOOR), PROBLEM_INVALID_GRID, "Nothing in the map is marked"},
    {MAP(LAYER("Walls", "1,1,1,1,1,1")), PROBLEM_INVALID_GRID, "Every cell"},
    {MAP_AS("orientation='staggered'", FLOOR), PROBLEM_INVALID_GRID, "'staggered'"},
    {MAP(OBJECTS("Walls", "<object><ellipse/></object>")), PROBLEM_INVALID_GRID, "shape 'ellipse'"},
    {MAP(OBJECTS("Walls", "<object template='a.tx'/>")), PROBLEM_INVALID_GRID, "template 'a.tx'"},
    {"<map width='1' height='1'>" OBJECTS("O", "<object/>") "</map>", PROBLEM_INVALID_GRID,
     "tilewidth"},
    {"<map>" FLOOR "</map>", PROBLEM_INVALID_GRID, "no 'width'"},
    {"<map width='-3'/>", PROBLEM_INVALID_GRID, "'width' must be a whole number"},
    {INFINITE("", CHUNK("0", "0", "0,0")), PROBLEM_INVALID_GRID, "has no tiles"},

    // Other files
    {"<tileset/>", PROBLEM_INVALID_GRID, "a Tiled tileset, not a map"},
    {SOURCED("/sets/t.tsx"), PROBLEM_INVALID_GRID, "did not come with the map"},
    {FORM(SOURCED("m.tmx"), ""), PROBLEM_INVALID_GRID, "did not come with the map"},
    {FORM(SOURCED("t"), FILE_PART("t", SOURCED("t"))), PROBLEM_INVALID_GRID, "for a tileset"},
    {FORM(SOURCED("t"), FILE_PART("t", "%PDF-")), PROBLEM_UNSUPPORTED_MEDIA, "In 't': "},
    {FORM(SOURCED("a/t"), FILE_PART("t", "<tileset>\n<a></b>")), PROBLEM_MALFORMED_BODY,
     "line 2, column 6 of t, the XML is not valid"},
    {FORM(SOURCED("t"), FILE_PART("t", "{}") FILE_PART("t", "{}")), PROBLEM_INVALID_GRID,
     "more than one file"},
    {FORM(MAP("<tileset source='a/t'/><tileset source='b/t'/>"), FILE_PART("t", "{}")),
     PROBLEM_INVALID_GRID, "more than one file"},

    // Syntax
    {"```\n<map>\n</b>\n```\n", PROBLEM_MALFORMED_BODY, "line 3, column 3 of the map"},
    {"// A\n" JSON_MAP(JSON_FLOOR, ""), PROBLEM_MALFORMED_BODY, "or map, which must be the whole"},
    {JSON_MAP(JSON_FLOOR, ",'goal':[0,1]"), PROBLEM_INVALID_GRID, "'goal' is a field of a request"},
    {"<!DOCTYPE map [<!ENTITY a 'b'>]>" MAP("&a;"), PROBLEM_MALFORMED_BODY, "never expanded"},
    {"<!DOCTYPE map SYSTEM 'map.dtd'>" MAP("&a;"), PROBLEM_MALFORMED_BODY, "never expanded"},
    {JSON_MAP(JSON_FLOOR, "") "]", PROBLEM_MALFORMED_BODY, "something follows"},
    {JSON_MAP("{'name':'\\x'}", ""), PROBLEM_MALFORMED_BODY, "bad escape"},
    {JSON_MAP("{'name':'a\\u0000'}", ""), PROBLEM_INVALID_GRID, "NUL"},
    {JSON_MAP("{'data':7}", ""), PROBLEM_MALFORMED_BODY, "tiles is missing"},
    {JSON_MAP("{'name':}", ""), PROBLEM_MALFORMED_BODY, "column 20 of the map"},

    // Tiles
    {MAP(LAYER("L", "1,1,1,1,1")), PROBLEM_INVALID_GRID, "too few tiles for 2 rows of 3: only 5"},
    {MAP(LAYER("L", "1,1,1,1,1,1,1")), PROBLEM_INVALID_GRID, "more tiles than"},
    {MAP(LAYER("L", "1,1,1,1,-1,1")), PROBLEM_INVALID_GRID, "no tile id at row 1, column 1"},
    {MAP(LAYER("L", "1,4294967296")), PROBLEM_INVALID_GRID, "no tile id at row 0, column 1"},
    {MAP(LAYER("L", CHUNK("2", "0", "1,1"))), PROBLEM_INVALID_GRID, "past the map"},
    {MAP(DATA("encoding='hex'", "00")), PROBLEM_INVALID_GRID, "encoding 'hex'"},
    {BASE64("lzma", "AAAA"), PROBLEM_INVALID_GRID, "compression 'lzma'"},
    {BASE64("", "AA*A"), PROBLEM_INVALID_GRID, "not base64 at: *A"},
    {BASE64("zlib", "AAAA"), PROBLEM_INVALID_GRID, "not valid zlib"},
    {BASE64("zstd", "AAAAAAAAAAAA"), PROBLEM_INVALID_GRID, "not valid zstd"},
    {BASE64("zlib", "eJztwTEBAAAAwqD1T20MH6AAAACAtwEPoAAB"), PROBLEM_INVALID_GRID,
     "more tiles than"},
    {BASE64("zstd", "KLUv/QRYVQAAEAAAAQCbhjnAAtsjTvM="), PROBLEM_INVALID_GRID, "more tiles than"},

    // Sizes
    {"<map width='4097' height='4096'/>", PROBLEM_GRID_TOO_LARGE, "4096 by 4097"},
    {INFINITE("", "<chunk width='4294967295' height='4294967295'/>"), PROBLEM_GRID_TOO_LARGE,
     "limit"},
    {INFINITE("", CHUNK("-2000000000", "0", "1,0") CHUNK("2000000000", "0", "1,0")),
     PROBLEM_GRID_TOO_LARGE, "1 by 4000000001"},
};

// In a small workspace, so that no refusal comes only after the memory is taken.
TEST_EACH(a_faulty_map_is_refused_with_the_cause, COUNT_OF(faults))
{
    expect_problem(ask_under((Conditions){.arena_size = 512 * KIB}, "/grid", faults[round].body),
                   faults[round].code, "", faults[round].detail);
}

static const struct {
    const char *target, *body;
    ProblemCode code;
    const char *pointer, *detail, *suggested;
} requests[] = {
    {"/grid",
     MAP(FLOOR FLOOR OBJECTS("O", "<object><point/></object>") OBJECTS("Empty", "")
             LAYER("a&quot;", "0,0,0,0,0,0")),
     PROBLEM_INVALID_GRID, "", "Nothing", "{\"layer\":\"Floor\"}{\"layer\":\"a\\\"\"}"},
    {"/grid", MAP("<tileset source='t'/>" FLOOR LAYER("Walls", "1,0,0,0,0,0")),
     PROBLEM_INVALID_GRID, "", "'t'", "{\"layer\":\"Walls\"}{\"layer\":\"Floor\"}"},
    {"/solve", MAP(LAYER("Walls", "1,0,0,0,0,0")), PROBLEM_START_BLOCKED, "", "is a wall", ""},
    {"/solve",
     MAP(LAYER("Walls", "1,0,0,0,0,0")
             OBJECTS("O", "<object name='In'/><object name='Out' x='15'/>")),
     PROBLEM_START_BLOCKED, "", "is a wall", "{\"start\":{\"name\":\"Out\"}}"},
    {"/grid?layer=floor", MAP(FLOOR), PROBLEM_INVALID_FIELD, "/layer", "no such layer",
     "{\"layer\":\"Floor\"}"},
    {"/grid?wall=2", MAP(FLOOR), PROBLEM_INVALID_FIELD, "/layer", "needs 'layer'",
     "{\"layer\":\"Floor\"}"},
    {"/grid?one_way={'2':'up'}", MAP(FLOOR), PROBLEM_INVALID_FIELD, "/layer", "needs 'layer'",
     "{\"layer\":\"Floor\"}"},
    {"/solve?layer=[]&trim&goal=1,1", MAP(LAYER("L", "1,1,1,1,0,1")), PROBLEM_OUT_OF_BOUNDS,
     "/goal", "outside", "{\"trim\":false}"},
    {"/grid?layer=Floor&costs={'2':3}&solid=3", MAP(FLOOR), PROBLEM_UNKNOWN_CELL, "",
     "row 0, col 0 is 1", "{\"wall\":[1]}{\"open\":[1],\"wall\":[]}"},
    {"/grid?ragged=open", MAP(FLOOR), PROBLEM_INVALID_FIELD, "/ragged", "input=tiled", ""},
    {"/solve?layer=Floor&wall=9&start=name:spawn",
     MAP(FLOOR OBJECTS("O", "<object name='Spawn Point'/>")), PROBLEM_INVALID_FIELD, "/start",
     "Did you mean 'Spawn Point'?", ""},
    {"/grid?layer=[1]", MAP(FLOOR), PROBLEM_INVALID_FIELD, "/layer/0", "name", ""},
    {"/grid?layer=Floor", "010\n", PROBLEM_INVALID_FIELD, "/layer", "for a Tiled map", ""},
    {"/grid?input=tiled", "010\n", PROBLEM_INVALID_GRID, "", "not a Tiled map", ""},
};

TEST_EACH(a_refusal_offers_what_would_settle_it, COUNT_OF(requests))
{
    const Reply *reply = ask_under((Conditions){0}, requests[round].target, requests[round].body);
    expect_problem(reply, requests[round].code, requests[round].pointer, requests[round].detail);
    expect_suggested(reply, requests[round].suggested);
}

static const struct {
    const char *before, *repeated, *after;
    int most;
    const char *detail;
} limits[] = {
    {"<group/>", "<group/>", "", MAX_TILED_PARTS - 1, "1000 layers"},
    {"", "<tileset/>", "", MAX_TILED_PARTS, "1000 tilesets"},
    {"<objectgroup>", "<object/>", "</objectgroup>", MAX_TILED_ITEMS, "100000 objects"},
    {"<tileset>", SHAPED_TILE("0"), "</tileset>", MAX_TILED_ITEMS, "100000 tiles"},
    {"<group name='", "n", "'/>", MAX_TILED_NAME, "1024 bytes"},
    {"", FLOOR, "", MAX_TILED_COVERINGS, "64 times"},
};

TEST_EACH(a_limit_may_be_reached_but_not_passed, COUNT_OF(limits))
{
    Conditions given = {.limits = DEFAULT_LIMITS};
    given.limits.max_cells = 6;
    for (int extra = 0; extra < 2; extra++) {
        Buffer map = buffer_make(NULL, 16 * MIB);
        buffer_print(&map, "<map width='3' height='2' tilewidth='1' tileheight='1'>%s",
                     limits[round].before);
        for (int i = 0; i < limits[round].most + extra; i++)
            buffer_put(&map, limits[round].repeated);
        buffer_print(&map, "%s</map>", limits[round].after);
        const Problem *problem = &ask_under(given, "/grid?layer=[]", text_of(&map))->problem;
        ck_assert_uint_eq(problem_http_status(problem->code), extra ? 413 : 200);
        ck_assert(!extra || strstr(problem->detail, limits[round].detail));
        buffer_release(&map);
    }
}

TEST(templates_have_a_limit)
{
    for (int extra = 0; extra < 2; extra++) {
        Buffer map = buffer_make(NULL, MIB);
        buffer_put(&map,
                   "<map width='3' height='2' tilewidth='1' tileheight='1'>" FLOOR "<objectgroup>");
        for (int i = 0; i < MAX_TILED_PARTS + extra; i++)
            buffer_print(&map, "<object template='%d.tx'/>", i);
        buffer_put(&map, "</objectgroup></map>");
        const Problem *problem =
            &ask_under((Conditions){0}, "/grid?layer=[]", text_of(&map))->problem;
        ck_assert_uint_eq(problem_http_status(problem->code), extra ? 413 : 200);
        ck_assert(!extra || strstr(problem->detail, "1000 templates"));
        buffer_release(&map);
    }
}

// Or a small form could have one large file parsed a thousand times.
TEST(a_tileset_counts_against_the_body_each_time_that_it_is_named)
{
    Buffer form = buffer_make(NULL, MIB);
    buffer_print(&form,
                 FORM(MAP("<tileset source='t'/><tileset firstgid='9' source='t'/>" FLOOR),
                      FILE_PART("t", "<tileset>%981s</tileset>")),
                 "");
    Conditions given = {.limits = DEFAULT_LIMITS};
    given.limits.max_body = 2000;
    expect_answer_has(ask_under(given, "/grid?layer=[]", text_of(&form)), "'rows':2");
    given.limits.max_body--;
    expect_problem(ask_under(given, "/grid?layer=[]", text_of(&form)), PROBLEM_BODY_TOO_LARGE, "",
                   "tilesets and templates");
    buffer_release(&form);
}

TEST_EACH(nesting_has_a_limit, 2)
{
    Buffer map = buffer_make(NULL, MIB);
    buffer_put(&map, round ? "<map>" : "");
    for (int i = 0; i <= MAX_TILED_DEPTH; i++)
        buffer_put(&map, round ? "<a>" : "{'layers':[");
    expect_problem(ask_under((Conditions){0}, "/grid", text_of(&map)), PROBLEM_REQUEST_TOO_LARGE,
                   "", "64 deep");
    buffer_release(&map);
}

// A cJSON tree of it would take 77 MiB.
TEST(a_large_layer_takes_a_few_bytes_a_cell)
{
    Buffer map = buffer_make(NULL, 16 * MIB);
    buffer_put(&map, "{'width':1000,'height':1000,'layers':[{'name':'Walls','data':[0");
    for (int i = 1; i < 1000 * 1000; i++)
        buffer_put(&map, i == 1 ? ",1" : ",0");
    buffer_put(&map, "]}]}");
    expect_answer_has(ask_under((Conditions){.arena_size = 5 * MIB}, "/grid", text_of(&map)),
                      "'rows':1000,'cols':1000,'input':'tiled','cells':['.#..");
    buffer_release(&map);
}

TEST(a_map_is_left_to_the_pool)
{
    Conditions inline_limit = {.meter.work_limit = 1000000};
    ck_assert(ask_under(inline_limit, "/grid?layer=[]", MAP(FLOOR))->problem.outgrew_workspace);
}
