// The rules of movement by example: how they are written, and what is refused.
#include "codec/ask.h"
#include "support/test.h"

#define OPEN(fields) "{'grid':['....','....','....']," fields "}"
#define LINK "'links':[{'from':[0,0],'to':[2,2]}]"

static const Example answers[] = {
    {"/solve", OPEN("'size':2"),
     "'goal':[1,2],'reachable':true,'distance':4,'steps':3,'breaks':0}"},
    {"/solve?size=2&closest", "['S...','...G']", "'closest':{'cell':[0,2]"},
    {"/solve?radius=0.5&minimize=breaks", "['S#G']", "'reachable':false"},
    {"/solve?size=1&radius=0", "['S#G']", "'breaks':1}"},
    {"/field?radius=1", "['S..#']", "[[0,1,-1,-1]]"},
    {"/solve?size=2&max_breaks=0", "2 2 1\n00\n00\n", "'distance':1"},

    {"/solve?turn_cost=0&facing=up", "['S.G']", "'cost':2,'turns':1}"},
    {"/solve?turn_cost=3&facing=up_left", "['S.G']", "'cost':6.5,'turns':1}"},
    {"/solve?turn_cost=3&format=plain", "['S.','@G']", "5\n"},
    {"/field?turn_cost=1&facing=left", "['.S.']", "[[1,0,3]]"},
    {"/solve?turn_cost=1&closest&tradeoff&path_format=moves", "['S.@','@.@','@@G']",
     "'cost':-1,'turns':0,'moves':'','broken':[],'tradeoff':[],'closest':{'cell':[1,1],"
     "'distance':3,'steps':2,'breaks':0,'cost':3,'turns':1,'moves':'RD','broken':[]}}"},

    {"/solve?one_way={'>':'right'}", "['G>S']", "'reachable':false"},
    {"/solve?one_way={'1':['left']}", "['G1S']", "'breaks':1,'cost':2}"},
    {"/solve?one_way={'>':'right','<':null}&diagonal=always", "['S>@','@@G']", "'cost':-1"},
    {"/grid?one_way={'>':[]}", "['S>G']", "'cells':['...']"},

    {"/solve?links={'from':[0,0],'to':[0,2],'cost':0.5}", "['.@#.']", "'breaks':1,'cost':1.5}"},
    {"/solve?coords=xy&links={'from':[2,0],'to':[0,0],'both_ways':true}", "['.@.']", "'cost':1}"},
    {"/solve?links={'from':'value:T','to':'value:T'}&path_format=corners", "['S.T@T@T.G']",
     "'path':[[0,0],[0,2],[0,6],[0,8]]"},
    {"/solve?links={'from':[0,1],'to':[0,2],'cost':0.5}&path_format=corners", "['....']",
     "'path':[[0,0],[0,1],[0,2],[0,3]]"},
    {"/solve?links={'from':[0,1],'to':[1,2],'cost':0.5}&turn_cost=1", "['..@@','@@..']",
     "'cost':2.5,'turns':0"},
    {"/solve?links=[]&path_format=moves", "['..']", "'cost':1,'moves':'R'"},

    {"/solve?hex=odd_r&goal=2,1&path_format=corners", OPEN("'diagonal':'never','size':1"),
     "'cost':2,'path':[[0,0],[2,1]]"},

    {"/solve?path_format=waypoints", "['.....','.....','.....','.....']",
     "'distance':8,'steps':7,'breaks':0,'length':5,'path':[[0,0],[3,4]],'broken':[]}"},
    {"/solve?path_format=waypoints", "['..#..']", "'path':[[0,0],[0,2],[0,4]],'broken':[[0,2]]"},
    {"/solve?path_format=waypoints", "['.@.']", "'length':-1,'path':[],"},
    {"/solve?path_format=waypoints", "['.']", "'length':0,'path':[[0,0]],"},

    {"/solve?format=ascii&hex=even_r", "['S#','.G']", " S #\n. G\n"},
    {"/solve?format=ascii&hex=odd_q", "['SG#','@..']", "S   #\n  G\n@   .\n  .\n"},
    {"/solve?format=ascii&one_way={'a':'up','b':['up','left']}", "['SGab']", "SG^%\n"},
    {"/solve?format=svg&hex=odd_r", "['S#','G.']", "d='M0-2m2 0l1 1v2l-1 1-1-1v-2z'"},
    {"/solve?format=svg&hex=even_q", "['SG']", "d='M0 0.5L0.866025404 0'"},
    {"/solve?format=svg&one_way={'a':'up'}", "['SGa']", "translate(2 0)rotate(-90)"},
    {"/solve?format=svg&links={'from':[0,1],'to':[0,3]}", "['..@..']", "d='M0 0h1M3 0h1'"},
    {"/solve?format=svg&size=2", "['...','...']", "M0 0h2l1 0v2h-2l-1 0z"},
    {"/solve?format=svg&size=2&start=1,0&goal=0,0", "['..','..','..']", "M0 1l0 -1h2v2l0 1h-2z"},
    {"/solve?format=svg&radius=1.5", "['..']", "stroke-width='3'"},
    {"/solve?format=svg&path_format=waypoints", "['...','...']", "d='M0 0l2 1'"},
};

TEST_EACH(each_rule_gives_what_its_words_say, COUNT_OF(answers))
{
    expect_example(answers[round]);
}

