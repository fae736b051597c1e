// Grids in JSON: what is read, and what is refused.
#include "codec/read/rig.h"
#include "support/test.h"

TEST(every_json_form_gives_the_same_grid)
{
    static const Example examples[] = {
        {"{\"grid\":[\"010\",\"110\"]}", "", ".#./##."},
        {" [\"010\", \"110\"]\n", "", ".#./##."},
        {"{\"grid\":[\".#.\",\"## \"]}", "", ".#./##."},
        {"{\"grid\":[\"\\u003010\",\"110\\r\\n\"]}", "", ".#./##."},
        {"{\"grid\":[[0,1,0],[1,1,0]]}", "", ".#./##."},
        {"[[0, 1, 0], [1, 1, 0]]", "", ".#./##."},
        {"{\n  \"grid\": [\n    [\n      0,\n      1,\n      0\n    ],\n\t[ 1 , 1 , 0 ]\r\n  "
         "]\n}\n",
         "", ".#./##."},
        {"{\"grid\":[[false,true,false],[true,true,false]]}", "", ".#./##."},
        {"{\"grid\":[[\"0\",\"1\",\" \"],[\"#\",\"true\",\"0.0\"]]}", "", ".#./##."},
        {"{\"grid\":[[0.0,1.0,-0],[1e0,10E-1,0e999]]}", "", ".#./##."},
        {"{\"grid\":\"010\\n110\"}", "", ".#./##."},
        {"{\"grid\":\"2 3\\r\\n0 1 0\\r\\n1 1 0\\r\\n\"}", "", ".#./##."},
        {"{\"grid\":{\"rows\":2,\"cols\":3,\"cells\":[0,1,0,1,1,0]}}", "", ".#./##."},
        {"{\"grid\":{ \"cells\": [0,1,0,1,1,0], \"bits\": null, \"cols\": \"3\", \"rows\": 2.0 }}",
         "", ".#./##."},
        {"{\"grid\":{\"rows\":2,\"cols\":3,\"bits\":\"WA==\"}}", "", ".#./##."},
        {"{\"grid\":{\"rows\":2,\"cols\":3,\"bits\":\"W\\nA\"}}", "", ".#./##."},
        {"{\"a\":{\"grid\":1},\"gr\\u0069d\":[\"010\",\"110\"],\"b\":\"]\"}", "", ".#./##."},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        expect(examples[i]);
}

TEST(separators_in_row_strings_are_not_taken_for_cells)
{
    static const Example examples[] = {
        {"{\"grid\":[\"0 1 0\",\"1 1 0\"]}", "", "invalid_grid /grid: look like separated values"},
        {"[\"S 1 0\\r\\n\",\"1 1 G\"]", "", "invalid_grid: look like separated values"},
        {"[\"0,1,0\",\"1,1,0\"]", "wall=1", "invalid_grid: look like separated values"},
        {"[\"0, 1, 0\",\"1, 1, 0\"]", "wall=0", "invalid_grid: look like separated values"},
        {"[\"0 1 0\",\"1 1 0\"]", "open=0 open=_", "..#../#.#.."},
        {"[\"1 1 1\",\"1 1 1\"]", "", "#.#.#/#.#.#"},
        {"[\"0 1 0\",\"11110\"]", "", "..#../####."},
        {"[\"0 1\",\"0 0\"]", "", "invalid_grid: look like separated values"},
        {"[\"0 1\",\"0 0\"]", "open=0 open=_", "..#/..."},
        {"[\"0 1 0\"]", "", "invalid_grid: look like separated values"},
        {"[\"S . #\",\"# . G\"]", "", "invalid_grid: look like separated values"},
        {"[\"S,#\",\"#,G\"]", "wall=#", "invalid_grid: look like separated values"},
        {"[\"1 2 3\",\"4 5 6\"]", "values", "invalid_grid: look like separated values"},
        {"[\"0,1\",\"1,0\"]", "", "invalid_grid: make them commas and join the rows"},
        {"[\"0|1|0\"]", "", "invalid_grid: look like separated values"},
        {"[\"0,10\"]", "", "unknown_cell /0: row 0, col 1"},
        {"[\"S #\",\"# G\"]", "", "S.#/#.G"},
        {"[\"S   .\",\"# # G\"]", "", "S..../#.#.G"},
        {"[\"0 .\"]", "", "..."},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        expect(examples[i]);
}

TEST(strings_may_hold_any_character)
{
    static const Example examples[] = {
        {"{\"grid\":[\"]\\\"[\",\"\\\\}{\"]}", "wall=\" wall=\\", ".#./#.."},
        {"{\"grid\":[\"█·\\u2588\",\"\\ud83e\\uddf1S🧱\"]}", "wall=█ wall=🧱", "#.#/#S#"},
        {"{\"grid\":[[\"é\",\"\\u00e9\",-2147483648]]}", "wall=é", "##."},
        {"{\"grid\":{\"rows\":1,\"cols\":16,\"bits\":\"\\/+8=\"}}", "", "###########.####"},
        {"{\"grid\":{\"rows\":1,\"cols\":16,\"bits\":\"_-8\"}}", "wall=0", "...........#...."},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        expect(examples[i]);
}

TEST(a_bad_grid_is_refused_with_a_pointer)
{
    static const Example examples[] = {
        {"{}", "", "invalid_field /grid: no \"grid\""},
        {"{\"grid\":null}", "", "invalid_field /grid: no \"grid\""},
        {"{\"grid\":7}", "", "invalid_grid /grid: array of rows"},
        {"{\"grid\":[]}", "", "invalid_grid /grid: empty"},
        {"{\"grid\":\"\"}", "", "invalid_grid /grid: empty"},
        {"{\"grid\":[[]]}", "", "invalid_grid /grid/0: empty"},
        {"{\"grid\":[\"\",\"0\"]}", "", "invalid_grid /grid/0: empty"},
        {"{\"grid\":[0,1]}", "", "invalid_grid /grid/0: flat list"},
        {"{\"grid\":[\"01\",\"0\"]}", "",
         "invalid_grid /grid/1: Row 1 has 1 cell, but row 0 has 2"},
        {"[[0],[0,1]]", "", "invalid_grid /1: Row 1 has 2 cells"},
        {"{\"grid\":[\"01\",[0,1]]}", "", "invalid_grid /grid/1: not a string"},
        {"{\"grid\":[\"01\",\"0x\"]}", "", "unknown_cell /grid/1: row 1, col 1 is \"x\""},
        {"{\"grid\":[[0,1],[2,0]]}", "", "unknown_cell /grid/1/0: is 2"},
        {"{\"grid\":[[0,0.5]]}", "wall=1", "unknown_cell /grid/0/1: is 0.5"},
        {"{\"grid\":[[0,1.0000000000000000000001]]}", "",
         "unknown_cell /grid/0/1: not a whole number"},
        {"{\"grid\":[[0,4294967297]]}", "wall=1", "unknown_cell /grid/0/1: 32 bits"},
        {"{\"grid\":[[0,null]]}", "", "invalid_grid /grid/0/1: is null"},
        {"{\"grid\":[[[0]]]}", "", "invalid_grid /grid/0/0: an array"},
        {"{\"grid\":[[\"ab\"]]}", "wall=1", "unknown_cell /grid/0/0: is \"ab\""},
        {"{\"grid\":[\"0\\n1\"]}", "wall=1", "unknown_cell /grid/0: \\u000a"},
        {"{\"grid\":\"01\\n0\"}", "", "invalid_grid /grid: Line 2"},
        {"{\"grid\":[\"01\"]}", "input=chars", "invalid_field /input: this grid is JSON"},
        {"{\"grid\":[\"01\",\"01\"]}", "max_cells=3", "grid_too_large /grid: limit of 3"},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        expect(examples[i]);
}

TEST(a_declared_size_is_checked)
{
    static const Example examples[] = {
        {"{\"grid\":{\"cells\":[null],\"rows\":5000,\"cols\":5000}}", "",
         "grid_too_large /grid: 5000 by 5000"},
        {"{\"grid\":{\"rows\":4294967296,\"cols\":4294967296,\"bits\":\"\"}}", "",
         "grid_too_large /grid: limit"},
        {"{\"grid\":{\"rows\":0,\"cols\":1,\"cells\":[]}}", "",
         "invalid_grid /grid/rows: from 1 up"},
        {"{\"grid\":{\"rows\":1,\"cells\":[0]}}", "", "invalid_grid /grid/cols: missing"},
        {"{\"grid\":{\"rows\":1,\"cols\":1}}", "", "invalid_grid /grid: either"},
        {"{\"grid\":{\"rows\":1,\"cols\":1,\"cells\":[0],\"bits\":\"AA==\"}}", "",
         "invalid_grid /grid: either"},
        {"{\"grid\":{\"rows\":1,\"rows\":1}}", "", "invalid_field /grid/rows: twice"},
        {"{\"grid\":{\"rows\":1.5,\"cols\":2,\"cells\":[0,0,0]}}", "",
         "invalid_grid /grid/rows: is 1.5"},
        {"{\"grid\":{\"rows\":1,\"cols\":-1,\"cells\":[0]}}", "", "invalid_grid /grid/cols: is -1"},
        {"{\"grid\":{\"rows\":1,\"cols\":2,\"cells\":\"01\"}}", "",
         "invalid_grid /grid/cells: must be an array"},
        {"{\"grid\":{\"rows\":1,\"cols\":2,\"bits\":64}}", "",
         "invalid_grid /grid/bits: not a string"},
        {"{\"grid\":{\"rows\":}}", "", "malformed_body: column 17"},
        {"{\"grid\":{\"width\":1}}", "", "unknown_field /grid: \"width\""},
        {"{\"grid\":{\"rows\":2,\"cols\":2,\"cells\":[0,1,0]}}", "",
         "invalid_grid /grid/cells: lists 3"},
        {"{\"grid\":{\"rows\":1,\"cols\":2,\"cells\":[0,1,0,0]}}", "",
         "invalid_grid /grid/cells: lists 4"},
        {"{\"grid\":{\"rows\":2,\"cols\":2,\"cells\":[0,1,0,7]}}", "",
         "unknown_cell /grid/cells/3: row 1, col 1"},
        {"{\"grid\":{\"rows\":2,\"cols\":2,\"bits\":\"QEA=\"}}", "",
         "invalid_grid /grid/bits: holds 2 bytes, but 2 by 2 cells take 1"},
        {"{\"grid\":{\"rows\":4,\"cols\":4,\"bits\":\"QA==\"}}", "",
         "invalid_grid /grid/bits: take 2"},
        {"{\"grid\":{\"rows\":2,\"cols\":2,\"bits\":\"Ag==\"}}", "",
         "invalid_grid /grid/bits: after the last cell"},
        {"{\"grid\":{\"rows\":2,\"cols\":2,\"bits\":\"Q*==\"}}", "",
         "invalid_grid /grid/bits: not base64"},
        {"{\"grid\":{\"rows\":2,\"cols\":2,\"bits\":\"QA==\"}}", "open=0 wall=2",
         "unknown_cell /grid/bits: row 0, col 1 is 1"},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        expect(examples[i]);
}

TEST(a_grid_that_is_not_json_is_malformed)
{
    static const Example examples[] = {
        {"{\"grid\":[[0,1],]}", "", "malformed_body: line 1, column 16"},
        {"{\"grid\":[[0,1,]]}", "", "malformed_body: column 15"},
        {"{\"grid\":[[0 1]]}", "", "malformed_body: a comma or ]"},
        {"{\"grid\":[[01]]}", "", "malformed_body: leading zeros"},
        {"{\"grid\":[[1.]]}", "", "malformed_body: a number"},
        {"{\"grid\":[[#]]}", "", "malformed_body: a value"},
        {"{\"grid\":[[True]]}", "", "malformed_body: found: True"},
        {"{\"grid\":[[0,1}]}", "", "malformed_body: column 14"},
        {"{\"grid\":[\n\"01,\n\"10\"]}", "", "malformed_body: line 2, column 5"},
        {"{\"grid\":[\"01\",\"1", "", "malformed_body: cut short"},
        {"[[0,1]] x", "input=json", "malformed_body: nothing after"},
        {"[[0,1]", "", "malformed_body: cut short"},
        {"{\"grid\":[\"0\t1\"]}", "wall=1", "malformed_body: a tab"},
        {"{\"grid\":[\"\\ud83e\"]}", "wall=1", "malformed_body: surrogates"},
        {"{\"grid\":[\"\300\200\"]}", "wall=1", "malformed_body: UTF-8"},
        {"{\"grid\":\"0\\x\"}", "", "malformed_body: escape"},
        {"{\"grid\":{\"rows\":+1,\"cols\":1,\"cells\":[0]}}", "", "malformed_body: column 17"},
        {"{\"grid\":{\"rows\":1,\"cols\":1,\"cells\":[0],}}", "", "malformed_body: a key"},
        {"{\"grid\":[\"0\"],\"gr\\u0069d\":null}", "", "invalid_field /grid: twice"},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        expect(examples[i]);
}
