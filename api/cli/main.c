// Picks the command.
#include <stdio.h>
#include <stdlib.h>

#include "cli/health.h"
#include "cli/serve.h"
#include "cli/settings.h"
#include "cli/solve.h"
#include "codec/escape.h"
#include "codec/job.h"

static const struct {
    const char *name;
    int (*run)(int argc, char **argv);
    const char *summary;
} commands[] = {
    {"serve", command_serve, "Run the HTTP service"},
    {"solve", command_solve, "Find the shortest path in a file, or in standard input"},
    {"field", command_field, "Find the distance to every cell"},
    {"health", command_health, "Ask the local service whether it is up"},
};

static void print_usage(FILE *out)
{
    fputs("Shortest paths on a grid, where some walls may be broken.\n\n"
          "Usage: gridsolve COMMAND [ARGUMENT]...\n\n",
          out);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        fprintf(out, "  %-8s %s\n", commands[i].name, commands[i].summary);
    fputs("\n'gridsolve COMMAND --help' lists a command's flags; 'gridsolve --version' prints the "
          "version.\n",
          out);
}

int main(int argc, char **argv)
{
    const char *name = argc > 1 ? argv[1] : "";
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(name, commands[i].name) == 0) {
            codec_init();
            return commands[i].run(argc - 1, argv + 1);
        }
    }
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
