// What this process is using, as the kernel sees it.
#pragma once

// NAN for what cannot be found out, as where /proc is not mounted.
typedef struct {
    double cpu_seconds;
    double resident_bytes, virtual_bytes;
    double open_files, max_files;
} ProcessUsage;

// Reads the figures from /proc and the C library.
ProcessUsage process_usage(void);
