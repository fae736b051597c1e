// Positions by what is there, and /grid.
#include "codec/ask.h"
#include "support/test.h"

#define LETTERS(fields) "{'grid':['.A#B','...B']," fields "}"
#define ROOM(fields) "{'grid':['#.##','#S..','####'],'max_breaks':0," fields "}"

static const Example answers[] = {
    {"/solve", LETTERS("'start':{'value':'A'},'goal':{'value':'B'}"),
     "'start':[0,1],'goal':[0,3],'reachable':true,'distance':3,"},
    {"/solve?start=value:A&goal=value:B&max_breaks=0", LETTERS("'path':false"), "'goal':[1,3]"},
    {"/solve?goals=value:B&goals=value:A&goals=1,0", LETTERS("'path':false"), "'goal':[0,1]"},
    {"/solve?goals=['value:B','value:A']", LETTERS("'path':false"), "'goal':[0,1]"},
    {"/solve", LETTERS("'open':['.','A'],'goals':{'value':'B'}"), "'goal':[0,3]"},
    {"/solve", LETTERS("'queries':[{'goal':{'value':'A'}},{'goal':'value:B'}]"), "'goal':[0,3]"},
    {"/solve?start=value:@&goal=value:,", "['.@.,']", "'start':[0,1],'goal':[0,3]"},
    {"/solve", "{'grid':[[0,27,0]],'goal':{'value':27}}", "'distance':2,'steps':1,'breaks':0"},
    {"/solve?wall=27&goal=value:27", "[[0,27,0]]", "'distance':2,'steps':1,'breaks':1"},
    {"/solve?goal=0,2", "{'grid':['.#.'],'goal':{'value':'#'}}", "'breaks':1"},
    {"/field?sources=value:A&sources=value:B", "['A...B']", "[[0,1,2,1,0]]"},

    {"/solve", ROOM("'goal':'border'"), "'goal':[0,1],'reachable':true,'distance':2,"},
    {"/solve", ROOM("'goal':'border','start':[0,1]"), "'goal':[1,3]"},
    {"/solve", ROOM("'goals':[[0,1],'border'],'start':[0,1]"), "'distance':1,"},
    {"/solve?size=2&goal=border", "['####','#S..','#...','####']", "'goal':[1,2],'reachable':true"},
    {"/solve?size=2&goal=border", "['####','#S.#','#..#','#..#']", "'goal':[2,1],'reachable':true"},
    {"/solve?start=border&goal=1,1", "['#.#','#.#','###']", "'start':[0,1]"},
    {"/solve?goal=border&closest&path&tradeoff", "['###','#S#','###']",
     "'goal':null,'reachable':false,'distance':-1,'steps':-1,'breaks':0,'path':[],'broken':[],"
     "'tradeoff':[]}"},
    {"/solve?goal=border&format=ascii", "['S#']", "S start  # wall  . open\nNo path"},
    {"/field", ROOM("'sources':['border']"), "[[-1,0,-1,-1],[-1,1,1,0],"},
    {"/field?sources=border", "['###','#.#','###']", "[[-1,-1,-1],[-1,-1,-1],[-1,-1,-1]]"},

    {"/grid", "0,1,0\n1,1,0\n",
     "{'rows':2,'cols':3,'input':'values','cells':['.#.','##.'],'start':[0,0],'goals':[[1,2]],"
     "'max_breaks':1,'notes':[]}"},
    {"/grid", "1 2 7\n10\n", "'cells':['#.'],'start':[0,0],'goals':[[0,1]],'max_breaks':7,"},
    {"/grid?coords=xy", "['S@G','SE.']", "['.@.','...'],'start':null,'goals':[[2,0],[1,1]],"},
    {"/grid?goal=border", "['.','.','#']", "'goals':[[1,0]]"},
    {"/grid?goal=border", "['S#']", "'goals':null"},
    {"/grid?costs={'~':2.5}&strengths={'2':2}", "['~2','.#']",
     "'cells':['.#','.#'],'costs':[[2.5,1],[1,1]],'strengths':[[0,2],[0,1]],'start'"},
    {"/grid?costs={'~':2}&size=1&diagonal=never", "['.#']", "'cells':['.#'],'start'"},
    {"/grid?one_way={'v':['down','left'],'x':[]}&coords=xy", "['.vx']",
     "'one_way':[{'cell':[1,0],'directions':['left','down']},{'cell':[2,0],'directions':[]}],"},
    {"/grid?diagonal=always&diagonal_cost=1.5&size=2&turn_cost=0.1&facing=up", "['..#','...']",
     "'cells':['..#','...'],'movement':{'diagonal':'always','diagonal_cost':1.5,'size':2,"
     "'turn_cost':0.1,'facing':'up'},'start':[0,0],'goals':[[0,1]],'max_breaks':0,"},
    {"/grid?radius=1.5", "['.']", "'movement':{'radius':1.5},"},
    {"/grid?hex=even_q&links={'from':[0,0],'to':[0,2],'cost':2,'both_ways':true}", "['.#.']",
     "'movement':{'hex':'even_q','links':[{'from':[0,0],'to':[0,2],'cost':2},"
     "{'from':[0,2],'to':[0,0],'cost':2}]},"},

    {"/solve", "{'grid':['0\\u00000'],'wall':'\\u0000'}", "'breaks':1"},
    {"/solve?costs={'\\u0000':5}", "['0\\u0000']", "'cost':5"},
};

