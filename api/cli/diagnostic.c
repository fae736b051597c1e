#include "cli/diagnostic.h"

#include <ctype.h>

#include "cli/flags.h"
#include "codec/read/json_scan.h"

static bool is_safe_in_shell(Bytes text)
{
    for (size_t i = 0; i < text.length; i++)
        if (!isalnum((uint8_t)text.data[i]) && !strchr("_-.,:", text.data[i]))
            return false;
    return text.length > 0;
}

// A flag takes a string bare. One with escapes, or that looks like JSON, must go as a list of one.
static void print_value(Bytes json, FILE *out)
{
    bool is_string = *json.data == '"';
    bool as_list =
        is_string && (memchr(json.data, '\\', json.length) || strchr("[{", json.data[1]));
    Bytes text = is_string && !as_list ? (Bytes){json.data + 1, json.length - 2} : json;
    if (is_safe_in_shell(text)) {
        fwrite(text.data, 1, text.length, out);
        return;
    }
    fputs(as_list ? "'[" : "'", out);
    for (size_t i = 0; i < text.length; i++)
        if (text.data[i] == '\'')
            fputs("'\\''", out);
        else
            fputc(text.data[i], out);
    fputs(as_list ? "]'" : "'", out);
}

// The values are printed as they were written, with whatever a terminal might obey still escaped.
static void print_as_flags(Bytes options, FILE *out)
{
    const char *at = options.data, *end = bytes_end(options);
    while (json_take(&at, end, '{') || json_take(&at, end, ',')) {
        Word key;
        at = json_word(json_skip_space(at, end), end, &key);
        if (!at || !json_take(&at, end, ':'))
            return;
        const char *value = json_skip_space(at, end);
        at = strchr("[{\"", *value) ? json_skim(value, end) : value + strcspn(value, ",}");
        if (!at)
            return;
        bool is_null = bytes_equal(bytes_between(value, at), "null");
        fprintf(out, is_null ? " no --%s" : " --%s=", flag_name(word_bytes(&key)).text);
        if (!is_null)
            print_value(bytes_between(value, at), out);
    }
}

void print_problem(const Problem *problem, FILE *out)
{
    int length = (int)(strlen(problem->detail) - problem->repeated_length);
    fprintf(out, "gridsolve: %.*s", length, problem->detail);
    // This comes up on first use, and its remedy is worded for a JSON request.
    if (problem->code == PROBLEM_START_BLOCKED && !problem->suggestions_length)
        fputs(" Fields are flags here, as in --start 1,2.", out);
    const char *joint = " Try";
    for (Suggestion each = {0}; next_suggestion(problem, &each); joint = ", or") {
        char options[sizeof problem->suggestions + BUFFER_SLACK] = {0};
        snprintf(options, sizeof options, "%s", each.options);
        fputs(joint, out);
        print_as_flags(bytes_of(options), out);
        fprintf(out, " (%s)", each.means);
    }
    fputs(problem->suggestions_length ? ".\n" : "\n", out);
}
