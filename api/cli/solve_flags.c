#include "cli/solve_flags.h"

#include <strings.h>

#include "codec/escape.h"
#include "codec/phrase.h"
#include "codec/request/fields.h"

enum { HELP_COLUMN = 32 };

static Phrase respelt(Bytes name, char from, char to)
{
    Phrase phrase = {0};
    for (size_t i = 0; i < name.length; i++)
        phrase_add(&phrase, "%c", name.data[i] == from ? to : name.data[i]);
    return phrase;
}

static Phrase flag_of(FieldId field)
{
    return respelt(bytes_of(field_specs[field].name), '_', '-');
}

// A switch takes the next argument only if that can be nothing else, so a file may follow it.
static bool takes(FieldId field, const char *next)
{
    if (!next || bytes_start_with(bytes_of(next), "--"))
        return false;
    bool is_switch = field != FIELD_UNKNOWN && field_specs[field].shape == SHAPE_SWITCH;
    return !is_switch || strcasecmp(next, "true") == 0 || strcasecmp(next, "false") == 0;
}

// Moves `*argument` on if the flag takes the next one as its value.
static bool add_flag(SolveFlags *flags, Scope scope, char ***argument, Problem *problem)
{
    const char *flag = **argument;
    const char *end = strchrnul(flag, '=');
    Bytes name = bytes_between(flag + strspn(flag, "-"), end);
    FieldId field = field_named(bytes_of(respelt(name, '-', '_').text));
    const char *value = *end ? end + 1 : takes(field, (*argument)[1]) ? *++*argument : NULL;

    bool is_long = name.data == flag + 2;
    if (is_long && settings_has(&flags->settings, name))
        return settings_set(&flags->settings, name, value, problem);
    if (!is_long || !field_is_in(field, scope))
        return fail(problem, PROBLEM_UNKNOWN_FIELD,
                    "This command has no flag %s. Did you mean --%s? --help lists them all.",
                    excerpt(bytes_between(flag, end)).text,
                    flag_of(field_nearest(name, scope)).text);
    flags->options[flags->option_count++] =
        (Option){bytes_of(field_specs[field].name), value ? bytes_of(value) : (Bytes){0}};
    return true;
}

static bool set_file(SolveFlags *flags, const char *file, Problem *problem)
{
    if (flags->file)
        return fail(problem, PROBLEM_INVALID_FIELD, "Give one file, not both \"%s\" and \"%s\".",
                    excerpt(bytes_of(flags->file)).text, excerpt(bytes_of(file)).text);
    flags->file = file;
    return true;
}

bool solve_flags_parse(SolveFlags *flags, JobKind kind, char **argv, Problem *problem)
{
    flags->settings = settings_defaults(FOR_SOLVE);
    bool flags_ended = false;
    for (char **argument = argv + 1; *argument; argument++) {
        bool is_flag = !flags_ended && (*argument)[0] == '-' && (*argument)[1];
        if (is_flag && strcmp(*argument, "--") == 0)
            flags_ended = true;
        else if (is_flag ? !add_flag(flags, scope_of_options(kind), &argument, problem)
                         : !set_file(flags, *argument, problem))
            return false;
    }
    if (flags->file && strcmp(flags->file, "-") == 0)
        flags->file = NULL;
    return settings_finish(&flags->settings, problem);
}

static void print_field_help(FieldId field, FILE *out)
{
    const FieldSpec *spec = &field_specs[field];
    bool repeats = spec->shape == SHAPE_LIST || spec->shape == SHAPE_POSITIONS;
    int width =
        fprintf(out, "  --%s %s%s", flag_of(field).text, spec->argument, repeats ? "..." : "");
    if (width >= HELP_COLUMN) {
        fputc('\n', out);
        width = 0;
    }
    fprintf(out, "%*s%s\n", HELP_COLUMN - width, "", spec->help);
}

void solve_flags_print_help(JobKind kind, FILE *out)
{
    fputs(kind == JOB_FIELD
              ? "Usage: gridsolve field [FILE] [FLAG]...\n\n"
                "Prints, as JSON, the distance from the nearest source to every cell.\n"
              : "Usage: gridsolve solve [FILE] [FLAG]...\n\n"
                "Prints the shortest distance in cells, or -1; or JSON if more is asked for.\n",
          out);
    fputs("FILE, or standard input, holds a grid or a JSON request, and may be gzipped.\n\n"
          "The request (flags override the file; repeat those marked ... to give a list):\n",
          out);
    for (FieldId field = 0; field < FIELD_COUNT; field++)
        if (field_is_in(field, scope_of_options(kind)) &&
            !(kind == JOB_FIELD && field == FIELD_FORMAT))
            print_field_help(field, out);
    fputs("\nSettings:\n", out);
    settings_print_help(FOR_SOLVE, out);
}
