// A benchmark that cannot go on, or whose contenders disagree, has nothing to report: it stops.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/util.h"

_Noreturn void die(const char *format, ...) PRINTF_LIKE(1, 2);

#define REQUIRE(condition, ...) ((condition) ? (void)0 : die(__VA_ARGS__))

// Stops unless the two answers about `what` on `where` are the same.
void require_equal(const char *where, const char *what, int64_t answer, int64_t expected);

// The same for costs, which are right to one part in a million.
void require_close(const char *where, const char *what, double answer, double expected);

// Cleared memory; never NULL.
void *allocate(size_t count, size_t size);

#define ALLOCATE(Type, count) ((Type *)allocate(count, sizeof(Type)))
