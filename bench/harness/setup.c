#include "setup.h"

#include <string.h>

Setup setup = {.variant = {.size = 1000, .seed = 1},
               .breaks = -1,
               .seconds = 0.2,
               .program = "build/gridsolve"};

bool setup_selects(const char *name)
{
    return !setup.only || strstr(name, setup.only);
}

int32_t setup_breaks(int32_t usual)
{
    return setup.breaks < 0 ? usual : setup.breaks;
}
