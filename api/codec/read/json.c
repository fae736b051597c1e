#include "codec/read/json.h"

#include <float.h>
#include <inttypes.h>
#include <stdio.h>

#include "codec/escape.h"
#include "codec/limits.h"
#include "codec/read/decimal.h"
#include "codec/read/json_scan.h"
#include "codec/read/lines.h"

enum {
    LONGEST_NUMBER = 63, // cJSON stops reading a number there
    SKIMMED_BYTES_PER_UNIT = 32
};

typedef struct {
    Bytes text;
    const char *at, *end;
    const char *option; // the name of the option being checked; NULL for a body
    size_t value_count;
    bool in_grid; // where values are not counted
    bool skims_grid;
    bool has_unwieldy_number;
    Bytes grid;
    Meter *meter;
    Problem *problem;
} Checker;

static Checker checker_make(Bytes text, Meter *meter, Problem *problem)
{
    return (Checker){
        .text = text, .at = text.data, .end = bytes_end(text), .meter = meter, .problem = problem};
}

static bool take(Checker *checker, char expected)
{
    return json_take(&checker->at, checker->end, expected);
}

static char peek(Checker *checker)
{
    checker->at = json_skip_space(checker->at, checker->end);
    return (char)(checker->at < checker->end ? *checker->at : 0);
}

static bool spend(Checker *checker, size_t work)
{
    return spend_or_fail(checker->meter, work, checker->problem);
}

static bool expected(const Checker *checker, const char *what)
{
    TextPlace place = place_in(checker->text, checker->at);
    Bytes rest = bytes_between(checker->at, checker->end);
    Bytes found = take_line(&rest);
    found.length = MIN(MAX(found.length, 1), 24);
    char instead[128] = "the text ends there: it may be cut short";
    if (checker->at < checker->end)
        snprintf(instead, sizeof instead, "found: %s", excerpt(found).text);
    if (checker->option)
        return fail(checker->problem, PROBLEM_INVALID_FIELD,
                    "The value of %s is not valid JSON at column %zu. Expected %s, but %s",
                    checker->option, place.column, what, instead);
    return fail(checker->problem, PROBLEM_MALFORMED_BODY,
                "The body is not valid JSON at line %zu, column %zu. Expected %s, but %s",
                place.line, place.column, what, instead);
}

static bool check_string(Checker *checker)
{
    uint32_t code_point = ' ';
    size_t length;
    while ((length = json_character(checker->at, checker->end, &code_point)))
        checker->at += length;
    if (checker->at == checker->end || (uint8_t)*checker->at < ' ')
        return expected(checker, "a closing quote (write a line break as \\n, a tab as \\t)");
    if (*checker->at == '\\')
        return expected(checker,
                        "an escape such as \\\\, \\n or \\u00e9, with surrogates in pairs");
    return take(checker, '"') || expected(checker, "text in UTF-8");
}

static int64_t magnitude(Decimal number)
{
    return number.length + number.exponent;
}

// Whether cJSON would stop short in the number, or turn it into infinity or zero.
static bool is_unwieldy(Bytes text, Decimal number)
{
    return text.length > LONGEST_NUMBER || magnitude(number) > DBL_MAX_10_EXP ||
           magnitude(number) < DBL_MIN_10_EXP;
}

static bool check_number(Checker *checker)
{
    Decimal number;
    const char *after = decimal_scan(checker->at, checker->end, &number);
    if (!after)
        return expected(checker, "a number such as 7 or 0.5, without leading zeros");
    if (is_unwieldy(bytes_between(checker->at, after), number)) {
        if (checker->option)
            return expected(checker, "a number of ordinary size");
        checker->has_unwieldy_number = true;
    }
    checker->at = after;
    return true;
}

static bool check_scalar(Checker *checker)
{
    static const char *const literals[] = {"true", "false", "null"};
    char first = peek(checker);
    if (first == '-' || is_digit(first))
        return check_number(checker);
    if (take(checker, '"'))
        return check_string(checker);
    for (size_t i = 0; i < COUNT_OF(literals); i++) {
        if (bytes_start_with(bytes_between(checker->at, checker->end), literals[i])) {
            checker->at += strlen(literals[i]);
            return true;
        }
    }
    return expected(checker, "a value (a number, a string in double quotes, true, false, null, "
                             "an array or an object)");
}

static bool check_key(Checker *checker)
{
    if (!take(checker, '"'))
        return expected(checker, "a key in double quotes");
    return check_string(checker) && (take(checker, ':') || expected(checker, "a colon"));
}

static bool count_value(Checker *checker)
{
    if (checker->in_grid || ++checker->value_count <= MAX_JSON_VALUES)
        return true;
    return fail(checker->problem, PROBLEM_REQUEST_TOO_LARGE,
                "The request holds more than %d JSON values outside its grid. Split it into "
                "several requests.",
                MAX_JSON_VALUES);
}

static bool too_deep(const Checker *checker)
{
    TextPlace place = place_in(checker->text, checker->at);
    return fail(checker->problem, PROBLEM_REQUEST_TOO_LARGE,
                "The JSON nests more than %d deep at line %zu, column %zu. No field needs that: "
                "remove the extra brackets.",
                MAX_JSON_DEPTH, place.line, place.column);
}

static bool take_comma(Checker *checker, char closer)
{
    return take(checker, ',') || expected(checker, closer == ']' ? "a comma or ]" : "a comma or }");
}

