#include "base/cpu.h"

static bool uses_avx2;

static bool has_avx2(void)
{
#if HAVE_AVX2_KERNELS
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#else
    return false;
#endif
}

void cpu_choose(CpuChoice choice)
{
    uses_avx2 = choice == CPU_AUTO && has_avx2();
}

bool cpu_uses_avx2(void)
{
    return uses_avx2;
}

const char *cpu_path_name(void)
{
    return uses_avx2 ? "avx2" : "portable";
}
