// What may be layout never becomes cells in silence, and what may be cells is never dropped.
#include "codec/read/rig.h"
#include "support/test.h"

#define EITHER_TRIM "invalid_grid: -> {\"trim\":true} -> {\"trim\":false}$"
#define EITHER_HEADER "invalid_grid: -> {\"header\":true} -> {\"header\":false}$"

TEST(columns_of_spaces_are_doubted_where_a_route_could_use_them)
{
    static const Example examples[] = {
        {"S   \n### \n# G \n", "", EITHER_TRIM},
        {"S   \n### \n# G \n", "trim=true", "S../###/#.G"},
        {"S   \n### \n# G \n", "trim=false", "S.../###./#.G."},
        {"S   \n### \n# G \n", "input=chars", "S.../###./#.G."},
        {"S.. \n### \n#.G \n", "", "S../###/#.G"},
        {"S # \n### \nG # \n", "", "S.#/###/G.#"},
        {"  S.#\n  #.G\n", "", EITHER_TRIM},
        {"  S.#\n  #.G\n", "trim=true", "S.#/#.G"},
        {"  S.#\n  #.G\n", "trim=false", "..S.#/..#.G"},
        {"  S.#\n  #.G\n", "input=chars", "..S.#/..#.G"},
        {"  #S#\n  #G#\n", "", "..#S#/..#G#"},
        {"  #.#\n  #.#\n", "", EITHER_TRIM},
        {"  #.#\n  #.#\n", "start", "..#.#/..#.#"},
        {"\tS.#\n\t#.G\n", "", "S.#/#.G"},
        {"  2 3\n  010\n  110\n", "", "invalid_grid: -> {\"trim\":true}$"},
        {"  2 3\n  010\n  110\n", "trim=true", ".#./##."},
        {"type octile\nheight 1\nwidth 2\nmap\n  .T\n", "trim=true", ".# K=0"},
        {"[\" 01\"]", "trim=true", "invalid_field /trim: every space is a cell"},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        expect(examples[i]);
}

TEST(a_first_line_that_could_be_cells_is_doubted)
{
    static const Example examples[] = {
        {"XYX\n010\n", "open=0", EITHER_HEADER},
        {"X,Y,X\n0,1,0\n", "open=0", EITHER_HEADER},
        {"X,Y,Z\n0,1,0\n", "open=0", ".#."},
        {"X,Y,X\n0,1,0\n", "", ".#."},
        {"A,B,C\n.,#,.\n", "wall=#", ".#."},
        {"S,T\n0,T\n", "open=0", EITHER_HEADER},
        {"1 3\n.#.\n", "input=chars", "unknown_cell: -> {\"header\":true}"},
        {"Level 1\n.X.\n", "", "unknown_cell: -> {\"header\":true,\"wall\":[\"X\"]}"},
        {"4 3 2\n0 1 0\n1 1 0\n", "wall=1", "invalid_grid: -> {\"header\":false}$"},
        {"2\n01\n10\n", "", ".#/#."},
        {"2\n0 1\n1 0\n", "wall=1", ".#/#."},
        {"3\n010\n110\n", "", "invalid_grid: cut short"},
        {"1\n0\n", "", "#/."},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        expect(examples[i]);
}

TEST(bars_fences_and_row_ends_are_not_cells)
{
    static const char *const bodies[] = {
        "|0|1|0|\n|1|1|0|\n",
        "| . | # | . |\n| # | # | . |\n",
        "| x | y | z |\n|:-:|---|--:|\n| 0 | 1 | 0 |\n| 1 | 1 | 0 |\n",
        "|   | a | b | c |\n|---|---|---|---|\n| 0 | 0 | 1 | 0 |\n| 1 | 1 | 1 | 0 |\n",
        "```\n.#.\n##.\n```\n",
        "```csv\r\n0,1,0\r\n1,1,0\r\n```",
        "maze = \"\"\"\n.#.\n##.\n\"\"\"\n",
        "0 1 0;\n1 1 0;\n",
        "0, 1, 0;\n1, 1, 0\n",
    };
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        expect((Example){bodies[i], "", ".#./##."});
        expect((Example){bodies[i], "wall=1", ".#./##."});
    }
    expect((Example){"|0|1|\n|-|-|\n|1|0|\n", "", EITHER_HEADER});
    expect((Example){"|0|1|\n|-|-|\n|1|0|\n", "header=false", ".#/#."});
    expect((Example){"  S.\n  .G\377\n", "", "invalid_grid: -> {\"trim\":true}"});
    expect((Example){"|0|\n|1|\n", "solid=|", "@.@/@#@"});
    expect((Example){"|S.#|\n|..G|\n", "wall=#", "invalid_grid: may be a frame"});
    expect((Example){"```\n010\n1x0\n```", "", "unknown_cell: line 3, column 2"});
}

TEST(short_rows_are_padded_only_on_request)
{
    static const char *const bodies[] = {
        "1\n010\n11\t\n",         "1,\n0,1,0\n1,1\n",    "[[1],[0,1,0],[1,1]]",
        "[\"1\",\"010\",\"11\"]", "{{1},{0,1,0},{1,1}}", "{\"grid\":\"#\\n.#.\\n##\"}",
    };
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        ReadRig rig;
        read_rig_open(&rig, "");
        ck_assert(!read_rig_run(&rig, bytes_of(bodies[i])));
        ck_assert_ptr_nonnull(strstr(rig.problem.detail, "give ragged=solid"));
        read_rig_close(&rig);
        expect((Example){bodies[i], "ragged=open", "#../.#./##."});
        expect((Example){bodies[i], "ragged=solid", "#@@/.#./##@"});
    }
    expect((Example){"1\n010\n", "ragged=open open=1", ".../#.#"});
    expect((Example){"2\n313\n", "ragged=open values", ".(2)../.(3)..(3)"});
    expect((Example){"2 3\n1\n01\n", "ragged=solid", "#@@/.#@"});
    expect((Example){"1\n010\n", "ragged=open max_cells=5", "grid_too_large: at 2 by 3"});
    expect((Example){"# #\n\n#\n", "ragged=open", "invalid_grid: Line 2 is blank"});
}

