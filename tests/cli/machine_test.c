// The CPUs, memory and descriptors that the process may use, and the workers that fit them.
#include "cli/machine.h"

#include <ftw.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "cli/settings.h"
#include "http/capacity.h"
#include "support/test.h"

#define GIB (1024 * MIB)

static void write_file(const char *root, const char *name, const char *text)
{
    char path[256];
    snprintf(path, sizeof path, "%s/%s", root, name);
    for (char *slash = path + strlen(root); (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
    FILE *file = fopen(path, "w");
    ck_assert_ptr_nonnull(file);
    fputs(text, file);
    fclose(file);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static const struct {
    const char *files[5][2];
    size_t cpus, memory;
} systems[] = {
    {{{NULL}}, 8, 64 * GIB},
    {{{"proc/self/cgroup", "0::/\n"},
      {"sys/fs/cgroup/cpu.max", "150000 100000\n"},
      {"sys/fs/cgroup/memory.max", "1073741824\n"}},
     2,
     GIB},
    {{{"proc/self/cgroup", "0::/a.slice/b.service\n"},
      {"sys/fs/cgroup/a.slice/b.service/cpu.max", "max 100000\n"},
      {"sys/fs/cgroup/a.slice/b.service/memory.max", "2147483648\n"},
      {"sys/fs/cgroup/a.slice/cpu.max", "10000 100000\n"},
      {"sys/fs/cgroup/a.slice/memory.max", "max\n"}},
     1,
     2 * GIB},
    {{{"proc/self/cgroup", "0::/\n"},
      {"sys/fs/cgroup/memory.max", "2147483648\n"},
      {"sys/fs/cgroup/memory.high", "1073741824\n"}},
     8,
     GIB},
    {{{"proc/self/cgroup", "nonsense\n4:memory:/docker/abc\n2:cpu,cpuacct:/docker/abc\n"},
      {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "300000\n"},
      {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n"},
      {"sys/fs/cgroup/memory/memory.limit_in_bytes", "1073741824\n"}},
     3,
     GIB},
    {{{"proc/self/cgroup", "4:memory:/\n2:cpu:/\n"},
      {"sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n"},
      {"sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n"},
      {"sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712\n"}},
     8,
     64 * GIB},
};

TEST_EACH(control_groups_lower_the_limits, COUNT_OF(systems))
{
    char root[] = "/tmp/gridsolve-test-XXXXXX";
    ck_assert_ptr_nonnull(mkdtemp(root));
    for (size_t i = 0; i < 5 && systems[round].files[i][0]; i++)
        write_file(root, systems[round].files[i][0], systems[round].files[i][1]);
    Machine machine = {.cpus = 8, .memory = 64 * GIB};
    machine_apply_cgroups(&machine, root);
    nftw(root, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    ck_assert_uint_eq(machine.cpus, systems[round].cpus);
    ck_assert_uint_eq(machine.memory, systems[round].memory);
}

static const struct {
    Machine machine;
    size_t asked, workers, io_threads;
} fits[] = {
    {{8, 64 * GIB, SIZE_MAX}, 0, 8, 8},  {{64, 64 * GIB, SIZE_MAX}, 0, 64, 16},
    {{8, 2 * GIB, SIZE_MAX}, 0, 5, 5},   {{8, 128 * MIB, SIZE_MAX}, 0, 1, 1},
    {{2, 128 * MIB, SIZE_MAX}, 6, 6, 2},
};

TEST_EACH(workers_fit_the_machine_unless_they_are_given, COUNT_OF(fits))
{
    Config config = settings_defaults(FOR_SERVE).config;
    config.workers = fits[round].asked;
    ck_assert(machine_fit(&fits[round].machine, &config, &(Problem){0}));
    ck_assert_uint_eq(config.workers, fits[round].workers);
    ck_assert_uint_eq(config.io_threads, fits[round].io_threads);
}

TEST(connections_fit_the_descriptors)
{
    Config config = settings_defaults(FOR_SERVE).config;
    Problem problem;
    ck_assert(machine_fit(&(Machine){2, 64 * GIB, 1024}, &config, &problem));
    ck_assert_uint_eq(config.max_connections + descriptor_overhead(&config), 1024);
    ck_assert(!machine_fit(&(Machine){2, 64 * GIB, 20}, &config, &problem));
    ck_assert_ptr_nonnull(strstr(problem.detail, "ulimit -n"));
}
