// Which kernels run. Every vector kernel has a portable twin that gives the same result.
#pragma once

#include <stdbool.h>

#if defined(__x86_64__)
#define HAVE_AVX2_KERNELS 1
// Marks a function that may be called only while cpu_uses_avx2().
#define TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#else
#define HAVE_AVX2_KERNELS 0
#endif

typedef enum {
    CPU_AUTO,
    CPU_PORTABLE,
} CpuChoice;

// Picks the kernels. Call it before any thread starts; until then the portable ones run.
void cpu_choose(CpuChoice choice);

bool cpu_uses_avx2(void);

// "avx2" or "portable".
const char *cpu_path_name(void);
