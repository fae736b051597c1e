// Check tests that register themselves, so that none can be left out of the run. Each file is a
// suite named after its path: CK_RUN_SUITE=base/arena_test runs one.
#pragma once

#include <check.h>

#include "base/util.h"

void test_register(const TTest *test, int rounds);

// A test that runs once for each `round` from 0 to `rounds` - 1: a table row, or a seed.
#define TEST_EACH(name, rounds)                                      \
    static void name(int round);                                     \
    __attribute__((constructor)) static void register_##name(void)   \
    {                                                                \
        static const TTest test = {#name, name, __FILE__, __LINE__}; \
        test_register(&test, (int)(rounds));                         \
    }                                                                \
    static void name(int round __attribute__((unused)))

#define TEST(name) TEST_EACH(name, 1)

// For hot loops: ck_assert makes a system call even when it passes.
#define REQUIRE(condition, ...)        \
    do {                               \
        if (!(condition))              \
            ck_abort_msg(__VA_ARGS__); \
    } while (0)
