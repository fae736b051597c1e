// Mazes with thin walls.
#include <string.h>

#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    // Other text has its own targets.
    if (memmem(data, size, "+-", 2) || memmem(data, size, "o-", 2))
        fuzz_reader(data, size, INPUT_MAZE);
    return 0;
}
