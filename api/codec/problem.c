#include "codec/problem.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

#include "codec/escape.h"
#include "codec/phrase.h"

static const struct {
    const char *name;
    unsigned http_status;
    const char *title;
} kinds[PROBLEM_CODE_COUNT] = {
    [PROBLEM_NONE] = {"none", 200, "OK"},
    [PROBLEM_MALFORMED_BODY] = {"malformed_body", 400, "Malformed body"},
    [PROBLEM_BAD_REQUEST] = {"bad_request", 400, "Bad request"},
    [PROBLEM_UNAUTHORIZED] = {"unauthorized", 401, "Unauthorized"},
    [PROBLEM_NOT_FOUND] = {"not_found", 404, "Not found"},
    [PROBLEM_UNKNOWN_MAP] = {"unknown_map", 404, "Unknown map"},
    [PROBLEM_METHOD_NOT_ALLOWED] = {"method_not_allowed", 405, "Method not allowed"},
    [PROBLEM_REQUEST_TIMEOUT] = {"request_timeout", 408, "Request timeout"},
    [PROBLEM_BODY_TOO_LARGE] = {"body_too_large", 413, "Body too large"},
    [PROBLEM_GRID_TOO_LARGE] = {"grid_too_large", 413, "Grid too large"},
    [PROBLEM_REQUEST_TOO_LARGE] = {"request_too_large", 413, "Request too large"},
    [PROBLEM_UNSUPPORTED_MEDIA] = {"unsupported_media", 415, "Unsupported media"},
    [PROBLEM_UNKNOWN_FIELD] = {"unknown_field", 422, "Unknown field"},
    [PROBLEM_INVALID_FIELD] = {"invalid_field", 422, "Invalid field"},
    [PROBLEM_INVALID_GRID] = {"invalid_grid", 422, "Invalid grid"},
    [PROBLEM_UNKNOWN_CELL] = {"unknown_cell", 422, "Unknown cell value"},
    [PROBLEM_OUT_OF_BOUNDS] = {"out_of_bounds", 422, "Position off the grid"},
    [PROBLEM_START_BLOCKED] = {"start_blocked", 422, "Start is not open"},
    [PROBLEM_SEARCH_TOO_LARGE] = {"search_too_large", 422, "Search too large"},
    [PROBLEM_ANSWER_TOO_LARGE] = {"answer_too_large", 422, "Answer too large"},
    [PROBLEM_OVERLOADED] = {"overloaded", 503, "Overloaded"},
    [PROBLEM_DEADLINE_EXCEEDED] = {"deadline_exceeded", 504, "Deadline exceeded"},
};

static PRINTF_LIKE(4, 0) void describe(Problem *problem, ProblemCode code, const char *pointer,
                                       const char *format, va_list arguments)
{
    problem->code = code;
    problem->outgrew_workspace = false;
    problem->repeated_length = problem->suggestions_length = 0;
    vsnprintf(problem->detail, sizeof problem->detail, format, arguments);
    // A pointer cut short would point at something else.
    bool fits = strlen(pointer) < sizeof problem->pointer;
    snprintf(problem->pointer, sizeof problem->pointer, "%s", fits ? pointer : "");
}

bool fail(Problem *problem, ProblemCode code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    describe(problem, code, "", format, arguments);
    va_end(arguments);
    return false;
}

bool fail_at(Problem *problem, ProblemCode code, const char *pointer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    describe(problem, code, pointer, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_with_status(Problem *problem, Status status)
{
    assert(status != STATUS_OK);
    if (status == STATUS_OUT_OF_TIME)
        return fail(problem, PROBLEM_DEADLINE_EXCEEDED,
                    "The request was not answered within the time limit. Raise --solve-timeout.");
    fail(problem, PROBLEM_SEARCH_TOO_LARGE,
         "The request needs more memory than a worker has. Raise --worker-memory.");
    problem->outgrew_workspace = true;
    return false;
}

void problem_add(Problem *problem, const char *format, ...)
{
    Phrase sentence = {0};
    va_list arguments;
    va_start(arguments, format);
    phrase_add_list(&sentence, format, arguments);
    va_end(arguments);
    size_t length = strlen(problem->detail);
    if (length + 1 + sentence.length < sizeof problem->detail) {
        problem->detail[length] = ' ';
        memcpy(problem->detail + length + 1, sentence.text, sentence.length + 1);
    }
}

bool suggest(Problem *problem, const char *means, const char *options, ...)
{
    size_t start = problem->suggestions_length + strlen(means) + 1;
    if (start >= sizeof problem->suggestions)
        return false;
    size_t room = sizeof problem->suggestions - start;
    va_list arguments;
    va_start(arguments, options);
    size_t length = (size_t)vsnprintf(problem->suggestions + start, room, options, arguments);
    va_end(arguments);
    if (length < room) {
        memcpy(problem->suggestions + problem->suggestions_length, means, strlen(means) + 1);
        problem->suggestions_length = start + length + 1;
    }
    return false;
}

void suggest_in_words(Problem *problem, const char *means, const char *members, const char *spelt)
{
    size_t suggested = problem->suggestions_length, said = strlen(problem->detail);
    suggest(problem, means, "{%s}", members);
    if (problem->suggestions_length > suggested)
        problem_add(problem, "If %s, give %s.", means, spelt);
    problem->repeated_length += strlen(problem->detail) - said;
}

bool next_suggestion(const Problem *problem, Suggestion *suggestion)
{
    const char *at =
        suggestion->options ? strchr(suggestion->options, '\0') + 1 : problem->suggestions;
    if (at == problem->suggestions + problem->suggestions_length)
        return false;
    *suggestion = (Suggestion){at, strchr(at, '\0') + 1};
    return true;
}

const char *problem_name(ProblemCode code)
{
    return kinds[code].name;
}

unsigned problem_http_status(ProblemCode code)
{
    return kinds[code].http_status;
}

static void write_suggestions(const Problem *problem, Buffer *out)
{
    const char *joint = ",\"suggestions\":[";
    for (Suggestion each = {0}; next_suggestion(problem, &each); joint = ",") {
        buffer_print(out, "%s{\"means\":", joint);
        write_json_string(out, bytes_of(each.means));
        buffer_print(out, ",\"options\":%s}", each.options);
    }
    buffer_put(out, "]");
}

void problem_write(const Problem *problem, Buffer *out)
{
    buffer_print(out, "{\"type\":\"urn:gridsolve:problem:%s\",", kinds[problem->code].name);
    buffer_print(out, "\"title\":\"%s\",\"status\":%u,\"code\":\"%s\",\"detail\":",
                 kinds[problem->code].title, kinds[problem->code].http_status,
                 kinds[problem->code].name);
    write_json_string(out, bytes_of(problem->detail));
    if (problem->pointer[0]) {
        buffer_put(out, ",\"pointer\":");
        write_json_string(out, bytes_of(problem->pointer));
    }
    if (problem->suggestions_length)
        write_suggestions(problem, out);
    buffer_put(out, "}");
}
