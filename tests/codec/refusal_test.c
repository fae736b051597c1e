// Requests that are refused: the code, the pointer, and the words that tell what to do.
#include "codec/ask.h"
#include "codec/request/fields.h"
#include "support/test.h"

#define WITH(fields) "{'grid':['001','0@0']," fields "}"
#define GRID "['001','0@0']"

typedef struct {
    const char *target, *body, *pointer, *part;
} Case;

static void expect_code(const Case *test, ProblemCode code)
{
    expect_refusal((Refusal){test->target, test->body, code, test->pointer, test->part});
}

static const Case unknown[] = {
    {"/solve", WITH("'maxBreaks':2"), "/maxBreaks", "mean 'max_breaks'?"},
    {"/solve", WITH("'MAX-BREAKS':null"), "/MAX-BREAKS", "mean 'max_breaks'?"},
    {"/solve", WITH("'strat':[0,0]"), "/strat", "mean 'start'?"},
    {"/solve", WITH("'walls':1"), "/walls", "mean 'wall'?"},
    {"/solve", WITH("'minimise':'breaks'"), "/minimise", "mean 'minimize'?"},
    {"/solve", WITH("'diag':'always'"), "/diag", "mean 'diagonal'?"},
    {"/solve", WITH("'startCell':[0,0]"), "/startCell", "mean 'start'?"},
    {"/solve", WITH("'speed':2"), "/speed", "of /solve. The fields are"},
    {"/solve", WITH("'seed':2"), "/seed", "of /solve. The fields are"},
    {"/grid", WITH("'path':true"), "/path", "of /grid. The fields are"},
    {"/solve", WITH("'end':[0,0]"), "/end", "mean 'goal'?"},
    {"/solve", "{'rows':1,'cols':1,'cells':[0]}", "/rows", "mean 'grid'?"},
    {"/solve", "{'maze':[[0]]}", "/maze", "mean 'grid'?"},
    {"/solve", "{'Grid':[[0]]}", "/Grid", "mean 'grid'?"},
    {"/solve", WITH("'a/b~c':1"), "/a~1b~0c", "The fields are: grid, map, start,"},
    {"/solve", WITH("'':1"), "/", "[''] is not a field"},
    {"/solve", WITH("'\\u001b[2J':1"), "/\033[2J", "\\u001b[2J"},
    {"/solve", WITH("'format':'svg'"), "/format", "query string"},
    {"/solve", WITH("'max_cost':1"), "/max_cost", "the costs that /field lists"},
    {"/field", WITH("'start':[0,0]"), "/start", "of /field. Did you mean 'sources'?"},
    {"/field", WITH("'tradeoff':true"), "/tradeoff", "tradeoff is not a field of /field"},
    {"/solve", WITH("'queries':[{},{'gaol':[0,0]}]"), "/queries/1/gaol", "mean 'goal'?"},
    {"/solve", WITH("'queries':[{'wall':0}]"), "/queries/0/wall", "top level"},
    {"/solve", WITH("'queries':[{'queries':[]}]"), "/queries/0/queries", "top level"},
    {"/solve?max-breaks=2", GRID, "", "parameter 'max-breaks' is not a field"},
    {"/solve?grid=0", GRID, "", "goes in the body"},
};

TEST_EACH(unknown_fields_name_the_nearest, COUNT_OF(unknown))
{
    expect_code(&unknown[round], PROBLEM_UNKNOWN_FIELD);
}

