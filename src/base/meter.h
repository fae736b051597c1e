// Counts a job's work and says when it must stop.
//
// A unit is about one cell visited: a few nanoseconds. Counted work may steer a search, since it
// is the same on every run; the clock may only end one.
#pragma once

#include <stdatomic.h>
#include <stdint.h>

#include "base/status.h"
#include "base/util.h"

// A zeroed meter counts and never stops anything.
typedef struct {
    uint64_t work_limit;          // 0 for none
    uint64_t deadline;            // on clock_now(); 0 for none
    const atomic_bool *cancelled; // set by another thread; may be NULL
    uint64_t work;
    uint64_t invested; // the part of the work that a later query need not do again
    uint64_t next_check;
} Meter;

Status meter_check(Meter *meter);

// Counts `work`, and returns STATUS_OK unless the job must stop.
static inline Status meter_spend(Meter *meter, uint64_t work)
{
    meter->work += work;
    return LIKELY(meter->work < meter->next_check) ? STATUS_OK : meter_check(meter);
}
