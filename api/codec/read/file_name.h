// Names of files, as maps and forms from any system write them.
#pragma once

#include "base/bytes.h"

// What follows the last slash or backslash.
static inline Bytes base_name(Bytes path)
{
    const char *start = bytes_end(path);
    while (start > path.data && start[-1] != '/' && start[-1] != '\\')
        start--;
    return bytes_between(start, bytes_end(path));
}
