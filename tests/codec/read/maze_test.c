// Mazes drawn with thin walls: what is read, and what is refused.
#include <stdlib.h>

#include "codec/ask.h"
#include "support/random.h"
#include "support/test.h"

#define TWO_BY_TWO "+--+--+\n|S | G|\n+  +  +\n|     |\n+--+--+\n"
#define ROOMS "+---+---+\n|S  |   |\n+- -+- -+\n|      G|\n+---+---+\n"
#define TWO_GAPS "+--+  +--+\n|        |\n+  +--+  +\n|     |\n+--+--+--+\n"

static const Example answers[] = {
    {"/grid", TWO_BY_TWO, "'rows':2,'cols':2,'input':'maze','cells':['..','..']"},
    {"/grid", TWO_BY_TWO, "'start':[0,0],'goals':[[0,1]],'max_breaks':0"},
    {"/grid", TWO_GAPS, "'start':[0,1],'goals':[[1,2]]"},
    {"/grid?start=1,0&goal=border", TWO_GAPS, "'goals':[[0,1],[1,2]]"},
    {"/grid", "+ +-+\n|  S \n+-+-+\n", "'start':[0,1],'goals':[[0,0]]"},
    {"/grid", "+ + +\n|   |\n+ + +\n|   |\n+-+ +\n", "'start':[0,0],'goals':[[1,1]]"},
    {"/grid?goal=border", TWO_BY_TWO, "'goals':null"},
    {"/grid", "Maze 1\r\n\r\n  o-o-o \r\n  |S E|\t\r\n  o-o-o\r\n\r\n", "'rows':1,'cols':2"},
    {"/grid", "+--+--+\n|     |\n|  +--|\n|     |\n+--+--+\n", "'thin_walls':['02','00']"},
    {"/grid", "+--+--+\n|  .  |\n+ .+  +\n|     |\n+--+--+\n", "'thin_walls':['30','00']"},
    {"/grid", "{'grid':'+-+-+\\n| | |\\n+-+-+'}", "'thin_walls':['10']"},
    {"/grid", "+-+-+\r\r\n| | |\r\r\n+-+-+\r\r\n", "'thin_walls':['10']"},
    {"/grid", "+-+-+\r\r\n\r\r\n+-+-+\r\r\n", "'thin_walls':['00']"},
    {"/grid", "+-+-+\n\n+-+-+\n", "'thin_walls':['00']"},
    {"/grid?input=maze", "+-+\n|*|\n+-+\n", "passed over: 1"},
    {"/grid?input=maze&solid=x", "+-+-+\n|# x|\n+-+-+\n", "['#@']"},
    {"/grid?goal=value:A", "+-+-+-+\n|  A  |\n+-+-+-+\n", "'goals':[[0,1]]"},
    {"/grid?open= ", TWO_BY_TWO, "'rows':5,'cols':7,'input':'chars'"},
    {"/grid", "{'grid':['+-+-+','| | |','+-+-+']}", "'thin_walls':['10']"},
    {"/grid", "['\\u002B-+-+\\r\\n', '| | |\\n', '+-+-+']", "'thin_walls':['10']"},
    {"/grid", "char *m[] = {\n'+-+-+', // top\n'| | |',\n'+-+-+',\n};\n", "'thin_walls':['10']"},
    {"/grid", "{'grid':['+-+','|*|','+-+'],'input':'maze'}", "passed over: 1"},
    {"/grid?open= ", "['+-+-+','| | |','+-+-+']", "'rows':3,'cols':5,'input':'json'"},
    {"/grid", "2 1\n+-+-+\n| | |\n+-+-+\n", "'thin_walls':['10']"},
    {"/grid?header", "2 9\n+-+-+\n| | |\n+-+-+\n", "'thin_walls':['10']"},
    {"/grid", "+---+---+\n|       |\n+ - +   +\n|       |\n+---+---+\n", "['20','00']"},
    {"/solve", TWO_BY_TWO, "'distance':4"},
    {"/solve?max_breaks=1&path", TWO_BY_TWO, "'breaks':1,'path':[[0,0],[0,1]],'broken':[[0,1]]"},
    {"/solve?turn_cost=2", TWO_BY_TWO, "'cost':7"},
    {"/solve?start=1,1&goal=border", TWO_GAPS, "'goal':[0,1],'reachable':true,'distance':4"},
    {"/field", TWO_BY_TWO, "[[0,3],[1,2]]"},
    {"/solve?format=ascii", TWO_GAPS,
     "+---+   +---+\n"
     "|     S * * |\n"
     "+   +---+ * +\n"
     "|       | G  \n"
     "+---+---+---+\n\nS start  G goal  * path\n"},
    {"/solve?format=ascii&max_breaks=1", TWO_BY_TWO, "| S X G |\n+   +   +\n"},
    {"/solve?format=svg", TWO_GAPS, "<path d='M-.5-.5m0 0h1m1 0h1m-2 1h1m-2 1h3'/>"},
    {"/solve?format=svg", TWO_GAPS, "<path d='M-.5-.5m0 0v2m2 -1v1m1 -2v1'/>"},
    {"/solve?format=svg&max_breaks=1", TWO_BY_TWO, "translate(0.5 0)scale(0.7)' fill='#dc2626'"},
};

