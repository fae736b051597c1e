// The settings that a container's first process was started with.
#include "cli/container.h"

#include <stdlib.h>
#include <unistd.h>

#include "support/test.h"

static const struct {
    const char *command; // with bars between its words
    const char *host;
    size_t port;
} containers[] = {
    {"gridsolve|serve|", "0.0.0.0", 7000},
    {"gridsolve|serve|--workers|2|--port|9000|--log=access|", "0.0.0.0", 9000},
    {"/sbin/docker-init|--|/usr/bin/gridsolve|serve|--host=::|--port=1|", "::", 1},
    {"/sbin/init|--port|9000|", "0.0.0.0", 7000},
    {"other|serve|--port|9000|", "0.0.0.0", 7000},
    {"", "0.0.0.0", 7000},
};

TEST_EACH(the_flags_of_the_main_process_beat_the_variables, COUNT_OF(containers))
{
    char path[] = "/tmp/gridsolve-test-XXXXXX";
    FILE *file = fdopen(mkstemp(path), "w");
    for (const char *at = containers[round].command; *at; at++)
        fputc(*at == '|' ? '\0' : *at, file);
    fclose(file);
    clearenv();
    setenv("GRIDSOLVE_HOST", "0.0.0.0", true);
    setenv("PORT", "7000", true);

    Settings settings = settings_defaults(FOR_HEALTH);
    Command command;
    bool adopted = container_adopt_flags(path, &command, &settings, &(Problem){0});
    unlink(path);
    ck_assert(adopted && settings_finish(&settings, &(Problem){0}));
    ck_assert_str_eq(settings.config.host, containers[round].host);
    ck_assert_uint_eq(settings.config.port, containers[round].port);
}
