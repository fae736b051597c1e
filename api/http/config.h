// What the service runs with. cli/settings.c says what the fields mean, and cli/machine.c fits
// them to the machine.
#pragma once

#include <stdint.h>

#include "codec/limits.h"

typedef enum {
    LOG_ERROR,
    LOG_INFO,
    LOG_ACCESS,
} LogLevel;

enum { MAX_API_KEY_LENGTH = 512 };

// Sizes are in bytes and times in nanoseconds.
typedef struct {
    const char *host;
    size_t port;
    size_t io_threads;
    size_t workers;
    size_t worker_memory;
    size_t queue;
    Limits limits;
    size_t buffer_memory;
    size_t available_memory; // the machine's, or the container's
    size_t max_connections;
    uint64_t idle_timeout;
    uint64_t solve_timeout;
    uint64_t request_timeout;
    uint64_t drain_delay;
    uint64_t drain_timeout;
    const char *maps;              // their folder; NULL for none
    const struct Catalog *catalog; // what was loaded from there
    size_t map_memory;
    const char *cors_origins;
    const char *trusted_proxies;          // NULL for none
    char api_key[MAX_API_KEY_LENGTH + 1]; // empty for none
    LogLevel log_level;
} Config;