// Checks one value that lies inside `outer_depth` containers.
static bool check_value(Checker *checker, size_t outer_depth)
{
    char closers[MAX_JSON_DEPTH];
    for (size_t depth = outer_depth;;) {
        const char *start = checker->at;
        char first = peek(checker);
        bool opens = first == '[' || first == '{';
        if (opens && depth == MAX_JSON_DEPTH)
            return too_deep(checker);
        if (!count_value(checker) || !(opens ? take(checker, first) : check_scalar(checker)))
            return false;
        if (opens)
            closers[depth++] = first == '[' ? ']' : '}';
        for (; depth > outer_depth && take(checker, closers[depth - 1]); depth--)
            opens = false;
        if (!spend(checker, (size_t)(checker->at - start)))
            return false;
        if (depth == outer_depth)
            return true;
        if (!opens && !take_comma(checker, closers[depth - 1]))
            return false;
        if (closers[depth - 1] == '}' && !check_key(checker))
            return false;
    }
}

static bool check_grid(Checker *checker)
{
    if (checker->grid.data)
        return fail_at(checker->problem, PROBLEM_INVALID_FIELD, "/grid",
                       "The key \"grid\" appears twice. Give it once.");
    char first = peek(checker);
    const char *start = checker->at, *skimmed = NULL;
    if (checker->skims_grid && (first == '[' || first == '{' || first == '"'))
        skimmed = json_skim(start, checker->end);
    checker->in_grid = true;
    if (skimmed)
        checker->at = skimmed;
    else if (!check_value(checker, 1))
        return false;
    checker->in_grid = false;
    checker->grid = bytes_between(start, checker->at);
    return spend(checker, checker->grid.length / SKIMMED_BYTES_PER_UNIT);
}

static bool check_member(Checker *checker)
{
    Word key;
    bool is_grid = json_word(json_skip_space(checker->at, checker->end), checker->end, &key) &&
                   bytes_equal(word_bytes(&key), "grid");
    return check_key(checker) && (is_grid ? check_grid(checker) : check_value(checker, 1));
}

static bool check_end(Checker *checker)
{
    checker->at = json_skip_space(checker->at, checker->end);
    return checker->at == checker->end || expected(checker, "nothing after the end of the JSON");
}

static bool check_body(Checker *checker)
{
    if (!take(checker, '{')) {
        checker->in_grid = true;
        return check_value(checker, 0) && check_end(checker);
    }
    for (bool first = true; !take(checker, '}'); first = false) {
        if (!(first || take_comma(checker, '}')) || !check_member(checker))
            return false;
    }
    return check_end(checker);
}

bool json_check_body(Bytes text, Meter *meter, Problem *problem)
{
    Checker checker = checker_make(text, meter, problem);
    return check_body(&checker);
}

bool json_check_option(const char *name, Bytes text, size_t *value_count, Problem *problem)
{
    Checker checker = checker_make(text.data ? text : bytes_of(""), &(Meter){0}, problem);
    checker.option = name;
    checker.value_count = *value_count;
    bool sound = check_value(&checker, 1) && check_end(&checker);
    *value_count = checker.value_count;
    if (!sound)
        snprintf(problem->pointer, sizeof problem->pointer, "/%s", name);
    return sound;
}

// Overwrites a number with the nearest that cJSON can read, which is never longer.
static void tame_number(char *text, size_t length, Decimal number)
{
    if (magnitude(number) > DBL_MAX_10_EXP)
        number = (Decimal){.digits = 1, .exponent = DBL_MAX_10_EXP, .negative = number.negative};
    else if (magnitude(number) < DBL_MIN_10_EXP)
        number = (Decimal){.digits = 1, .exponent = DBL_MIN_10_EXP, .negative = number.negative};
    char tamed[LONGEST_NUMBER];
    int tamed_length = snprintf(tamed, sizeof tamed, "%s%" PRIu64 "e%" PRId64,
                                number.negative ? "-" : "", number.digits, number.exponent);
    memset(text, ' ', length);
    memcpy(text, tamed, (size_t)tamed_length);
}

// "However large" is a promise about max_breaks, so such numbers are not simply refused.
static void tame_numbers(char *json, const char *end)
{
    bool in_string = false;
    for (char *at = json; at < end; at++) {
        Decimal number;
        const char *after = in_string ? NULL : decimal_scan(at, end, &number);
        if (after) {
            Bytes text = bytes_between(at, after);
            if (is_unwieldy(text, number))
                tame_number(at, text.length, number);
            at += text.length - 1;
        }
        in_string ^= *at == '"';
        at += *at == '\\';
    }
}

static bool copy_fields(const Checker *checker, Arena *arena, Bytes *fields)
{
    Bytes grid = checker->grid.data ? checker->grid : (Bytes){checker->end, 0};
    const Bytes parts[] = {bytes_between(checker->text.data, grid.data),
                           bytes_of(grid.length ? "null" : ""),
                           bytes_between(bytes_end(grid), checker->end)};
    char *copy = arena_keep(arena, parts[0].length + parts[1].length + parts[2].length + 1, 1);
    if (!copy)
        return fail_with_status(checker->problem, STATUS_OUT_OF_MEMORY);
    char *end = copy;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        end = mempcpy(end, parts[i].data, parts[i].length);
    *end = '\0';
    if (checker->has_unwieldy_number)
        tame_numbers(copy, end);
    *fields = bytes_between(copy, end);
    return true;
}

bool json_split_request(Bytes text, Bytes *grid, Bytes *fields, Arena *arena, Meter *meter,
                        Problem *problem)
{
    Checker checker = checker_make(text, meter, problem);
    checker.skims_grid = true;
    if (!check_body(&checker)) {
        // A missing quote or bracket misleads the skim, so the first fault may be in the grid.
        if (problem->code == PROBLEM_MALFORMED_BODY && checker.grid.data)
            json_check_body(text, meter, problem);
        return false;
    }
    *grid = bytes_start_with(checker.grid, "null") ? (Bytes){0} : checker.grid;
    return copy_fields(&checker, arena, fields);
}
