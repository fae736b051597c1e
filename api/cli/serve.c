#include "cli/serve.h"

#include <fcntl.h>
#include <malloc.h>
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/buffer_store.h"
#include "cli/machine.h"
#include "cli/map_folder.h"
#include "cli/settings.h"
#include "http/capacity.h"
#include "http/server.h"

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

static int serve(Config *config, Catalog *catalog)
{
    Problem problem;
    if (!map_folder_load(config, catalog, &problem))
        return complain(&problem,
                        problem.code == PROBLEM_OVERLOADED ? EXIT_FAILURE : EXIT_BAD_INPUT);
    config->catalog = catalog;
    config->map_memory = catalog->memory;
    Machine machine = machine_measure();
    if (!machine_fit(&machine, config, &problem) || !server_run(config, &problem))
        return complain(&problem, EXIT_FAILURE);
    return EXIT_SUCCESS;
}

int command_serve(int argc, char **argv)
{
    if (asks_for_help(argc, argv)) {
        settings_print_usage("serve", "Runs the service until SIGTERM or Ctrl-C.", FOR_SERVE);
        return EXIT_SUCCESS;
    }
    occupy_standard_descriptors();
    Settings settings;
    Problem problem;
    if (!settings_parse(&settings, FOR_SERVE, argc, argv, &problem))
        return complain(&problem, EXIT_BAD_INPUT);
    cpu_choose(settings.cpu);
    bound_memory();
    Catalog catalog = {0};
    int status = serve(&settings.config, &catalog);
    catalog_close(&catalog);
    return status;
}
