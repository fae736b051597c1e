// Whole answers, byte for byte. Where a path is shown, it is the only best one.
#include "codec/ask.h"
#include "support/test.h"

#define MAZE "'grid':['0100','1110','1000','0000','0111','0000']"
#define SEALED "'grid':['0111','1111','1111','1110']"
#define BEND "'grid':['000','@@1','@@0']"

static const struct {
    const char *target, *body, *answer;
} whole[] = {
    {"/solve", "{" MAZE "}",
     "{'rows':6,'cols':4,'start':[0,0],'goal':[5,3],'reachable':true,'distance':15,'steps':14,"
     "'breaks':1}"},
    {"/solve", "{" SEALED ",'path':true}",
     "{'rows':4,'cols':4,'start':[0,0],'goal':[3,3],'reachable':false,'distance':-1,'steps':-1,"
     "'breaks':0,'path':[],'broken':[]}"},
    {"/solve",
     "{'grid':[[1,0,1,1,1],[1,0,1,0,1],[1,0,1,1,1],[1,1,1,0,1],[0,0,0,0,1]],'wall':0,"
     "'max_breaks':0}",
     "{'rows':5,'cols':5,'start':[0,0],'goal':[4,4],'reachable':true,'distance':11,'steps':10,"
     "'breaks':0}"},
    {"/solve", "{'grid':['010','110'],'path':true}",
     "{'rows':2,'cols':3,'start':[0,0],'goal':[1,2],'reachable':true,'distance':4,'steps':3,"
     "'breaks':1,'path':[[0,0],[0,1],[0,2],[1,2]],'broken':[[0,1]]}"},
    {"/solve", "{'grid':['010','110'],'path':true,'coords':'xy'}",
     "{'rows':2,'cols':3,'start':[0,0],'goal':[2,1],'reachable':true,'distance':4,'steps':3,"
     "'breaks':1,'path':[[0,0],[1,0],[2,0],[2,1]],'broken':[[1,0]]}"},
    {"/solve", "{'grid':['0'],'path_format':'corners'}",
     "{'rows':1,'cols':1,'start':[0,0],'goal':[0,0],'reachable':true,'distance':1,'steps':0,"
     "'breaks':0,'path':[[0,0]],'broken':[]}"},
    {"/solve", "{'grid':['0@'],'diagonal':'never'}",
     "{'rows':1,'cols':2,'start':[0,0],'goal':[0,1],'reachable':false,'distance':-1,'steps':-1,"
     "'breaks':0,'cost':-1}"},
    {"/solve", "{'grid':['01@0'],'closest':true,'path':true,'costs':{'1':2.5}}",
     "{'rows':1,'cols':4,'start':[0,0],'goal':[0,3],'reachable':false,'distance':-1,'steps':-1,"
     "'breaks':0,'cost':-1,'path':[],'broken':[],'closest':{'cell':[0,1],'distance':2,'steps':1,"
     "'breaks':1,'cost':2.5,'path':[[0,0],[0,1]],'broken':[[0,1]]}}"},
    {"/solve", "{'grid':['00'],'closest':true}",
     "{'rows':1,'cols':2,'start':[0,0],'goal':[0,1],'reachable':true,'distance':2,'steps':1,"
     "'breaks':0}"},
    {"/solve", "{'grid':['010'],'queries':[{},{'max_breaks':0}]}",
     "{'rows':1,'cols':3,'results':["
     "{'start':[0,0],'goal':[0,2],'reachable':true,'distance':3,'steps':2,'breaks':1},"
     "{'start':[0,0],'goal':[0,2],'reachable':false,'distance':-1,'steps':-1,'breaks':0}]}"},
    {"/solve", "{'grid':['0'],'queries':[]}", "{'rows':1,'cols':1,'results':[]}"},

    {"/field", "{'grid':['011','000']}", "{'rows':2,'cols':3,'cost':[[0,1,4],[1,2,3]]}"},
    {"/field", "{'grid':['011','000'],'max_breaks':0,'max_cost':2}",
     "{'rows':2,'cols':3,'cost':[[0,-1,-1],[1,2,-1]]}"},
    {"/field", "S..S", "{'rows':1,'cols':4,'cost':[[0,1,1,0]]}"},
    {"/field?sources=2,0&sources=0,1&coords=xy", "['000','000']",
     "{'rows':2,'cols':3,'cost':[[1,1,0],[0,1,1]]}"},
    {"/field?diagonal=always&format=json", "['00','0@','00']",
     "{'rows':3,'cols':2,'cost':[[0,1],[1,-1],[2,2.41421356]]}"},
    {"/field?diagonal=always&max_cost=1.41421356", "['00','00']",
     "{'rows':2,'cols':2,'cost':[[0,1],[1,1.41421356]]}"},
    {"/field?diagonal=always&max_cost=1.41421355", "['00','00']",
     "{'rows':2,'cols':2,'cost':[[0,1],[1,-1]]}"},
    {"/field?costs={'0':null}", "['00']", "{'rows':1,'cols':2,'cost':[[0,1]]}"},
    {"/field?costs=values", "[[1,0.1,0.2,0,7]]", "{'rows':1,'cols':5,'cost':[[0,0.1,0.3,-1,-1]]}"},

    {"/solve?format=plain", "{" MAZE "}", "15\n"},
    {"/solve?format=plain", "{" MAZE ",'path':true,'tradeoff':true}", "15\n"},
    {"/solve?format=plain&path=true&tradeoff&closest&path_format=corners", "{" MAZE "}", "15\n"},
    {"/solve?format=plain&path=false", "{" SEALED "}", "-1\n"},
    {"/solve?format=plain&minimize=breaks", "{" SEALED "}", "5\n"},
    {"/solve?format=plain&minimize=breaks&max_breaks=4", "{" SEALED "}", "-1\n"},
    {"/solve?format=plain&minimize=breaks&diagonal=always", "{" SEALED "}", "2\n"},
    {"/solve?format=plain&diagonal=always", "['00','00']", "1.41421356\n"},
    {"/solve?format=plain", "{" MAZE ",'queries':[{},{'max_breaks':2},{'minimize':'breaks'}]}",
     "15\n9\n1\n"},
};

