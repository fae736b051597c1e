// Picks the command.
#include <stdio.h>
#include <stdlib.h>

#include "cli/health.h"
#include "cli/job_command.h"
#include "cli/serve.h"
#include "cli/settings.h"
#include "codec/escape.h"
#include "codec/job.h"

// Beside these, each kind of job is a command.
static const struct {
    const char *name;
    int (*run)(int argc, char **argv);
    const char *summary;
} commands[] = {
    {"serve", command_serve, "Run the HTTP service"},
    {"health", command_health, "Ask the local service whether it is up"},
};

static void print_usage(FILE *out)
{
    fputs("Shortest paths on a grid, where some walls may be broken.\n\n"
          "Usage: gridsolve COMMAND [ARGUMENT]...\n\n",
          out);
    for (JobKind kind = 0; kind < JOB_KIND_COUNT; kind++)
        fprintf(out, "  %-8s %s\n", job_command(kind), job_specs[kind].summary);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        fprintf(out, "  %-8s %s\n", commands[i].name, commands[i].summary);
    fputs("\n'gridsolve COMMAND --help' lists a command's flags; 'gridsolve --version' prints the "
          "version.\n",
          out);
}

int main(int argc, char **argv)
{
    const char *name = argc > 1 ? argv[1] : "";
    codec_init();
    for (JobKind kind = 0; kind < JOB_KIND_COUNT; kind++)
        if (strcmp(name, job_command(kind)) == 0)
            return command_job(kind, argc - 1, argv + 1);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(name, commands[i].name) == 0)
            return commands[i].run(argc - 1, argv + 1);
    if (strcmp(name, "--version") == 0) {
        puts("gridsolve " GRIDSOLVE_VERSION);
        return EXIT_SUCCESS;
    }
    if (strcmp(name, "help") == 0 || asks_for_help(argc, argv)) {
        print_usage(stdout);
        return EXIT_SUCCESS;
    }
    if (argc > 1)
        fprintf(stderr,
                "gridsolve: There is no command \"%s\". To solve a file, run 'gridsolve solve "
                "FILE'.\n\n",
                excerpt(bytes_of(name)).text);
    print_usage(stderr);
    return EXIT_BAD_INPUT;
}
