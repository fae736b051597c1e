// /matrix, /walls and flow fields by example: how they are written, and what is refused.
#include <stdlib.h>

#include "codec/ask.h"
#include "support/test.h"

#define BEND "['S#G','.#.','...']"
#define THIN "+--+--+\n|S | G|\n+  +  +\n|     |\n+--+--+\n"

static const Example answers[] = {
    {"/walls", BEND,
     "{'rows':3,'cols':3,'start':[0,0],'goal':[0,2],'reachable':true,'cost':6,'shortcut_count':2,"
     "'shortcuts':[{'cell':[0,1],'cost':2},{'cell':[1,1],'cost':4}],"
     "'chokepoints':[[1,0],[2,0],[2,1],[2,2],[1,2]]}"},
    {"/walls?limit=1&coords=xy&size=1&edits={'solid':[[1,2]]}", BEND,
     "'goal':[2,0],'reachable':false,'cost':-1,'shortcut_count':2,"
     "'shortcuts':[{'cell':[1,0],'cost':2}],'chokepoints':[]}"},
    {"/walls?limit=1e30", "['..#']", "'shortcuts':[{'cell':[0,2],'cost':2}]"},
    {"/walls?goal=border", "['###','#S#','###']", "'goal':null,'reachable':false,'cost':-1,"},
    {"/walls?diagonal=both_sides_open&one_way={'a':'down_right'}&start=0,0", "['a.','.G']",
     "'chokepoints':[[1,0],[0,1]]}"},

    {"/matrix", "['S#.S']",
     "{'rows':1,'cols':4,'sources':[[0,0],[0,3]],'goals':[[0,0],[0,3]],'cost':[[0,3],[3,0]]}"},
    {"/matrix?goals=1,0&goals=3,0&coords=xy&max_breaks=0&costs={'.':2.5}", "['S#S.']",
     "'sources':[[0,0],[2,0]],'goals':[[1,0],[3,0]],'cost':[[-1,-1],[-1,2.5]]}"},
    {"/matrix?goals=border", "['S.']", "'cost':[[0,1]]}"},
    {"/matrix?goals=border", "['###','#S#','###']", "'goals':[],'cost':[[]]}"},
    {"/matrix?sources=border", "['###','#S#','###']", "'sources':[],'goals':[],'cost':[]}"},

    {"/field?goals=0,2&output=next", BEND, "{'rows':3,'cols':3,'next':['205','208','668']}"},
    {"/field?goals=0,0&output=next&output=cost&max_cost=1", "['...']",
     "'cost':[[0,1,-1]],'next':['540']}"},
    {"/field?goals=0,2&costs={'~':5}", "['.~.']", "'cost':[[6,1,0]]}"},
    {"/field?goals=0,1", "['.#.']", "'cost':[[1,-1,1]]}"},
    {"/field?goals=0,0&output=next&hex=odd_r", "['.#','.#']", "'next':['50','80']}"},
    {"/field?goals=0,1&output=next", THIN, "'next':['25','68']}"},
    {"/field?crop&max_cost=1&coords=xy&max_breaks=0", "['....','...S']",
     "{'rows':2,'cols':4,'origin':[2,0],'cost':[[-1,1],[1,0]]}"},
    {"/field?crop&goals=0,1&output=cost&output=next", "['.#']",
     "'origin':null,'cost':[],'next':[]}"},
    {"/field?goals=border&output=next", "['###','#.#','###']", "'next':['000','000','000']}"},
};

TEST_EACH(each_answer_is_as_the_manual_says, COUNT_OF(answers))
{
    expect_example(answers[round]);
}

static const struct {
    const char *target, *body, *pointer, *part;
} invalid[] = {
    {"/walls?size=2", BEND, "/size", "size cannot be used with /walls"},
    {"/walls?turn_cost=1", BEND, "/turn_cost", "with /walls"},
    {"/walls", "['SGG']", "/goal", "comes to 2"},
    {"/walls?goals=0,2&goals=2,2", BEND, "/goals", "must be one cell"},
    {"/walls?limit=-1", BEND, "/limit", "from 0 up"},
    {"/walls", THIN, "/input", "thin walls"},
    {"/solve?edits={'open':[[0,0]]}", THIN, "/edits", "thin walls"},
    {"/field?sources=0,0&goals=0,2", BEND, "/sources", "sources cannot be used with goals"},
    {"/field?output=next", BEND, "/output", "needs goals"},
    {"/field?output=flow", BEND, "/output/0", "'cost' or 'next'"},
    {"/field", "{'grid':['.'],'output':[]}", "/output", "not an empty list"},
    {"/field?goals=0,2&output=next&max_breaks=1", BEND, "/max_breaks", "with output 'next'"},
    {"/field?goals=0,2&output=next&turn_cost=1", BEND, "/turn_cost", "with output 'next'"},
    {"/field?goals=0,2&output=next&links={'from':[0,0],'to':[0,2]}", BEND, "/links", "output"},
};

TEST_EACH(what_a_route_rules_out_is_named, COUNT_OF(invalid))
{
    expect_problem(ask_under((Conditions){0}, invalid[round].target, invalid[round].body),
                   PROBLEM_INVALID_FIELD, invalid[round].pointer, invalid[round].part);
}

TEST(walls_has_no_budget)
{
    expect_refusal((Refusal){"/walls", "{'grid':['S#G'],'max_breaks':2}", PROBLEM_UNKNOWN_FIELD,
                             "/max_breaks", "one wall at a time"});
}

static const char *const heavy[] = {
    "/walls?diagonal=one_side_open&one_way={'>':'up'}",
    "/matrix?sources=border&goals=0,0&goals=39,39",
    "/field?goals=0,0&output=next&crop&edits={'solid':[[5,5]]}",
    "/solve?path&queries=[{},{'goal':[9,9]},{'edits':{'wall':[[5,5]]}}]",
};

// Each is refused until it gets enough, and then gives the very same answer.
TEST_EACH(each_route_stops_at_the_limits_of_memory_and_work, 2 * COUNT_OF(heavy))
{
    Buffer body = buffer_make(NULL, MIB);
    print_random_grid(&body, 56, 56, 20, 1);
    char *right = strdup(ask(heavy[round / 2], text_of(&body)));
    size_t allowed = 1024;
    for (;; allowed += allowed / 16) {
        Conditions tight = round % 2 ? (Conditions){.arena_size = allowed}
                                     : (Conditions){.meter.work_limit = allowed};
        if (is_answered(ask_under(tight, heavy[round / 2], text_of(&body)), bytes_of(right)))
            break;
    }
    ck_assert_uint_gt(allowed, 1024); // the first try was refused
    free(right);
    buffer_release(&body);
}

TEST(a_blocked_source_fails_a_matrix)
{
    expect_problem(ask_under((Conditions){0}, "/matrix?sources=0,0&sources=0,1", BEND),
                   PROBLEM_START_BLOCKED, "/sources/1", "Give an open cell as 'sources'");
}

TEST(a_matrix_is_answered_up_to_the_limit_and_refused_past_it_before_any_search)
{
    Buffer body = buffer_make(NULL, MIB);
    buffer_print(&body, "['%01000d']", 0);
    expect_answer_has(ask_under((Conditions){0}, "/matrix?sources=value:0", text_of(&body)),
                      ",2,1,0]]}");
    expect_problem(ask_under((Conditions){.meter.work_limit = 20000},
                             "/matrix?sources=value:0&goals=value:0&goals=0,0", text_of(&body)),
                   PROBLEM_REQUEST_TOO_LARGE, "/sources", "1001000 entries");
    buffer_release(&body);
}
