// Grids pasted from source code or a console.
#include "codec/read/rig.h"
#include "support/test.h"

TEST(a_pasted_grid_is_read_in_any_language)
{
    static const char *const bodies[] = {
        "maze = [\n    [0, 1, 0],  # top\n    [1, 1, 0],\n]\n",
        "maze: list[list[int]] = [[0, 1, 0], [1, 1, 0]]",
        "[['.', '#', '.'], ['#', '#', '.']]",
        "[[False, True, False], [True, True, False]]",
        "((0, 1, 0), (1, 1, 0))",
        "['.#.\\n', '##.\\n']",
        "[0, 1, 0]\n[1, 1, 0]\n",
        "\".#.\",\n\"##.\",\n",
        "{{0,1,0},{1,1,0}};",
        "{\".#.\", \"##.\"}",
        "static int maze[2][3] = {\n  {0, 1, 0}, /* top */\n  {1, 1, 0}\n};\n",
        "vector<vector<int>> maze{{0, 1, 0}, {1, 1, 0}};",
        "int[][] maze = new int[][] {{0, 1, 0}, {1, 1, 0}};",
        "// level 1\nconst maze = [[0, 1, 0], [1, 1, 0],];",
        "[[0 1 0]\n [1 1 0]]",
        "[[0. 1. 0.]\n [1. 1. 0.]]",
        "[[0.e+00 1.e+00 0.e+00]\n [1.e+00 1.e+00 0.e+00]]",
        "array([[0, 1, 0],\n       [1, 1, 0]], dtype=uint8)",
        "maze = np.array([[0, 1, 0], [1, 1, 0]])",
        "A = [0 1 0; 1 1 0];",
        "A = [0, 1, 0\n     1, 1, 0]",
        "```python\n[[0, 1, 0], [1, 1, 0],]\n```\n",
        "{\"grid\":\"[[0 1 0] [1 1 0]]\"}",
    };
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        expect((Example){bodies[i], "form", ".#./##."});
        expect((Example){bodies[i], "input=literal", ".#./##."});
    }
}

TEST(what_is_not_a_grid_in_pasted_code_is_named)
{
    static const Example examples[] = {
        {"[[0 0 ... 1]\n [1 0 ... 0]]", "", "malformed_body: numpy.savetxt"},
        {"[[0 0]\n ...\n [1 0]]", "", "malformed_body: numpy.savetxt"},
        {"maze = [[0,0],[1,0]], k = 2", "", "malformed_body: goes in max_breaks"},
        {"[[0,0],[1,0]]\nprint(maze)", "", "malformed_body: line 2, column 1, which has: print"},
        {"[[0,0 1],[1,0,0]]", "", "malformed_body: line 1, column 7"},
        {"[[0,0),[1,0]]", "", "malformed_body: the bracket that matches"},
        {"[[[0,0]],[[1,0]],]", "", "malformed_body: two brackets deep"},
        {"[[0,0],'10']", "", "malformed_body: Another row like the first"},
        {"['00','10]", "", "malformed_body: Close that quote"},
        {"['0\\q','10']", "", "malformed_body: Write a backslash"},
        {"{{0,0},{1,", "", "malformed_body: cut short"},
        {"np.array([[0,0],[1,0]], 2)", "", "malformed_body: closes the call"},
        {"{{0,0},{1,WALL}}", "", "unknown_cell: is WALL"},
        {"{{0,0},{1}}", "", "invalid_grid: -> {\"ragged\":\"open\"}"},
        {"{0,0,1,0}", "", "invalid_grid: flat list"},
        {"{0,0,1,0}", "input=literal", "..#."},
        {"['0 1 0', '1 1 0']", "", "invalid_grid: look like separated values"},
        {"{{0,0},{1,0}}", "header=true", "invalid_field /header: input=literal, which has no"},
        {"```\n{\"grid\":[[0]]}\n```", "", "malformed_body: Line 2 begins a JSON request"},
        {"// level 1\n{\"grid\":[[0]]}", "", "malformed_body: Line 2 begins a JSON request"},
        {"{grid: [[0,0]]}", "", "malformed_body: a key in double quotes"},
        {"{'grid': [[0,0]]}", "", "malformed_body: a key in double quotes"},
        {"{\"grid\": [[0,0],]}", "", "malformed_body: not valid JSON"},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        expect(examples[i]);
}

TEST(a_stated_form_wins_over_a_bracket)
{
    static const Example examples[] = {
        {"[#]\n#..\n", "input=chars wall=#", ".#./#.."},
        {"{#}\n#..\n", "input=chars wall=#", ".#./#.."},
        {"[0]", "input=chars wall=0", ".#."},
        {"[#]\n#..\n", "wall=#", "malformed_body: -> {\"input\":\"chars\"}$"},
        {"(#)\n#..\n", "wall=#", ".#./#.."},
        {"[[0 1]]", "input=json", "malformed_body: a comma or ]"},
        {"{\"grid\":\"[[0,1]]\"}", "input=json", ".#"},
        {"{\"grid\":\"[#]\\n#..\"}", "wall=#", ".#./#.."},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        expect(examples[i]);
}
