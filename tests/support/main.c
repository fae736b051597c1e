// Runs the suites that have registered themselves.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/cpu.h"
#include "support/test.h"

// Only a hang should reach this, even under a sanitizer on a busy machine.
enum { TIMEOUT_SECONDS = 300 };

static SRunner *runner;

static TCase *open_suite(const char *file)
{
    static char names[256][96];
    static size_t count;
    // `make test` knows the suites by the names of their files.
    if (count == COUNT_OF(names) || !strstr(file, "_test.c"))
        abort();
    char *name = names[count++];
    file += strlen("tests/");
    snprintf(name, sizeof names[0], "%.*s", (int)(strlen(file) - strlen(".c")), file);

    Suite *suite = suite_create(name);
    TCase *tests = tcase_create(name);
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    suite_add_tcase(suite, tests);
    if (!runner)
        runner = srunner_create(NULL);
    srunner_add_suite(runner, suite);
    return tests;
}

// A file's constructors run one after another.
void test_register(const TTest *test, int rounds)
{
    static const char *file = "";
    static TCase *tests;
    if (strcmp(file, test->file) != 0) {
        file = test->file;
        tests = open_suite(file);
    }
    tcase_add_loop_test(tests, test, 0, rounds);
}

int main(void)
{
    cpu_choose(CPU_AUTO);
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
