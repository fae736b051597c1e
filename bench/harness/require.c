#include "require.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void die(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("bench: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

void require_equal(const char *where, const char *what, int64_t answer, int64_t expected)
{
    REQUIRE(answer == expected, "answers disagree on %s: %s is %" PRId64 ", expected %" PRId64,
            where, what, answer, expected);
}

void require_close(const char *where, const char *what, double answer, double expected)
{
    REQUIRE(fabs(answer - expected) <= 1e-6 * fabs(expected),
            "answers disagree on %s: %s is %.6f, expected %.6f", where, what, answer, expected);
}

void *allocate(size_t count, size_t size)
{
    void *memory = calloc(MAX(count, 1), size);
    REQUIRE(memory, "no memory for %zu items of %zu bytes", count, size);
    return memory;
}
