// Grids as text: what is read, and what is refused.
#include "codec/read/rig.h"
#include "support/test.h"

TEST(one_grid_is_the_same_however_it_was_saved)
{
    static const Example examples[] = {
        // By hand
        {"010\n110\n", "", ".#./##."},
        {"010\n110", "", ".#./##."},
        {"\n\n010\n\n110\n\n", "", ".#./##."},
        {"010  \n110\t\n \n", "", ".#./##."},
        {"010\r\n110\r\n", "", ".#./##."},
        {"010\r110\r", "", ".#./##."},
        {"\ufeff010\n110\n\032", "", ".#./##."},
        {".#.\n##.\n", "", ".#./##."},
        {" # \n##.\n", "", ".#./##."},
        {"0 1 0\n1 1 0\n", "", ".#./##."},
        {"  0   1   0 \n  1   1   0\n", "", ".#./##."},
        {"0, 1, 0\n1, 1, 0\n", "", ".#./##."},
        {"0 ,1 , 0\n1,\t1,0\n", "", ".#./##."},
        {".,#,.\n#,#,.\n", "", ".#./##."},
        {"0,1,0,\n1,1,0,\n", "", ".#./##."},
        {"'0','1','0'\n'1','1','0'\n", "", ".#./##."},
        {"Level 1\n010\n110\n", "", ".#./##."},
        {"Level 1\n0 1 0\n1 1 0\n", "", ".#./##."},
        {"My maze\n2 3\n010\n110\n", "", ".#./##."},
        // Excel
        {"\ufeff0;1;0\r\n1;1;0\r\n", "", ".#./##."},
        {"0\t1\t0\r\n1\t1\t0\r\n", "", ".#./##."},
        {"sep=;\n0;1;0\n1;1;0\n", "", ".#./##."},
        {"FALSE,TRUE,FALSE\nTRUE,TRUE,FALSE\n", "", ".#./##."},
        {"0,0;1,0;0,0\n1,0;1,0;0,0\n", "", ".#./##."},
        {"My maze,,\n,,\nA,B,C\n0,1,0\n1,1,0\n,,\n", "", ".#./##."},
        {"\"a;b\",c,d\n0,1,0\n1,1,0\n", "", ".#./##."},
        {",,\n0,1,0\n\n1,1,0\n,,\n,,\n", "", ".#./##."},
        {"0,1,0,,\n1,1,0,,\n", "", ".#./##."},
        {"Labyrinthe \351t\351\n0;1;0\n1;1;0\n", "", ".#./##."},
        {"미로 지도\n0,1,0\n1,1,0\n", "", ".#./##."},
        // PowerShell
        {"#TYPE "
         "System.Management.Automation.PSCustomObject\r\n\"P1\",\"P2\",\"P3\"\r\n\"0\",\"1\","
         "\"0\"\r\n\"1\",\"1\",\"0\"\r\n",
         "", ".#./##."},
        // pandas and R
        {"0,1,2\n0,1,0\n1,1,0\n", "", ".#./##."},
        {",0,1,2\n0,0,1,0\n1,1,1,0\n", "", ".#./##."},
        {"\t0\t1\t2\n0\t0\t1\t0\n1\t1\t1\t0\n", "", ".#./##."},
        {",a,b,c\ntop,0,1,0\nbottom,1,1,0\n", "", ".#./##."},
        {"\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,1,0\n\"2\",1,1,0\n", "", ".#./##."},
        {"\"V1\" \"V2\" \"V3\"\n\"1\" 0 1 0\n\"2\" 1 1 0\n", "", ".#./##."},
        {"   0  1  2\n0  0  1  0\n1  1  1  0\n", "", ".#./##."},
        {"My maze\n0 1 0\n1 1 0\n", "", ".#./##."},
        {"0,1,2\nFalse,True,False\nTrue,True,False\n", "", ".#./##."},
        {"0,1,0\r\r\n1,1,0\r\r\n", "", ".#./##."},
        // numpy.savetxt
        {"0.000000000000000000e+00 1.000000000000000000e+00 "
         "0.000000000000000000e+00\n1.000000000000000000e+00 1.000000000000000000e+00 "
         "-0.000000000000000000e+00\n",
         "", ".#./##."},
        {"# walls are ones\n0.0,1.0,0.0\n1.0,1.0,0.0\n", "", ".#./##."},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        expect(examples[i]);
}

TEST(a_comma_that_cannot_group_thousands_is_decimal)
{
    expect((Example){"0,125;1,25\n1,5e1;-0,125\n", "values", ".(0.125).(1.25)/.(15)@"});
    expect((Example){"1234,000;0,000\n", "wall=1234", "#."});
}

TEST(a_single_row_or_column_is_read)
{
    static const Example examples[] = {
        {"0 1 0", "", ".#."},
        {"1 1", "", "##"},
        {"010", "", ".#."},
        {"0\n1\n0\n", "", "./#/."},
        {"0.000000000000000000e+00\n1.000000000000000000e+00\n", "", "./#"},
        {"0.0\n1.0\n", "", "./#"},
        {"TRUE\nFALSE\n", "", "#/."},
        {"\"1\"\n\"0\"\n", "", "#/."},
        {",0\n0,1\n1,0\n", "", "#/."},
        {"10\n01\n", "", "#./.#"},
        {"1.1\n1.1\n", "", "#.#/#.#"},
        {"10\n-1\n", "input=values wall=10", "#/."},
        {"\"1011\"\n\"1110\"\n\"1001\"", "wall=0", "invalid_grid: or a row of cells"},
        {"1011,\n1110,", "wall=0", "invalid_grid: or a row of cells"},
        {"'0011',\n'111'\n", "", "invalid_grid: or a row of cells"},
        {",row\n0,1021\n1,1110\n", "wall=0", "invalid_grid: or a row of cells"},
        {"1011,\n1110,", "wall=0 input=values", "./."},
        {"2 1\n1011,\n1110,", "wall=0", "./."},
        {"\"10\"\n\"20\"\n", "wall=20", "./#"},
        {"10,\n200,\n", "values", ".(10)/.(200)"},
        {"1.5\n2.5\n", "values", "invalid_grid: Line 1 is ambiguous"},
        {"1.5\n2.5\n", "values input=values", ".(1.5)/.(2.5)"},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        expect(examples[i]);
}

TEST(spaces_are_open_cells_within_the_width)
{
    static const Example examples[] = {
        {"S #\n   \n# E\n", "", "S.#/.../#.G"},
        {"S#    \n   \n #G \n", "", "S#./.../.#G"},
        {"###\n  \n###\n", "", "###/###"},
        {"   \n#S#\n", "", ".../#S#"},
        {"█ █ \n█   \n", "wall=█ trim=true", "#.#/#.."},
        {"2 4\nS#  \n G  \n", "", "S#../.G.."},
        {"S#\n###\n", "", "invalid_grid: Line 2 has 3 cells, but line 1 makes the grid 2 wide"},
        {"S 0 1\n0 0 G\n", "", "S.#/..G"},
        {"S . #\n. . G\n", "", "invalid_grid: input=values"},
        {"S . #\n. . G\n", "input=values", "S.#/..G"},
        {"S . #\n. . G\n", "input=chars", "S...#/....G"},
        {"2 3\nS . #\n. . G\n", "", "S.#/..G"},
        {"  010\n  110\n", "", "invalid_grid: indentation"},
        {"  010\n  110\n", "input=chars", "...#./..##."},
        {"0|1|0\n1|1|0\n", "wall=1", ".#./##."},
        {"0:1\n1:0\n", "wall=1", "invalid_grid: may be separators"},
        {"S:.:#\n.:.:G\n", "wall=#", "invalid_grid: may be separators"},
        {"S|.\n...\n", "wall=#", "S../..."},
        {"Title\n0,1,2\n0,1,0\n", "wall=1", "invalid_grid: with no title above it"},
        {"0|1|0\n1|1|0\n", "wall=1 input=chars", "..#../#.#.."},
        {"0|1|0\n1|1|0\n", "wall=|", ".#.#./.#.#."},
        {"# #\n# #\n", "", "#.#/#.#"},
        {"1 1 1\n1   1\n", "input=chars", "#.#.#/#...#"},
        {".,#\n,,.\n", "open=, open=.", "..#/..."},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        expect(examples[i]);
}

TEST(a_size_line_is_checked_against_the_rows)
{
    static const Example examples[] = {
        {"2 3\n010\n110\n", "", ".#./##."},
        {"2 3 5\r\n010\r\n110", "", ".#./##. K=5"},
        {"3 2\n010\n110\n", "", ".#./##."},
        {"3 2\n010 \n110 \n", "", ".#./##."},
        {"2 3\n0 1 0\n1 1 0\n", "", ".#./##."},
        {"2 3\n0,1,0\n1,1,0\n", "", ".#./##."},
        {"2\t3\n010\n110\n   \n", "", ".#./##."},
        {"1 1\n0\n", "", "."},
        {"1 1 99999999999999999999999\n0\n", "", ". K=18446744073709551615"},
        {"3 3\n010\n110\n", "",
         "invalid_grid: Line 1 gives a size of 3 by 3, but the rows under it make 2 by 3"},
        {"2 3\n010\n110\n000\n", "", "invalid_grid: make 3 by 3"},
        {"2 3\n010\n11", "", "invalid_grid: the file may be cut short"},
        {"2 4\n010\n110\n", "",
         "invalid_grid: Line 2 has 3 cells, but line 1 makes the grid 4 wide"},
        {"6 4\n", "", "invalid_grid: cut short"},
        {"5000 5000\nx", "", "grid_too_large: 5000 by 5000"},
        {"99999999999999999999 2\n0", "", "grid_too_large: limit"},
        {"010\n110\n", "input=judge", "invalid_grid: Line 1 is not a size line"},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        expect(examples[i]);
}

TEST(a_first_line_of_numbers_is_never_guessed_at)
{
    static const Example examples[] = {
        {"2 2\n0 1\n0 0\n", "", ".#/.."},
        {"2 3 1\n0 1 0\n1 1 0\n", "", ".#./##. K=1"},
        {"1 1\n0 1\n0 0\n", "", "##/.#/.."},
        {"3 2\n0 1\n0 0\n", "wall=1", "invalid_grid: a grid that is cut short"},
        {"3 2\n0 1\n0 0\n", "wall=1 header=false", "../.#/.."},
        {"3 2\n0 1\n0 0\n", "", "invalid_grid: make 2 by 2. The file may be cut short"},
        {"2 2\n0 1\n0 0\n", "wall=1", "invalid_grid: Line 1 is ambiguous"},
        {"2 2\n0 1\n0 0\n", "wall=1 header=true", ".#/.."},
        {"2 2\n0 1\n0 0\n", "wall=1 input=judge", ".#/.."},
        {"2 2\n0 1\n0 0\n", "wall=1 header=false", "../.#/.."},
        {"2 2\n0 1\n0 0\n", "wall=1 input=values", "../.#/.."},
        {"2 2 4\n0 1\n0 0\n", "input=values header=true", ".#/.. K=4"},
        {"7 7\n0 1\n0 0\n", "input=values header=true", ".#/.."},
        {"0,1,2\n0,1,0\n", "wall=1", "invalid_grid: header=true"},
        {"0,1,2\n0,1,0\n", "wall=1 header=true", ".#."},
        {"0,1,2\n0,1,0\n", "wall=1 header=false", ".#./.#."},
        {"Maze\n0,1,2\n0,1,0\n", "wall=1 header=true", ".#."},
        {"a,b,c\n0,1,2\n0,0,0", "wall=1 header=true", ".#./..."},
        {"a,b,c\n0,1,2\n0,0,0", "wall=1", "invalid_grid: or more of the header"},
        {"a b\n2 2\n0 1\n0 0", "wall=1 header=true", "../.#/.."},
        {"a b\n2 2\n0 1\n0 0", "wall=1", "invalid_grid: or more of the header"},
        {"My maze\n2 2\n0 1\n0 0", "wall=1 input=judge", ".#/.."},
        {"0,1\n1,0\n", "", ".#/#."},
        {",0,1,2\n0,0,1,0\n1,1,1,0\n", "wall=1", ".#./##."},
        {",0,1,2\n0,0,1,0\n1,1,1,0\n", "header=true", ".#./##."},
        {"0,0\n1,0\n2,0\n3,0\n", "wall=1", "invalid_grid: or number the rows"},
        {"id,a\n1,0\n2,0\n3,0\n", "wall=1", "invalid_grid: index=False"},
        {"0,0\n1,0\n2,0\n3,0\n", "wall=1 input=values", "../#./../.."},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        expect(examples[i]);
}

TEST(a_damaged_first_row_is_not_a_title)
{
    static const Example examples[] = {
        {"0x0\n110\n", "", "unknown_cell: line 1, column 2 (row 0, col 1) is \"x\""},
        {"x10\n110\n", "", "unknown_cell: \"x\""},
        {"x0110\n0110\n", "", "unknown_cell: \"x\""},
        {"NaN,1,0\n1,1,0\n", "", "unknown_cell: NaN"},
        {"NaN,NaN,NaN\n1,1,0\n", "", "unknown_cell: NaN"},
        {",1,0\n1,1,0\n", "", "invalid_grid: is empty"},
        {",0,1\n1,1,0\n", "", "invalid_grid: is empty"},
        {"01\n110\n", "", "invalid_grid: Line 2 has 3 cells"},
        {"S,0\n1,1,0\n", "", "invalid_grid: Line 2 has 3 cells"},
        {"x,x,x\n0,1,0\n", "open=0", "###/.#."},
        {"a,b,c\n0,1,0\n", "wall=a wall=b wall=c", "###/..."},
        {"Maze1\n01000\n", "wall=1", "invalid_grid: Line 1 is ambiguous"},
        {"ab0\n010\n", "open=0 header=false", "##./.#."},
        {"Maze\n.#.\n##.\n", "", "unknown_cell: header=true"},
        {"a,b,c\nNaN,1,0\n", "", "unknown_cell: line 2, column 1"},
        {"a,b,c\nNaN,NaN,NaN\n1,1,0\n", "", "unknown_cell: line 2, column 1"},
        {"a,b,c\nm,m,m\n0,1,0\n", "wall=1", "invalid_grid: Line 2 is ambiguous"},
        {"a,b,c\n#,#,#\n0,1,0\n", "wall=1", "###/.#."},
        {"a,b,c\n0,1,\n1,1,\n", "", "invalid_grid: Line 2 has no value in the last"},
        {"abab\n####\n0110\n", "wall=#", "invalid_grid: Line 1 is ambiguous"},
        {"Maze\n.#.\n##.\n", "header=true", ".#./##."},
        {"a,b,c\n0,1,0\n", "open=0 header=false", "###/.#."},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        expect(examples[i]);
}

TEST(a_title_that_is_mostly_cells_may_be_a_row)
{
    static const Example examples[] = {
        {"S.a.b\n..1..\n....G", "wall=#", "invalid_grid: Line 1 is ambiguous"},
        {"S.a.b\n..1..\n....G", "wall=# header=false", "S..../...../....G"},
        {"S.a.b\n..1..\n....G", "wall=# header=true", "...../....G"},
        {"S.a.b\n#.#..\n..1..", "wall=#", "S..../#.#../....."},
        {"é.ab \n..1..", "wall=é", "invalid_grid: Line 1 is ambiguous"},
        {"S,x,G\n0,1,0\n0,0,0", "wall=1", "invalid_grid: Line 1 is ambiguous"},
        {"S,x,G\n0,1,0\n0,0,0", "wall=1 header=false", "S.G/.#./..."},
        {"S,NaN,G\n0,1,0\n", "", "unknown_cell: is NaN"},
        {"x,y,x\n0,0,0\n", "wall=x", "invalid_grid: Line 1 is ambiguous"},
        {"Maze\nS,x,G\n0,1,0\n", "wall=1", "invalid_grid: Line 2 is ambiguous"},
        {"Maze\nS,x,G\n0,1,0\n", "wall=1 header=true", "S.G/.#."},
        {"Maze\nS.a.b\n..1..\n", "wall=1 header=true", "S..../..#.."},
        // These are titles all the same.
        {"Grid\n0100\n", "", ".#.."},
        {"STAGE 1\n0100000\n", "", ".#....."},
        {"## Maze ##\n010\n", "wall=1", ".#."},
        {"# my maze\n0 1 0\n", "wall=1", ".#."},
        {"A,B,C,D,E,F,G\n0,1,0,0,0,0,0\n", "wall=1", ".#....."},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        expect(examples[i]);
}

TEST(damage_is_refused_with_its_place)
{
    static const Example examples[] = {
        {"", "", "invalid_grid: empty"},
        {" \n\r\n", "", "invalid_grid: empty"},
        {"Maze\n", "header=true", "invalid_grid: empty"},
        {",,\n,,\n", "", "invalid_grid: empty"},
        {"010\r\n\r\n11\r\n010", "", "invalid_grid: Line 3 has 2 cells"},
        {"010\n110\n01", "", "invalid_grid: cut short"},
        {"0,1,0\n1,1,\n", "", "invalid_grid: Line 2 has 2 cells"},
        {"0,1,0\n1,,0\n", "", "invalid_grid: line 2, column 3 (row 1, col 1) is empty"},
        {"0,0\n,\n0,0", "", "invalid_grid: Line 2 is a row of empty cells"},
        {"2 2\n0;0\n;\n;\n0;0", "", "invalid_grid: Line 3 is a row of empty cells"},
        {"0,1,0\n1, ,0\n", "", "invalid_grid: is empty"},
        {"0,1,0\n1;1;0\n", "wall=1", "unknown_cell: is 1;1;0"},
        {"0,1\n1,0.5\n", "wall=1", "unknown_cell: is 0.5"},
        {"0,1\n1,4294967296\n", "wall=1", "unknown_cell: 32 bits"},
        {"0;1\n1;1,000\n", "wall=1", "unknown_cell: is 1,000, whose comma may mark decimals or"},
        {"1,\"-12,500\"\n", "values", "unknown_cell: decimals or thousands"},
        {"0,1\n1,\"0\n", "", "unknown_cell: line 2"},
        {"010\n1\3770\n", "wall=1", "malformed_body: line 2, column 2"},
        {"###\n#\t#\n", "wall=#", "unknown_cell: \\u0009"},
        {"⬛\ufe0f⬜\n", "wall=⬛",
         "unknown_cell: col 1) is \"\\ufe0f\", a character that cannot be seen"},
        {"..#\u2028#..", "wall=#", "unknown_cell: \\u2028"},
        {"010\n110\n", "max_cells=5", "grid_too_large: limit of 5"},
        {"010\n110\n", "max_cells=6", ".#./##."},
        {"'{grid:[010]}'", "", "unknown_cell: quotes around it"},
        {"grid=010&path=true", "", "unknown_cell: encoded as a form"},
        {"maze.txt", "wall=1", "invalid_grid: looks like a file's name"},
        {"@maze.csv", "", "invalid_grid: --data-binary @FILE"},
        {"x.txt", "open=. input=chars", "#.###"},
        {"010\n", "input=map header=false", "invalid_field /header: header=false"},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        expect(examples[i]);
}

TEST(lines_joined_by_curl_are_noticed)
{
    static const Example examples[] = {
        {"2 3010110", "wall=1", "invalid_grid: --data-binary"},
        {"2 3 1010110", "wall=0", "invalid_grid: --data-binary"},
        {"2 2S..G", "wall=#", "invalid_grid: --data-binary"},
        {"2 30 1 01 1 0", "wall=1", "invalid_grid: --data-binary"},
        {"1,0,11,0,11,1,1", "wall=1", "invalid_grid: --data-binary"},
        {"S,0,11,0,G", "wall=1", "invalid_grid: --data-binary"},
        {"0,1,00,1,0", "", "invalid_grid: --data-binary"},
        {"0.0,1.01.0,0.0", "", "unknown_cell: --data-binary"},
        {"type octileheight 1width 1map.", "", "invalid_grid: --data-binary"},
        {"1,0,11,0,1", "wall=1 header=false", "#...#"},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        expect(examples[i]);
}

TEST(a_moving_ai_map_has_its_own_legend)
{
    static const Example examples[] = {
        {"type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n", "", "...#/###. K=0"},
        {"type octile\r\nwidth 2\r\nheight 1\r\nmap\r\n.T\r\n\r\n", "input=map", ".# K=0"},
        {"type octile\nheight 1\nwidth 4\nmap\n.T@W\n", "solid=@", ".#@# K=0"},
        {"type octile\nheight 1\nwidth 4\nmap\nST@W\n", "wall=T", ".#@. K=0"},
        {"type octile\nheight 1\nwidth 2\nmap\n.S\n", "cost=S:3", "..(3) K=0"},
        {"type octile\nheight 1\nwidth 2\nmap\n.0\n", "", "unknown_cell: line 5, column 2"},
        {"type octile\nheight 2\nwidth 2\nmap\n..\n", "",
         "invalid_grid: Line 2 gives a height of 2, but the map has 1"},
        {"type octile\nheight 1\nwidth 3\nmap\n..\n", "",
         "invalid_grid: line 3 makes the grid 3 wide"},
        {"type octile\nheight 9999\nwidth 9999\nmap\n", "", "grid_too_large: 9999 by 9999"},
        {"type tile\nwidth 2\nheight 1\nmap\n.T\n", "", ".# K=0"},
        {"type octile\nheight two\n", "", "invalid_grid: Line 2 is \"height two\""},
        {"type octile\nheight 2\n", "", "invalid_grid: Line 2 is \"height 2\" and is the last"},
        {"..\n..\n", "input=map", "invalid_grid: type octile"},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        expect(examples[i]);
}
