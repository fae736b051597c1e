// The service as a container's main process. A health check runs there with the service's
// variables, but is not told its flags.
#pragma once

#include "cli/settings.h"

#define MAIN_PROCESS_COMMAND "/proc/1/cmdline"

typedef struct {
    char text[8192];
    char *words[128];
} Command;

// If the file holds a `gridsolve serve` command, alone or behind an init such as tini, applies
// those of its flags that `settings` has. Their text is kept in `command`.
bool container_adopt_flags(const char *path, Command *command, Settings *settings,
                           Problem *problem);
