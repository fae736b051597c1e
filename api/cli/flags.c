#include "cli/flags.h"

#include <assert.h>
#include <stdio.h>
#include <strings.h>

#include "base/util.h"

// What getopt_long returns. The leading "-" of its letters keeps operands in their place.
enum { GOT_END = -1, GOT_OPERAND = 1, GOT_VALUED, GOT_SWITCH };

FlagName flag_name(Bytes name)
{
    FlagName flag;
    snprintf(flag.text, sizeof flag.text, "%.*s", (int)name.length, name.data);
    for (char *at = flag.text; (at = strchr(at, '_'));)
        *at = '-';
    return flag;
}

void flags_open(Flags *flags, int argc, char **argv)
{
    *flags = (Flags){.argc = argc, .argv = argv};
    optind = 0;
    opterr = 0;
}

// Every value is optional to getopt_long, which would otherwise take the next flag for it.
static void add_spelling(Flags *flags, const char *name, const char *spelling, bool is_switch)
{
    flags->names[flags->count] = name;
    flags->options[flags->count++] =
        (struct option){spelling, optional_argument, NULL, is_switch ? GOT_SWITCH : GOT_VALUED};
}

void flags_add(Flags *flags, const char *name, bool is_switch)
{
    assert(flags->count + 2 <= MOST_FLAGS);
    flags->dashed[flags->count] = flag_name(bytes_of(name));
    add_spelling(flags, name, flags->dashed[flags->count].text, is_switch);
    if (strchr(name, '_'))
        add_spelling(flags, name, name, is_switch);
}

// A switch takes the next argument only if that can be nothing else, so a file may follow it.
static const char *take_value(const Flags *flags, bool is_switch)
{
    const char *next = optind < flags->argc ? flags->argv[optind] : "--";
    bool is_value = is_switch ? strcasecmp(next, "true") == 0 || strcasecmp(next, "false") == 0
                              : !bytes_start_with(bytes_of(next), "--");
    return is_value ? flags->argv[optind++] : NULL;
}

static Argument flag_argument(const Flags *flags, const char *typed, int got, int index)
{
    Bytes name = bytes_between(typed, strchrnul(typed, '='));
    bool is_known = got == GOT_VALUED || got == GOT_SWITCH;
    if (!is_known || name.length != strlen("--") + strlen(flags->options[index].name))
        return (Argument){ARGUMENT_UNKNOWN_FLAG, name, NULL};
    return (Argument){ARGUMENT_FLAG, bytes_of(flags->names[index]),
                      optarg ? optarg : take_value(flags, got == GOT_SWITCH)};
}

bool flags_next(Flags *flags, Argument *argument)
{
    int position = MAX(optind, 1), index = 0;
    int got = flags->past_flags
                  ? GOT_END
                  : getopt_long(flags->argc, flags->argv, "-", flags->options, &index);
    flags->past_flags = got == GOT_END;
    if (got == GOT_END && optind >= flags->argc)
        return false;
    if (got == GOT_END || got == GOT_OPERAND)
        *argument =
            (Argument){ARGUMENT_OPERAND, .value = got == GOT_END ? flags->argv[optind++] : optarg};
    else
        *argument = flag_argument(flags, flags->argv[position], got, index);
    return true;
}

bool asks_for_help(int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0)
            return true;
    return false;
}