TEST_EACH(a_maze_is_counted_in_its_own_cells, COUNT_OF(answers))
{
    expect_example(answers[round]);
}

static const Refusal refusals[] = {
    {"/grid", "+-+-+\n|   |\n+ + +\n|   |\n", PROBLEM_INVALID_GRID, "", "Line 4 is the last"},
    {"/grid", "+-+-+\n|   |\n+ + +\n|   |\n+-+", PROBLEM_INVALID_GRID, "", "Line 5 ends before"},
    {"/grid", "+--+--+\n|   | |\n+--+--+\n", PROBLEM_INVALID_GRID, "", "at column 5, out of line"},
    {"/grid", "+-+-+\n|   | |\n+-+-+\n", PROBLEM_INVALID_GRID, "", "at column 7, out of line"},
    {"/grid", "+-+-+\n|\t|\n+-+-+\n", PROBLEM_INVALID_GRID, "", "no fixed width"},
    {"/grid", "+S+-+\n|   |\n+-+-+\n", PROBLEM_INVALID_GRID, "", "Move it into a cell"},
    {"/grid", "o.o\r\r\no.o\r\r\no.o\r\r\n", PROBLEM_UNKNOWN_CELL, "", "'o' (6 cells)"},
    {"/grid", "+-+-+\n|  *|\n+-+-+\n", PROBLEM_UNKNOWN_CELL, "", "Line 2 has '*' at column 4"},
    {"/grid?input=maze", "010\n000\n", PROBLEM_INVALID_GRID, "", "Line 1 is not the top"},
    {"/grid", TWO_BY_TWO "\n" TWO_BY_TWO, PROBLEM_INVALID_GRID, "", "Line 6 is empty"},
    {"/grid", TWO_BY_TWO "Seed: 7\n", PROBLEM_INVALID_GRID, "", "Remove what follows"},
    {"/grid", "2 3\n" TWO_BY_TWO, PROBLEM_INVALID_GRID, "", "Line 1 is not the size"},
    {"/grid", ROOMS, PROBLEM_INVALID_GRID, "", "Line 3 has a wall with a hole"},
    {"/grid", " ___\n|_  |\n|___|\n", PROBLEM_INVALID_GRID, "", "drawn in underscores"},
    {"/grid", "{'grid':['+-+-+','| | |','+-+-+',]}", PROBLEM_MALFORMED_BODY, "", "not valid JSON"},
    {"/grid?ragged=solid", TWO_BY_TWO, PROBLEM_INVALID_FIELD, "/ragged", "input=maze"},
    {"/solve?diagonal=always", TWO_BY_TWO, PROBLEM_INVALID_FIELD, "/diagonal", "thin walls"},
    {"/solve?size=2", TWO_BY_TWO, PROBLEM_INVALID_FIELD, "/size", "thin walls"},
    {"/solve?input=maze&costs={'S':2}", TWO_BY_TWO, PROBLEM_INVALID_FIELD, "/costs", "thin walls"},
    {"/solve?path_format=waypoints", TWO_BY_TWO, PROBLEM_INVALID_FIELD, "/path_format", "thin"},
};

TEST_EACH(a_fault_is_named, COUNT_OF(refusals))
{
    expect_refusal(refusals[round]);
}