TEST_EACH(whole_answers_are_as_the_contract_shows, COUNT_OF(whole))
{
    expect_answer(ask_under((Conditions){0}, whole[round].target, whole[round].body),
                  whole[round].answer);
}

static const Example parts[] = {
    // Ways to write a value.
    {"/solve", "{" MAZE ",'max_breaks':'2'}", "'distance':9,"},
    {"/solve", "{" MAZE ",'max_breaks':2.0}", "'distance':9,"},
    {"/solve", "{" MAZE ",'max_breaks':18446744073709551617}", "'distance':9,"},
    {"/solve", "{" MAZE ",'max_breaks':4294967296}", "'distance':9,"},
    {"/solve", "{" MAZE ",'max_breaks':1e300}", "'distance':9,"},
    {"/solve",
     "{" MAZE ",'max_breaks':1000000000000000000000000000000000000000000000000000000000000000000000"
     "0000000000}",
     "'distance':9,"},
    {"/solve?max_breaks=1e999", "{" MAZE "}", "'distance':9,"},
    {"/solve", "{" MAZE ",'max_breaks':null,'goal':null,'goals':[[5,3]],'costs':null}",
     "'distance':15,'steps':14,'breaks':1}"},
    {"/solve", "{" BEND ",'path':'true'}", "'broken':[[1,2]]"},
    {"/solve", "{" BEND ",'start':{'col':1,'row':0},'goal':{'x':2,'y':'1'}}",
     "'start':[0,1],'goal':[1,2]"},
    {"/solve", "{" BEND ",'start':{'row':0,'col':1,'x':null},'goal':{'y':1,'x':2},'coords':'xy'}",
     "'start':[1,0],'goal':[2,1]"},
    {"/solve", "{'grid':['abc'],'open':['a','c'],'wall':'b'}", "'breaks':1"},
    {"/solve", "{'grid':[[5,1,0]],'wall':[true,'0.0'],'max_breaks':2}", "'breaks':2"},
    {"/solve", "{'grid':['011'],'wall':[]}", "'breaks':0"},

    // Options.
    {"/solve?max_breaks=2", "{" MAZE ",'max_breaks':0}", "'distance':9,"},
    {"/solve?path", "{" BEND "}", "'broken':[[1,2]]"},
    {"/solve?path=1&&tradeoff=False", "{" BEND "}", "'broken':[[1,2]]}"},
    {"/solve?path=0", "{" BEND ",'path_format':'corners'}", "'breaks':1}"},
    {"/solve?coords=xy", "{" BEND ",'goal':[2,0]}", "'goal':[2,0],'reachable':true,'distance':3"},
    {"/solve?goal=0,1", "{" BEND ",'goals':[[0,2]]}", "'goal':[0,1]"},
    {"/solve?goal={'x':1,'y':0}", "{" BEND "}", "'goal':[0,1]"},
    {"/solve?goals=2,2&goals=[0,2]", "{" BEND "}", "'goal':[0,2]"},
    {"/solve?goals=[[2,2],[0,2]]&goals=1,2", "{" BEND "}", "'goal':[0,2]"},
    {"/solve?wall=[&wall=,&max_breaks=9", "['a[,b']", "'breaks':2"},
    {"/solve?wall=[2,3]&max_breaks=9", "['0230']", "'breaks':2"},
    {"/solve?strengths={'2':3}&max_breaks=3", "['020']", "'breaks':3,'cost':2}"},
    {"/solve?queries={'goal':[0,1]}&queries={}", "{" BEND "}", "0},{'start':[0,0],'goal':[2,2]"},
    {"/solve?input=chars", "0 0\n0 0\n", "'rows':2,'cols':3"},
    {"/solve?input=values&header=true", "0,1,0\n0,0,0\n", "'rows':1,'cols':3"},

    // Defaults that come from the grid.
    {"/solve", "['.G.S']", "'start':[0,3],'goal':[0,1]"},
    {"/solve", "['G..S.E']", "'goal':[0,5]"},
    {"/solve?start=0,2", "['SGS']", "'start':[0,2]"},
    {"/solve", "1 4 2\n0110\n", "'breaks':2"},
    {"/solve?max_breaks=1", "1 4 2\n0110\n", "'reachable':false"},
    {"/solve?minimize=breaks", "1 4 1\n0110\n", "'reachable':false"},
    {"/solve", "type octile\nheight 1\nwidth 3\nmap\n.@.\n", "'reachable':false"},
    {"/solve?minimize=breaks", "type octile\nheight 1\nwidth 4\nmap\n.@@.\n", "'breaks':2"},

    // More questions.
    {"/solve", "{" MAZE ",'max_breaks':3,'tradeoff':true}",
     "'tradeoff':[{'breaks':1,'distance':15},{'breaks':2,'distance':9}]}"},
    {"/solve", "{" MAZE ",'max_breaks':3,'tradeoff':true,'diagonal_cost':1}",
     "'tradeoff':[{'breaks':1,'distance':15,'cost':14},{'breaks':2,'distance':9,'cost':8}]}"},
    {"/solve", "{" SEALED ",'tradeoff':true}", "'tradeoff':[]}"},
    {"/solve", "{" SEALED ",'goals':[[3,2],[3,3]]}", "'goal':[3,2],'reachable':false"},
    {"/solve", "{" BEND ",'path_format':'corners'}", "'path':[[0,0],[0,2],[2,2]],'broken':[[1,2]]"},

    // A query's fields lie over the top level's.
    {"/solve", "{" BEND ",'goals':[[0,1]],'queries':[{'goal':[0,2]}]}", "'goal':[0,2]"},
    {"/solve?max_breaks=0", "{" BEND ",'queries':[{'max_breaks':1}]}", "'reachable':true"},
    {"/solve", "{" BEND ",'path_format':'corners','queries':[{'path':false}]}", "'breaks':1}]}"},
    {"/solve", "{" BEND ",'path':false,'queries':[{'path_format':'corners'}]}", "'path':[[0,0],"},
    {"/solve", "{" BEND ",'start':[9,9],'queries':[{'start':[0,1]}]}", "'distance':4"},
    {"/solve", "{" BEND ",'queries':[{'start':[1,2]},{}]}",
     "'pointer':'/queries/0/start'}},{'start':[0,0]"},
    {"/solve", "{" BEND ",'queries':[{},{'goals':[[0,0],[0,3]]}]}",
     "'pointer':'/queries/1/goals/1'}}]}"},
    {"/solve", "{" BEND ",'goal':[3,0],'queries':[{}]}", "'pointer':'/goal'}}]}"},
};