static const struct {
    const char *body, *pointer, *part;
} invalid[] = {
    {OPEN("'size':2,'radius':1"), "/radius", "radius cannot be used with size"},
    {OPEN("'size':2,'max_breaks':1"), "/max_breaks", "must be 0 with size"},
    {OPEN("'radius':1,'queries':[{},{'max_breaks':2}]"), "/queries/1/max_breaks", "with radius"},
    {"{'grid':'1 2 1\\n00\\n','radius':1}", "/max_breaks", "size line"},
    {OPEN("'hex':'odd_r','diagonal':'always'"), "/diagonal", "diagonal cannot be used with hex"},
    {OPEN("'hex':'odd_r','diagonal_cost':1"), "/diagonal_cost", "with hex"},
    {OPEN("'hex':'odd_r','size':2"), "/size", "with hex"},
    {OPEN("'hex':'odd_r','radius':2"), "/radius", "with hex"},
    {OPEN("'hex':'odd_r','turn_cost':2"), "/turn_cost", "with hex"},
    {OPEN("'hex':'odd_r','one_way':{'>':'up'}"), "/one_way", "with hex"},
    {OPEN("'path_format':'moves','diagonal':'always'"), "/path_format", "with diagonal"},
    {OPEN("'path_format':'moves','hex':'odd_q'"), "/path_format", "with hex"},
    {OPEN(LINK ",'queries':[{'path_format':'moves'}]"), "/queries/0/path_format", "with links"},
    {OPEN("'path_format':'waypoints','hex':'odd_q'"), "/path_format", "with hex"},
    {OPEN("'path_format':'waypoints','one_way':{'>':'up'}"), "/path_format", "with one_way"},
    {OPEN("'path_format':'waypoints'," LINK), "/path_format", "with links"},
    {OPEN("'queries':[{'facing':'up'}]"), "/queries/0/facing", "without turn_cost"},

    {OPEN("'size':0"), "/size", "from 1 to 1000"},
    {OPEN("'size':1.5"), "/size", "whole"},
    {OPEN("'radius':1001"), "/radius", "from 0 to 1000"},
    {OPEN("'turn_cost':0.0001"), "/turn_cost", "0, or a cost from 0.001"},
    {OPEN("'turn_cost':1,'facing':'north'"), "/facing", "'down_left' or 'up_right', not 'north'"},
    {OPEN("'hex':true"), "/hex", "'odd_r', 'even_r'"},
    {OPEN("'one_way':['>']"), "/one_way", "an object such as"},
    {OPEN("'one_way':{'>':['up','east']}"), "/one_way/>/1", "not 'east'"},
    {OPEN("'one_way':{'up':'^'}"), "/one_way/up", "no cell value"},
    {OPEN("'one_way':{'2':'up','2.0':'down'}"), "/one_way", "2 twice"},
    {OPEN("'links':{}"), "/links", "a list such as"},
    {OPEN("'links':[[[0,0],[1,1]]]"), "/links/0", "an object such as"},
    {OPEN("'links':[{'from':[0,0],'to':null}]"), "/links/0", "has no 'to'"},
    {OPEN("'links':[{'from':[0,0],'to':[0,1],'to':[0,2]}]"), "/links/0/to", "twice"},
    {OPEN("'links':[{'from':[0,0],'to':[0,1],'cost':0}]"), "/links/0/cost", "from 0.001"},
    {OPEN("'links':[{'from':'value:T','to':[0,1]}]"), "/links/0/from", "no cell has"},
};

TEST_EACH(a_bad_rule_or_a_pair_that_cannot_be_is_named, COUNT_OF(invalid))
{
    expect_problem(ask_under((Conditions){0}, "/solve", invalid[round].body), PROBLEM_INVALID_FIELD,
                   invalid[round].pointer, invalid[round].part);
}

static const struct {
    const char *body;
    ProblemCode code;
    const char *pointer, *part;
} refusals[] = {
    {OPEN("'links':[{'from':[0,0],'to':[0,1],'two_way':true}]"), PROBLEM_UNKNOWN_FIELD,
     "/links/0/two_way", "or 'both_ways'"},
    {OPEN("'links':[{'from':[0,0],'to':[3,0]}],'queries':[{}]"), PROBLEM_OUT_OF_BOUNDS,
     "/links/0/to", "links[0].to [3,0]"},
    {OPEN("'size':4"), PROBLEM_START_BLOCKED, "", "to [3,3] (row 3, column 3), off the grid"},
    {"{'grid':['..','.#'],'size':2,'start':[0,0]}", PROBLEM_START_BLOCKED, "/start", "over a wall"},
    {"{'grid':['..#'],'radius':2}", PROBLEM_START_BLOCKED, "", "lower 'radius'"},
};

TEST_EACH(a_link_or_a_unit_that_does_not_fit_the_grid_says_what_to_do, COUNT_OF(refusals))
{
    expect_problem(ask_under((Conditions){0}, "/solve", refusals[round].body), refusals[round].code,
                   refusals[round].pointer, refusals[round].part);
}

TEST(links_are_answered_up_to_the_limit_and_refused_past_it)
{
    Buffer body = buffer_make(NULL, MIB);
    buffer_print(&body, "['%0316d']", 0);
    const char *one_way = "/solve?links={'from':'value:0','to':'value:0'}";
    expect_answer_has(ask_under((Conditions){0}, one_way, text_of(&body)), "'cost':1}");
    const char *both_ways = "/solve?links={'from':'value:0','to':'value:0','both_ways':true}";
    expect_problem(ask_under((Conditions){0}, both_ways, text_of(&body)), PROBLEM_REQUEST_TOO_LARGE,
                   "/links/0", "the limit is 100000");
    buffer_release(&body);
}
