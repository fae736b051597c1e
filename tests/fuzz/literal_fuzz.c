// Grids pasted from source code or a console.
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_reader(data, size, INPUT_LITERAL);
    return 0;
}
