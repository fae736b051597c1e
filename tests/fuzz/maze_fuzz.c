// Mazes with thin walls.
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_reader(data, size, INPUT_MAZE);
    return 0;
}
