// Tiled maps, alone or in a form with the files that they refer to.
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_reader(data, size, INPUT_TILED);
    return 0;
}
