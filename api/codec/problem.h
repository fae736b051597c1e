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
    PROBLEM_UNKNOWN_MAP,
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
    size_t repeated_length; // of the end of `detail`, which only repeats the suggestions
    size_t suggestions_length;
    char suggestions[2048]; // for each, `means` and then `options`, both ending in a NUL
} Problem;

// A way to settle a refusal.
typedef struct {
    const char *means;   // a short phrase, such as "2 is a wall"
    const char *options; // a JSON object of request fields, to lay over those that were sent
} Suggestion;

// These three describe a problem: with a message, with a JSON pointer too, or by an engine's
// status. They return false, so that a check can end in `return fail(...)`.
bool fail(Problem *problem, ProblemCode code, const char *format, ...) PRINTF_LIKE(3, 4);
bool fail_at(Problem *problem, ProblemCode code, const char *pointer, const char *format, ...)
    PRINTF_LIKE(4, 5);
bool fail_with_status(Problem *problem, Status status);

// Adds a sentence to the detail, if there is room for all of it.
void problem_add(Problem *problem, const char *format, ...) PRINTF_LIKE(2, 3);

// Adds a suggestion to a problem that has just been described; `options` is a format. One that
// does not fit is left out whole. Quote users' text in the options with json_quoted. Returns false.
bool suggest(Problem *problem, const char *means, const char *options, ...) PRINTF_LIKE(3, 4);

// The same for these members of a JSON object, and ends the detail with "If MEANS, give SPELT."
void suggest_in_words(Problem *problem, const char *means, const char *members, const char *spelt);

// Steps through the suggestions: for (Suggestion each = {0}; next_suggestion(problem, &each);)
bool next_suggestion(const Problem *problem, Suggestion *suggestion);

// Spends on the meter, and fails if that ends the job.
static inline bool spend_or_fail(Meter *meter, uint64_t work, Problem *problem)
{
    Status status = meter_spend(meter, work);
    return status == STATUS_OK || fail_with_status(problem, status);
}

const char *problem_name(ProblemCode code);
unsigned problem_http_status(ProblemCode code);

// Appends the problem's JSON document.
void problem_write(const Problem *problem, Buffer *out);
