// Separated values, with their titles, names and labels.
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_reader(data, size, INPUT_VALUES);
    return 0;
}
