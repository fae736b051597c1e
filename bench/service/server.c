#include "server.h"

#include <unistd.h>

#include "../harness/answer.h"
#include "../harness/require.h"
#include "../harness/setup.h"
#include "base/cpu.h"

static int64_t logged_number(const char *line, const char *key)
{
    Bytes rest = answer_after(bytes_of(line), key);
    return answer_take_number(&rest);
}

Server gridsolve_start(void)
{
    return gridsolve_start_with(NULL, 2);
}

Server gridsolve_start_with(const char *maps, unsigned workers)
{
    char count[16];
    snprintf(count, sizeof count, "%u", workers);
    const char *cpu = cpu_uses_avx2() ? "auto" : "portable";
    const char *command[] = {setup.program,
                             "serve",
                             "--host",
                             "127.0.0.1",
                             "--port",
                             "0",
                             "--workers",
                             count,
                             "--cpu",
                             cpu,
                             maps ? "--maps" : NULL,
                             maps,
                             NULL};
    char *no_variables[] = {NULL};
    Server server = {.child = child_start(command, no_variables, STDERR_FILENO)};
    char line[4096] = "";
    while (!strstr(line, "\"port\":"))
        REQUIRE(fgets(line, sizeof line, server.child.output), "%s did not start: %s",
                setup.program, line);
    server.port = (uint16_t)logged_number(line, "\"port\":");
    server.io_threads = (size_t)logged_number(line, "\"io_threads\":");
    return server;
}

double server_memory(const Server *server, const char *key)
{
    char path[64], line[256] = "";
    snprintf(path, sizeof path, "/proc/%d/status", server->child.pid);
    FILE *file = fopen(path, "r");
    while (!bytes_start_with(bytes_of(line), key))
        REQUIRE(file && fgets(line, sizeof line, file), "cannot read %s from %s", key, path);
    fclose(file);
    return (double)logged_number(line, key) * KIB / 1e6;
}