TEST(a_body_that_curl_sent_as_a_form_needs_a_line_break)
{
    static const Example examples[] = {
        {"S.##.G", "form", "malformed_body: --data-binary"},
        {"1,23,4", "form values", "malformed_body: --data-binary"},
        {"S.##.G", "form header=false", "malformed_body: --data-binary"},
        {"S.##.G\n", "form", "S.##.G"},
        {"S.##.G", "form input=chars", "S.##.G"},
        {"S.##.G", "", "S.##.G"},
        {"[[0,1]]", "form", ".#"},
        {"{\"grid\":\"01\"}", "form", ".#"},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        expect(examples[i]);
}

TEST(numbers_are_read_only_where_they_are_plain)
{
    static const Example examples[] = {
        {"2.500;1\n0,5;1\n", "values", "invalid_grid: Line 1 has 2.500, but line 2 has 0,5"},
        {"0,5;1\n1;2.500\n", "values", "invalid_grid: Line 2 has 2.500, but line 1 has 0,5"},
        {"0,5;.\n1;2\n", "values", ".(0.5)./..(2)"},
        {"2,inf,Infinity\nnull,-Inf,1\n", "values", ".(2)@@/@@."},
        {"[[2,null]]", "values", ".(2)@"},
        {"[[2,Infinity]]", "values", ".(2)@"},
        {"[[2, None, math.inf]]", "values", ".(2)@@"},
        {"2,NaN\n", "values", "unknown_cell: is NaN"},
        {"1,inf\n", "", "unknown_cell: -> {\"costs\":\"values\"}$"},
        {"0,4294967295\n", "open=0", ".#"},
        {"3 3\n0 0\n2 2\n010\n010\n000\n", "", "invalid_grid: Line 2 looks like positions"},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        expect(examples[i]);
}

TEST(a_suggested_legend_leaves_the_known_values_their_meaning)
{
    static const Example examples[] = {
        {"010\n012\n", "", "unknown_cell: -> {\"wall\":[1,2]} -> {\"open\":[0,2],\"wall\":[1]}$"},
        {"A.#\n.BA\n", "", "unknown_cell: Unknown: \"A\" (2 cells), \"B\" (1 cell)."},
        {"A.#\n.BA\n", "", "unknown_cell: -> {\"open\":[\".\",\"A\",\"B\"],\"wall\":[]}$"},
        {"0123\n", "open=0 wall=1 solid=3",
         "unknown_cell: -> {\"wall\":[1,2]} -> {\"open\":[0,2]}$"},
        {"0,1,5,7\n", "solid=7", "unknown_cell: -> {\"wall\":[]}$"},
        {".1abcdefghi\n", "", "unknown_cell: (1 cell) and more."},
        {".1abcdefghi\n", "", "unknown_cell: -> {\"open\":[\".\"]} -> {\"wall\":[1]}$"},
        {"01abcdefghi\n", "open=0 wall=1", "unknown_cell: -> {\"open\":[0],\"wall\":null}"},
        {"type octile\nheight 1\nwidth 3\nmap\n.Tx\n", "",
         "unknown_cell: -> {\"wall\":[\"T\",\"x\"]}"},
        {"2 2\n0 1\n2 0\n", "", "unknown_cell: -> {\"wall\":[1,2],\"header\":true}"},
        {"0Eabcdefhij\n", "open=0 wall=E",
         "unknown_cell: null. -> {\"wall\":[\"E\"],\"open\":null}$"},
        {"1,2000000\n", "values", "invalid_grid: -> {\"solid\":[2000000]}$"},
        {"1,1e10\n", "values", "invalid_grid: write -1 for a solid cell.$"},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        expect(examples[i]);
}

TEST(a_row_with_an_empty_cell_is_not_offered_as_a_title)
{
    expect((Example){"S,,x\nx,,x\nx,,G\n", "", "invalid_grid: such as 0 for open ground.$"});
}

TEST(a_line_break_that_echo_left_as_typed_is_not_two_cells)
{
    expect((Example){"010\\n000\n", "wall=1", "malformed_body: in place of a line break"});
    expect((Example){"1\\n\n", "wall=1 input=chars", "#.."});
    expect((Example){"1\\n\n", "wall=\\", ".#."});
}
