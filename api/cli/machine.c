#include "cli/machine.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/buffer_store.h"
#include "http/capacity.h"

enum { MAX_IO_THREADS = 16 };

// The number at `index` on a file's first line; 0 if there is none, as for "max" and "-1".
static size_t read_limit(const char *folder, const char *name, int index)
{
    char path[PATH_MAX + 32];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "re");
    if (!file)
        return 0;
    char line[64];
    char *at = fgets(line, sizeof line, file);
    fclose(file);
    long long number = 0;
    for (int i = 0; at && i <= index; i++)
        number = strtoll(at, &at, 10);
    return number > 0 ? (size_t)number : 0;
}

static void lower(size_t *value, size_t limit)
{
    if (limit && limit < *value)
        *value = limit;
}

static void apply_quota(Machine *machine, size_t quota, size_t period)
{
    if (period)
        lower(&machine->cpus, divide_up(quota, period));
}

static void apply_group(Machine *machine, const char *folder)
{
    lower(&machine->memory, read_limit(folder, "memory.max", 0));
    lower(&machine->memory, read_limit(folder, "memory.high", 0));
    lower(&machine->memory, read_limit(folder, "memory.limit_in_bytes", 0));
    apply_quota(machine, read_limit(folder, "cpu.max", 0), read_limit(folder, "cpu.max", 1));
    apply_quota(machine, read_limit(folder, "cpu.cfs_quota_us", 0),
                read_limit(folder, "cpu.cfs_period_us", 0));
}

// A line is "ID:CONTROLLERS:/GROUP". Inside a container the group's own folder may be mounted as
// the top one, which the walk up through its parents reaches too.
static void apply_hierarchy(Machine *machine, const char *root, const char *line)
{
    const char *controllers = strchr(line, ':');
    const char *group = controllers ? strchr(++controllers, ':') : NULL;
    if (!group)
        return;
    char folder[PATH_MAX];
    int top = snprintf(folder, sizeof folder, "%s/sys/fs/cgroup/%.*s", root,
                       (int)(group - controllers), controllers);
    if (top >= (int)sizeof folder)
        return;
    snprintf(folder + top, sizeof folder - (size_t)top, "%.*s", (int)strcspn(group + 1, "\n"),
             group + 1);
    for (char *end = strchr(folder, '\0'); end; end = strrchr(folder + top, '/')) {
        *end = '\0';
        apply_group(machine, folder);
    }
}

void machine_apply_cgroups(Machine *machine, const char *root)
{
    char text[PATH_MAX];
    snprintf(text, sizeof text, "%s/proc/self/cgroup", root);
    FILE *file = fopen(text, "re");
    if (!file)
        return;
    while (fgets(text, sizeof text, file))
        apply_hierarchy(machine, root, text);
    fclose(file);
}

static size_t raise_descriptor_limit(void)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0)
        return SIZE_MAX;
    struct rlimit raised = {limit.rlim_max, limit.rlim_max};
    return setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
}

Machine machine_measure(void)
{
    Machine machine = {
        .cpus = (size_t)MAX(sysconf(_SC_NPROCESSORS_ONLN), 1),
        .memory = (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE),
        .descriptors = raise_descriptor_limit(),
    };
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        lower(&machine.cpus, (size_t)CPU_COUNT(&allowed));
    machine_apply_cgroups(&machine, "");
    return machine;
}

static void set_threads(Config *config, size_t workers, size_t cpus)
{
    config->workers = workers;
    config->io_threads = MIN(workers, cpus);
    lower(&config->io_threads, MAX_IO_THREADS);
    lower(&config->io_threads, config->max_connections);
}

bool machine_fit(const Machine *machine, Config *config, Problem *problem)
{
    bool automatic = config->workers == 0;
    set_threads(config, automatic ? machine->cpus : config->workers, machine->cpus);
    size_t overhead = descriptor_overhead(config);
    if (machine->descriptors < overhead + config->io_threads)
        return fail(problem, PROBLEM_INVALID_FIELD,
                    "The process may open only %zu files, and needs at least %zu. Raise the limit "
                    "(ulimit -n), or lower --workers.",
                    machine->descriptors, overhead + config->io_threads);
    lower(&config->max_connections, machine->descriptors - overhead);
    config->available_memory = machine->memory;
    while (automatic && config->workers > 1 && memory_bound(config) > machine->memory)
        set_threads(config, config->workers - 1, machine->cpus);

    // A job's connection is never evicted, so jobs must not be able to crowd out a health check.
    size_t running = MIN(config->workers, config->max_connections);
    config->queue = MIN(config->queue, config->max_connections - running);
    // Otherwise a body that can never fit would be told, with a 503, to try again.
    lower(&config->limits.max_body, buffer_store_largest(config->buffer_memory));
    lower(&config->limits.max_answer, buffer_store_largest(config->buffer_memory));
    return true;
}