static const Case invalid[] = {
    {"/solve", "{}", "/grid", "grid"},
    {"/solve", WITH("'path':true,'path':true"), "/path", "twice"},
    {"/solve", WITH("'path':null,'p\\u0061th':true"), "/path", "twice"},
    {"/solve", WITH("'grid':['0']"), "/grid", "grid"},
    {"/solve", WITH("'queries':[{'goal':[0,0],'goal':[0,1]}]"), "/queries/0/goal", "twice"},
    {"/solve?path=true&path=false", GRID, "/path", "twice"},
    {"/solve", WITH("'max_breaks':-1"), "/max_breaks", "from 0 up, not -1."},
    {"/solve", WITH("'max_breaks':1.5"), "/max_breaks", "not 1.5."},
    {"/solve", WITH("'max_breaks':true"), "/max_breaks", "not true."},
    {"/solve", WITH("'max_breaks':'2x'"), "/max_breaks", "not '2x'."},
    {"/solve", WITH("'max_breaks':'0x10'"), "/max_breaks", "not '0x10'."},
    {"/solve", WITH("'max_breaks':'inf'"), "/max_breaks", "not 'inf'."},
    {"/solve", WITH("'max_breaks':'1 2'"), "/max_breaks", "not '1 2'."},
    {"/solve?max_breaks=", GRID, "/max_breaks", "not ''."},
    {"/solve?max_breaks", GRID, "/max_breaks", "needs a value"},
    {"/solve?diagonal", GRID, "/diagonal", "needs a value: never|both_sides_open|"},
    {"/solve", WITH("'goal':[[0,0],[0,1]]"), "/goal", "a list of them as 'goals'"},
    {"/solve", WITH("'path':'yes'"), "/path", "true or false, not 'yes'."},
    {"/solve", WITH("'closest':{}"), "/closest", "not an object."},
    {"/solve", WITH("'coords':'XY'"), "/coords", "'row_col' or 'xy', not 'XY'."},
    {"/solve", WITH("'diagonal':true"), "/diagonal", "'one_side_open' or 'always', not true."},
    {"/solve?input=csv", "0", "/input", "must be 'judge', 'chars', 'values', "},
    {"/solve?format=gif", GRID, "/format", "'json', 'plain', 'ascii', 'svg' or 'png'"},
    {"/solve", WITH("'start':[0]"), "/start", "[row, col]"},
    {"/solve?coords=xy&start=0,0,0", GRID, "/start", "[x, y]"},
    {"/solve", WITH("'start':[0,0.5]"), "/start/1", "start[1] must be a whole number"},
    {"/solve", WITH("'start':[null,0]"), "/start/0", "not null."},
    {"/solve", WITH("'start':{'row':0,'x':0}"), "/start", "keys"},
    {"/solve", WITH("'start':{'row':0,'row':0}"), "/start", "keys"},
    {"/solve", WITH("'start':{'x':0,'y':0,'z':0}"), "/start", "keys"},
    {"/solve", WITH("'goal':{'x':0,'y':'a'}"), "/goal/y", "goal.y must be"},
    {"/solve", WITH("'goals':[]"), "/goals", "one or more positions"},
    {"/solve", WITH("'goals':[0,1]"), "/goals", "[[0,1],[2,3]]"},
    {"/solve", WITH("'goals':[[0,1],7]"), "/goals/1", "goals[1] must be a position"},
    {"/field", WITH("'sources':[]"), "/sources", "one or more positions"},
    {"/field", WITH("'max_cost':-1"), "/max_cost", "from 0 up"},
    {"/solve", WITH("'queries':{}"), "/queries", "a list of objects"},
    {"/solve", WITH("'queries':[{},[0,0]]"), "/queries/1", "an object"},
    {"/solve", WITH("'queries':[{'goals':[[0,'']]}]"), "/queries/0/goals/0/1",
     "queries[0].goals[0][1] must be"},
    {"/solve?wall=1,2", GRID, "/wall/0", "repeat the parameter"},
    {"/solve", WITH("'wall':'ab'"), "/wall", "one character"},
    {"/solve", WITH("'open':[0,4294967296]"), "/open/1", "32-bit"},
    {"/solve", WITH("'solid':[[1]]"), "/solid/0", "not a list of 1."},
    {"/solve", WITH("'diagonal_cost':2.5"), "/diagonal_cost", "from 1 to 2"},
    {"/solve", WITH("'costs':'value'"), "/costs", "or 'values'"},
    {"/solve", WITH("'costs':{'~':0.0009}"), "/costs/~0", "costs['~'] must be a cost from 0.001"},
    {"/solve", WITH("'costs':{'/':1000001}"), "/costs/~1", "to 1000000"},
    {"/solve", WITH("'costs':{'mud':2}"), "/costs/mud", "one character"},
    {"/solve?costs={'0':02}", GRID, "/costs", "not valid JSON at column 6"},
    {"/solve", WITH("'strengths':{'2':0}"), "/strengths/2", "from 1"},
    {"/solve", WITH("'strengths':{'2':1.5}"), "/strengths/2", "whole"},
    {"/solve", "['S.S']", "/start", "2 S cells"},
    {"/solve", "{'grid':['S.S'],'queries':[{'start':[0,0]},{}]}", "/start", "[0,2] (row 0, col"},

    // Combinations with no meaning.
    {"/solve", WITH("'goal':[0,0],'goals':[[0,0]]"), "/goals", "together with goal"},
    {"/solve?goal=0,0&goals=0,0", GRID, "/goals", "together with goal"},
    {"/solve", WITH("'path':false,'path_format':'cells'"), "/path_format", "path is false"},
    {"/solve?format=svg", WITH("'queries':[{}]"), "/queries", "one route"},
    {"/field?format=ascii", GRID, "/format", "one route of /solve"},
};

TEST_EACH(invalid_fields_say_what_was_expected, COUNT_OF(invalid))
{
    expect_code(&invalid[round], PROBLEM_INVALID_FIELD);
}