TEST_EACH(positions_come_to_the_cells_that_are_there, COUNT_OF(answers))
{
    expect_example(answers[round]);
}

static const Refusal refusals[] = {
    {"/solve?start=value:B&goal=value:A", LETTERS("'path':false"), PROBLEM_INVALID_FIELD, "/start",
     "comes to 2, the first two at [0,3]"},
    {"/solve?goals=0,0&goals=value:Z", "['..']", PROBLEM_INVALID_FIELD, "/goals/1",
     "the value 'Z', which no cell has"},
    {"/solve?start=border", "['##']", PROBLEM_INVALID_FIELD, "/start", "no open cell"},
    {"/solve?start=value:1&wall=1", "['01']", PROBLEM_START_BLOCKED, "/start", "[0,1]"},
    {"/solve?goal=name:Exit", "['..']", PROBLEM_INVALID_FIELD, "/goal", "'Exit'"},
    {"/solve?goal=value:AB", "['..']", PROBLEM_INVALID_FIELD, "/goal", "not 'AB'"},
    {"/solve?goal=edge", "['..']", PROBLEM_INVALID_FIELD, "/goal", "or border"},
    {"/solve?goal={'value':'A','x':1}", "['..']", PROBLEM_INVALID_FIELD, "/goal", "no other"},
    {"/solve?goal={'name':7}", "['..']", PROBLEM_INVALID_FIELD, "/goal/name", "not 7"},
    {"/grid?goal=4,4", "['..']", PROBLEM_OUT_OF_BOUNDS, "/goal", "off the grid"},

    {"/solve", "{'grid':['0'],'path\\u0000x':true}", PROBLEM_UNKNOWN_FIELD, "", "path\\u0000x is"},
    {"/solve", "{'grid':['0'],'coords':'xy\\u0000'}", PROBLEM_INVALID_FIELD, "/coords",
     "not 'xy\\u0000'"},
    {"/solve", "{'grid':['0'],'max_breaks':'1\\\\u0000'}", PROBLEM_INVALID_FIELD, "/max_breaks",
     "not '1\\u0000'"},
};

TEST_EACH(a_position_that_comes_to_no_cell_or_too_many_says_so, COUNT_OF(refusals))
{
    expect_refusal(refusals[round]);
}

TEST(a_row_longer_than_the_writers_chunk_is_shown_whole)
{
    Buffer body = buffer_make(NULL, MIB);
    buffer_print(&body, "['%020000d']", 1);
    const char *cells = strstr(ask("/grid", text_of(&body)), "[\"") + 2;
    ck_assert_uint_eq(strspn(cells, "."), 19999);
    ck_assert(bytes_start_with(bytes_of(cells + 19999), "#\"]"));
    buffer_release(&body);
}