TEST_EACH(fields_mean_what_the_contract_says, COUNT_OF(parts))
{
    expect_example(parts[round]);
}

TEST(plain_is_preferred_only_for_bare_distances)
{
    Conditions shell = {.prefer_plain = true};
    expect_answer(ask_under(shell, "/solve", "{" MAZE ",'path':false}"), "15\n");
    expect_answer(ask_under(shell, "/solve", "{" MAZE ",'queries':[{},{}]}"), "15\n15\n");
    expect_answer_has(ask_under(shell, "/solve?format=json", "{" MAZE "}"), "'distance':15");
    expect_answer_has(ask_under(shell, "/solve?closest", "{" MAZE "}"), "'distance':15");
    expect_answer_has(ask_under(shell, "/solve", "{" MAZE ",'queries':[{},{'tradeoff':true}]}"),
                      "'results'");
    expect_answer_has(ask_under(shell, "/field", "{" MAZE "}"), "'cost'");
}

TEST(each_format_has_its_content_type)
{
    Conditions usual = {0};
    ck_assert_str_eq(ask_under(usual, "/solve", "['0']")->content_type, "application/json");
    ck_assert_str_eq(ask_under(usual, "/solve?format=svg", "['0']")->content_type, "image/svg+xml");
    ck_assert_str_eq(ask_under(usual, "/solve?format=ascii", "['0']")->content_type,
                     "text/plain; charset=utf-8");
}
