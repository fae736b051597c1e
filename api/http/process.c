#include "http/process.h"

#include <dirent.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static void read_memory(ProcessUsage *usage)
{
    FILE *file = fopen("/proc/self/statm", "re");
    if (!file)
        return;
    char line[128];
    char *at = fgets(line, sizeof line, file);
    fclose(file);
    if (!at)
        return;
    double page_size = (double)sysconf(_SC_PAGESIZE);
    usage->virtual_bytes = strtod(at, &at) * page_size;
    usage->resident_bytes = strtod(at, &at) * page_size;
}

static double count_open_files(void)
{
    DIR *folder = opendir("/proc/self/fd");
    if (!folder)
        return NAN;
    double count = -1; // the folder itself is one
    for (const struct dirent *entry; (entry = readdir(folder));)
        count += entry->d_name[0] != '.';
    closedir(folder);
    return count;
}

ProcessUsage process_usage(void)
{
    ProcessUsage usage = {
        .cpu_seconds = (double)clock() / CLOCKS_PER_SEC,
        .resident_bytes = NAN,
        .virtual_bytes = NAN,
        .open_files = count_open_files(),
        .max_files = (double)sysconf(_SC_OPEN_MAX),
    };
    read_memory(&usage);
    return usage;
}
