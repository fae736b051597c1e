#include "cli/job_flags.h"

#include "codec/escape.h"
#include "codec/phrase.h"
#include "codec/request/exclusions.h"

enum { HELP_COLUMN = 32 };

static bool refuse_flag(Bytes typed, Scope scope, Problem *problem)
{
    FieldId meant = field_nearest(typed, scope);
    Phrase guess = {0};
    if (meant != FIELD_UNKNOWN)
        phrase_add(&guess, "Did you mean --%s? ",
                   flag_name(bytes_of(field_specs[meant].name)).text);
    return fail(problem, PROBLEM_UNKNOWN_FIELD,
                "This command has no flag %s. %s--help lists them all.", excerpt(typed).text,
                guess.text);
}

static bool set_file(JobFlags *flags, const char *file, Problem *problem)
{
    if (flags->file)
        return fail(problem, PROBLEM_INVALID_FIELD, "Give one file, not both \"%s\" and \"%s\".",
                    excerpt(bytes_of(flags->file)).text, excerpt(bytes_of(file)).text);
    flags->file = file;
    return true;
}

static bool take(JobFlags *flags, Scope scope, Argument argument, Problem *problem)
{
    if (argument.kind == ARGUMENT_OPERAND)
        return set_file(flags, argument.value, problem);
    if (argument.kind == ARGUMENT_UNKNOWN_FLAG)
        return refuse_flag(argument.name, scope, problem);
    if (settings_has(&flags->settings, argument.name))
        return settings_set(&flags->settings, argument.name, argument.value, problem);
    flags->options[flags->option_count++] =
        (Option){argument.name, argument.value ? bytes_of(argument.value) : (Bytes){0}};
    if (field_named(argument.name) == FIELD_MAP)
        flags->map = bytes_of(argument.value ? argument.value : "");
    return true;
}

bool job_flags_parse(JobFlags *flags, JobKind kind, int argc, char **argv, Problem *problem)
{
    Scope scope = IN_OPTIONS_OF(kind);
    flags->settings = settings_defaults(FOR_SOLVE);
    Flags known;
    flags_open(&known, argc, argv);
    settings_add_flags(&flags->settings, &known);
    for (FieldId field = 0; field < FIELD_COUNT; field++)
        if (field_is_in(field, scope))
            flags_add(&known, field_specs[field].name, field_specs[field].shape == SHAPE_SWITCH);
    for (Argument argument; flags_next(&known, &argument);)
        if (!take(flags, scope, argument, problem))
            return false;
    flags->has_body = flags->file || !flags->map.data;
    if (flags->file && strcmp(flags->file, "-") == 0)
        flags->file = NULL;
    return settings_finish(&flags->settings, problem);
}

static void print_field_help(FieldId field, FILE *out)
{
    const FieldSpec *spec = &field_specs[field];
    bool repeats = spec->shape == SHAPE_LIST || spec->shape == SHAPE_POSITIONS;
    int width = fprintf(out, "  --%s %s%s", flag_name(bytes_of(spec->name)).text, spec->argument,
                        repeats ? "..." : "");
    if (width >= HELP_COLUMN) {
        fputc('\n', out);
        width = 0;
    }
    fprintf(out, "%*s%s\n", HELP_COLUMN - width, "", spec->help);
}

void job_flags_print_help(JobKind kind, FILE *out)
{
    fprintf(out, "Usage: gridsolve %s [FILE] [FLAG]...\n\nPrints %s.\n", job_command(kind),
            job_specs[kind].prints);
    fputs("FILE, or standard input, holds a grid or a JSON request, and may be gzipped.\n"
          "With --map there is no need of one, and standard input is read only if FILE is -.\n"
          "A POSITION is ROW,COL from 0; value:A, the cells of that value; name:Spawn, a Tiled\n"
          "map's objects of that name; or border.\n\n"
          "The request (flags override the file; repeat those marked ... to give a list):\n",
          out);
    FieldSet useless = fields_excluded_by(kind) | (kind == JOB_SOLVE ? 0 : FIELD_BIT(FIELD_FORMAT));
    for (FieldId field = 0; field < FIELD_COUNT; field++)
        if (field_is_in(field, IN_OPTIONS_OF(kind)) && !(useless & FIELD_BIT(field)))
            print_field_help(field, out);
    fputs("\nSettings:\n", out);
    settings_print_help(FOR_SOLVE, out);
}
