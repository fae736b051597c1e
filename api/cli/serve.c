#include "cli/serve.h"

#include <fcntl.h>
#include <malloc.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/buffer_store.h"
#include "cli/machine.h"
#include "cli/settings.h"
#include "codec/escape.h"
#include "http/capacity.h"
#include "http/server.h"
#include "http/tcp.h"

static int print_help(const char *command, const char *about, Audience audience)
{
    printf("Usage: gridsolve %s [--SETTING VALUE]...\n\n%s\n\n"
           "Each setting is a flag and a variable; the flag wins.\n\n",
           command, about);
    settings_print_help(audience, stdout);
    return EXIT_SUCCESS;
}

static int complain(const Problem *problem, int exit_status)
{
    fprintf(stderr, "gridsolve: %s\n", problem->detail);
    return exit_status;
}

// If standard error were closed, a client's socket would take its number, and get the log.
static void occupy_standard_descriptors(void)
{
    for (int descriptor = 0; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0)
            open("/dev/null", O_RDWR);
}

// Makes the C library keep to what memory_bound() assumes.
static void bound_memory(void)
{
#ifdef M_MMAP_THRESHOLD
    // Left alone, glibc raises the threshold as it goes, and then keeps large blocks once freed.
    mallopt(M_MMAP_THRESHOLD, (int)LARGE_BUFFER);
    mallopt(M_TRIM_THRESHOLD, (int)MIB);
#endif
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK_SIZE);
    pthread_setattr_default_np(&attributes);
    pthread_attr_destroy(&attributes);
}

int command_serve(int argc, char **argv)
{
    if (asks_for_help(argc, argv))
        return print_help("serve", "Runs the service until SIGTERM or Ctrl-C.", FOR_SERVE);
    occupy_standard_descriptors();
    Settings settings;
    Problem problem;
    if (!settings_parse(&settings, FOR_SERVE, argc, argv, &problem))
        return complain(&problem, EXIT_BAD_INPUT);
    cpu_choose(settings.cpu);
    bound_memory();
    Machine machine = machine_measure();
    if (!machine_fit(&machine, &settings.config, &problem) ||
        !server_run(&settings.config, &problem))
        return complain(&problem, EXIT_FAILURE);
    return EXIT_SUCCESS;
}

static bool is_healthy(const Config *config, Problem *problem)
{
    int socket = tcp_connect(config, problem);
    if (socket < 0)
        return false;
    Bytes request =
        bytes_of("GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n");
    char text[512];
    send(socket, request.data, request.length, MSG_NOSIGNAL);
    ssize_t length = recv(socket, text, sizeof text - 1, MSG_WAITALL);
    close(socket);
    text[MAX(length, 0)] = '\0';
    Bytes status_line = {text, strcspn(text, "\r\n")};
    return bytes_start_with(status_line, "HTTP/1.1 200 ") ||
           fail(problem, PROBLEM_OVERLOADED,
                "%s port %zu did not answer GET /healthz with 200 within %d s. It said \"%s\".",
                config->host, config->port, CLIENT_TIMEOUT_SECONDS, excerpt(status_line).text);
}

// Every failure is 1, since Docker reserves 2.
int command_health(int argc, char **argv)
{
    if (asks_for_help(argc, argv))
        return print_help("health", "Exits with 0 if the service answers /healthz, and 1 if not.",
                          FOR_HEALTH);
    Settings settings;
    Problem problem;
    if (!settings_parse(&settings, FOR_HEALTH, argc, argv, &problem) ||
        !is_healthy(&settings.config, &problem))
        return complain(&problem, EXIT_FAILURE);
    puts("ok");
    return EXIT_SUCCESS;
}
