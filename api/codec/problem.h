// Every error that the service can give, as a value and as an RFC 9457 document.
#pragma once

#include <stdbool.h>

#include "base/buffer.h"
#include "base/meter.h"
#include "base/status.h"

typedef enum {
    PROBLEM_NONE,
    PROBLEM_MALFORMED_BODY,
    PROBLEM_BAD_REQUEST,
    PROBLEM_UNAUTHORIZED,
    PROBLEM_NOT_FOUND,
    PROBLEM_METHOD_NOT_ALLOWED,
    PROBLEM_REQUEST_TIMEOUT,
    PROBLEM_BODY_TOO_LARGE,
    PROBLEM_GRID_TOO_LARGE,
    PROBLEM_REQUEST_TOO_LARGE,
    PROBLEM_UNSUPPORTED_MEDIA,
    PROBLEM_UNKNOWN_FIELD,
    PROBLEM_INVALID_FIELD,
    PROBLEM_INVALID_GRID,
    PROBLEM_UNKNOWN_CELL,
    PROBLEM_OUT_OF_BOUNDS,
    PROBLEM_START_BLOCKED,
    PROBLEM_SEARCH_TOO_LARGE,
    PROBLEM_ANSWER_TOO_LARGE,
    PROBLEM_OVERLOADED,
    PROBLEM_DEADLINE_EXCEEDED,
    PROBLEM_CODE_COUNT,
} ProblemCode;

#define PROBLEM_CONTENT_TYPE "application/problem+json"

typedef struct {
    ProblemCode code;
    bool outgrew_workspace; // a larger workspace, or no work limit, might succeed
    char detail[640];       // what was wrong, where, and what to do
    char pointer[192];      // a JSON pointer into the request, or empty
} Problem;

// These three return false, so that a check can end in `return fail(...)`.
bool fail(Problem *problem, ProblemCode code, const char *format, ...) PRINTF_LIKE(3, 4);
bool fail_at(Problem *problem, ProblemCode code, const char *pointer, const char *format, ...)
    PRINTF_LIKE(4, 5);
bool fail_with_status(Problem *problem, Status status);

// Spends on the meter, and fails if that ends the job.
static inline bool spend_or_fail(Meter *meter, uint64_t work, Problem *problem)
{
    Status status = meter_spend(meter, work);
    return status == STATUS_OK || fail_with_status(problem, status);
}

const char *problem_name(ProblemCode code);
unsigned problem_http_status(ProblemCode code);

void problem_write(const Problem *problem, Buffer *out);