static const char *const first_suggestions[][2] = {
    {ROOMS, "{\"wall\":[\"+\",\"-\",\"|\"]}"},
    {"+---+\n|S|G|\n| + |\n|   |\n+---+\n", "{\"wall\":[\"+\",\"-\",\"|\"]}"},
    {"+-+---+\n|S|   |\n| + + |\n|   |G|\n+---+-+\n", "{\"input\":\"maze\"}"},
};

TEST_EACH(a_drawing_is_first_offered_its_likely_reading, COUNT_OF(first_suggestions))
{
    const Reply *reply = ask_under((Conditions){0}, "/grid", first_suggestions[round][0]);
    Suggestion first = {0};
    ck_assert(next_suggestion(&reply->problem, &first));
    ck_assert_str_eq(first.options, first_suggestions[round][1]);
}

enum { MOST_ROWS = 6, MOST_COLS = 70, RIGHT = 1, BELOW = 2, FAR = 9999 };

typedef struct {
    int rows, cols;
    int walls[MOST_ROWS][MOST_COLS];
} Model;

static void print_maze(Buffer *out, const Model *model, Random *random)
{
    int width = random_between(random, 1, 4);
    const char *post = random_percent(random, 50) ? "+" : "o";
    for (int row = -1; row < model->rows; row++) {
        for (int col = 0; row >= 0 && col < model->cols; col++)
            buffer_print(out, "%c%*s", !col || model->walls[row][col - 1] & RIGHT ? '|' : ' ',
                         width, "");
        buffer_put(out, row >= 0 ? "|\n" : "");
        for (int col = 0; col < model->cols; col++) {
            bool is_wall = row < 0 || row == model->rows - 1 || model->walls[row][col] & BELOW;
            buffer_print(out, "%s%.*s", post, width, is_wall ? "----" : "    ");
        }
        buffer_print(out, "%s\n", post);
    }
}

// From corner to corner with at most two breaks, by relaxing every move until nothing changes.
static int plain_distance(const Model *model, int budget)
{
    int cells = model->rows * model->cols, distances[3][MOST_ROWS * MOST_COLS] = {0};
    for (int i = 0; i < 3 * cells; i++)
        distances[i / cells][i % cells] = i % cells ? FAR : 1;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < 4 * cells; i++) {
            int cell = i / 4, row = cell / model->cols, col = cell % model->cols, down = i & 1;
            if (down ? row + 1 == model->rows : col + 1 == model->cols)
                continue;
            int ends[] = {cell, cell + (down ? model->cols : 1)}, from = ends[i >> 1 & 1],
                to = ends[~i >> 1 & 1];
            int wall = model->walls[row][col] >> down & 1;
            for (int used = wall; used <= budget; used++) {
                changed |= distances[used - wall][from] + 1 < distances[used][to];
                distances[used][to] = MIN(distances[used][to], distances[used - wall][from] + 1);
            }
        }
    }
    return distances[budget][cells - 1] < FAR ? distances[budget][cells - 1] : -1;
}

TEST_EACH(random_mazes_read_back_and_are_solved_exactly, 40)
{
    Random random = {(uint64_t)round};
    Model model = {.rows = random_between(&random, 2, MOST_ROWS),
                   .cols = random_between(&random, 1, round % 4 ? 9 : MOST_COLS)};
    Buffer text = buffer_make(NULL, MIB), wanted = buffer_make(NULL, MIB);
    for (int i = 0; i < model.rows * model.cols; i++) {
        int row = i / model.cols, col = i % model.cols, *walls = &model.walls[row][col];
        *walls = col + 1 < model.cols && random_percent(&random, 40) ? RIGHT : 0;
        *walls |= row + 1 < model.rows && random_percent(&random, 40) ? BELOW : 0;
        buffer_print(&wanted, "%s%d", !i ? "'thin_walls':['" : col ? "" : "','", *walls);
    }
    buffer_put(&wanted, "']");
    print_maze(&text, &model, &random);
    expect_answer_has(ask_under((Conditions){0}, "/grid", text_of(&text)), text_of(&wanted));

    for (int budget = 0; budget <= 2; budget++) {
        char target[] = "/solve?format=plain&max_breaks=0";
        target[sizeof target - 2] = (char)('0' + budget);
        ck_assert_int_eq(strtol(ask(target, text.data), NULL, 10), plain_distance(&model, budget));
    }
    buffer_release(&text);
    buffer_release(&wanted);
}
