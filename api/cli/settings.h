// The settings. One table gives each its flag, variable, default, bounds and line of help.
//
// A command starts from settings_defaults(), passes its flags to settings_set(), and ends with
// settings_finish(); settings_parse() does all three for a command that has no other arguments.
#pragma once

#include <stdio.h>

#include "base/cpu.h"
#include "cli/flags.h"
#include "codec/problem.h"
#include "http/config.h"

// Each command has only the settings that mean something to it.
typedef enum {
    FOR_SERVE = 1 << 0,
    FOR_SOLVE = 1 << 1, // and the other jobs: the limits, the maps, config.worker_memory and cpu
    FOR_HEALTH = 1 << 2,
} Audience;

enum { EXIT_BAD_INPUT = 2 };

typedef struct {
    Config config; // `workers` is 0 for "auto"
    CpuChoice cpu;
    const char *api_key_file;
    Audience audience;
    uint32_t given; // a bit for each setting that came from a flag or a variable
} Settings;

Settings settings_defaults(Audience audience);

// Adds a flag for each of the command's settings.
void settings_add_flags(const Settings *settings, Flags *flags);

// Whether the command has this setting. `name` is a flag without its dashes, such as "max-cells".
bool settings_has(const Settings *settings, Bytes name);

// Checks a flag's value and stores it. `value` must outlive the settings. NULL is a flag that came
// without one, which is an error.
bool settings_set(Settings *settings, Bytes name, const char *value, Problem *problem);

// Takes from the environment what no flag gave, reads the key file, and refuses a variable that
// looks like a misspelt setting.
bool settings_finish(Settings *settings, Problem *problem);

// Reads all settings from the arguments and the environment. argv[0] is the command's name.
bool settings_parse(Settings *settings, Audience audience, int argc, char **argv, Problem *problem);

void settings_print_help(Audience audience, FILE *out);

// Prints the whole help of a command that takes only settings, on standard output.
void settings_print_usage(const char *command, const char *about, Audience audience);
