// A problem's advice, reworded for the command line.
#include "cli/diagnostic.h"

#include "support/test.h"

static const struct {
    const char *options, *flags;
} cases[] = {
    {"{\"wall\":[1,2]}", "--wall='[1,2]'"},
    {"{\"open\":0,\"wall\":\"#\"}", "--open=0 --wall='#'"},
    {"{\"trim\":false,\"input\":\"chars\"}", "--trim=false --input=chars"},
    {"{\"max_breaks\": 0, \"size\": null}", "--max-breaks=0 no --size"},
    {"{\"costs\":{\"}\":2,\",\":3}}", "--costs='{\"}\":2,\",\":3}'"},
    {"{\"wall\":\"'$(x)\"}", "--wall=''\\''$(x)'"},
    {"{\"wall\":\"\\u001b\"}", "--wall='[\"\\u001b\"]'"},
};

TEST_EACH(a_suggestion_is_told_as_flags_for_a_shell, COUNT_OF(cases))
{
    Problem problem;
    fail_at(&problem, PROBLEM_UNKNOWN_CELL, "", "No.");
    suggest(&problem, "one", "%s", cases[round].options);
    suggest(&problem, "two", "{\"header\":true}");
    char told[200] = {0}, right[200];
    FILE *out = fmemopen(told, sizeof told, "w");
    print_problem(&problem, out);
    fclose(out);
    snprintf(right, sizeof right, "gridsolve: No. Try %s (one), or --header=true (two).\n",
             cases[round].flags);
    ck_assert_str_eq(told, right);
}
