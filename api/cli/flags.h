// Reads a command's arguments with getopt_long.
//
// A flag is written in full, so that a new flag never breaks a script that shortened an old one.
#pragma once

#include <getopt.h>

#include "base/bytes.h"

enum { MOST_FLAGS = 128 };

typedef struct {
    char text[32];
} FlagName;

typedef struct {
    int argc;
    char **argv;
    bool past_flags; // "--" has been read
    size_t count;
    struct option options[MOST_FLAGS + 1];
    const char *names[MOST_FLAGS];
    FlagName dashed[MOST_FLAGS];
} Flags;

typedef enum {
    ARGUMENT_FLAG,
    ARGUMENT_UNKNOWN_FLAG,
    ARGUMENT_OPERAND,
} ArgumentKind;

typedef struct {
    ArgumentKind kind;
    Bytes name;        // of a flag, as it was added; of an unknown one, as typed, with its dashes
    const char *value; // the operand, or the flag's value; NULL if it came without one
} Argument;

// Starts on a command's arguments; argv[0] is its name. Only one Flags can be in use at a time.
void flags_open(Flags *flags, int argc, char **argv);

// Adds a flag, which may be typed with dashes for its underscores. A switch needs no value.
void flags_add(Flags *flags, const char *name, bool is_switch);

// Reads the next argument, or returns false at the end.
bool flags_next(Flags *flags, Argument *argument);

// The name with dashes for underscores.
FlagName flag_name(Bytes name);

// Whether --help or -h is among the arguments.
bool asks_for_help(int argc, char **argv);