static const Case clashes[] = {
    {"/solve", WITH("'costs':{'0':2,'0':3}"), "/costs", "0 is in 'costs' twice"},
    {"/solve", WITH("'strengths':{'1':2,'1.0':2}"), "/strengths", "1 is in 'strengths' twice"},
    {"/solve", WITH("'wall':1,'open':'1'"), "/wall", "1 is in both 'open' and 'wall'"},
    {"/solve?costs={'0':2,'0.0':2}", GRID, "/costs", "0 is in 'costs' twice"},
};

TEST_EACH(a_legend_that_contradicts_itself_is_refused, COUNT_OF(clashes))
{
    expect_code(&clashes[round], PROBLEM_INVALID_FIELD);
}

static const Case off_grid[] = {
    {"/solve", WITH("'goal':[2,1]"), "/goal",
     "goal [2,1] (row 2, column 1) is off the grid. Positions run from [0,0] to [1,2] (row 1, "
     "column 2). If your pairs are the other way round, add 'coords': 'xy'."},
    {"/solve", WITH("'goal':[3,1],'coords':'xy'"), "/goal",
     "goal [3,1] (x 3, y 1) is off the grid. Positions run from [0,0] to [2,1] (x 2, y 1)."},
    {"/solve?start=-1,0", GRID, "/start", "[-1,0]"},
    {"/solve", WITH("'start':[4294967296,0]"), "/start", "start is far off the grid"},
    {"/field", WITH("'sources':[[0,0],[0,3]]"), "/sources/1", "sources[1] [0,3]"},
    {"/solve?format=plain", WITH("'queries':[{},{'goal':[5,5]}]"), "/queries/1/goal", "[5,5]"},
};

TEST_EACH(positions_off_the_grid_are_shown_in_the_order_given, COUNT_OF(off_grid))
{
    expect_code(&off_grid[round], PROBLEM_OUT_OF_BOUNDS);
}

static const Case blocked[] = {
    {"/solve", "[[1,1]]", "", "'wall':0"},
    {"/solve", WITH("'start':[0,2]"), "/start", "[0,2] (row 0, column 2) is a wall"},
    {"/solve", WITH("'start':[1,1]"), "/start", "is solid"},
    {"/field", WITH("'sources':[[0,0],[0,2]]"), "/sources/1", "open cell as 'sources'"},
    {"/field", "[[1,1]]", "", "The default source"},
};

TEST_EACH(a_start_must_be_open, COUNT_OF(blocked))
{
    expect_code(&blocked[round], PROBLEM_START_BLOCKED);
}

TEST(a_key_too_long_for_a_pointer_gets_none)
{
    Buffer body = buffer_make(NULL, MIB);
    buffer_print(&body, WITH("'k%01000d':1"), 0);
    expect_problem(ask_under((Conditions){0}, "/solve", text_of(&body)), PROBLEM_UNKNOWN_FIELD, "",
                   "000... is not a field");
    buffer_release(&body);
}

TEST_EACH(every_field_is_found_by_its_name, FIELD_COUNT)
{
    ck_assert_int_eq(field_named(bytes_of(field_specs[round].name)), round);
}

TEST(a_start_on_a_wall_is_given_only_the_advice_that_fits)
{
    static const struct {
        const char *target, *body, *options;
    } cases[] = {
        {"/solve", "110\n011\n", "{\"wall\":0}"},
        {"/field", "[[1,0],[1,1]]", "{\"wall\":0}"},
        {"/solve", "2 2\n1 0\n1 1\n", "{\"wall\":0,\"header\":true}"},
        {"/solve", "1011\n1001\n1101\n", "{\"start\":[0,1],\"goal\":[2,2]}"},
        {"/solve?coords=xy", "#.##\n#..#\n##.#\n", "{\"start\":[1,0],\"goal\":[2,2]}"},
        {"/solve?goal=1,1", "1011\n1001\n1101\n", NULL},
        {"/solve", "1111\n1001\n1111\n", NULL},
        {"/solve", "#..\n...\n", NULL},
        {"/solve?wall=1", "110\n011\n", NULL},
        {"/solve?costs=values", "0,1\n1,1\n", NULL},
        {"/solve", "type octile\nheight 1\nwidth 2\nmap\nT.\n", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Reply *reply = ask_under((Conditions){0}, cases[i].target, cases[i].body);
        expect_problem(reply, PROBLEM_START_BLOCKED, "", "Give an open cell");
        Suggestion first = {0};
        next_suggestion(&reply->problem, &first);
        ck_assert_pstr_eq(first.options, cases[i].options);
        ck_assert(cases[i].options || !strstr(reply->problem.detail, "If "));
    }
}
