#include "base/meter.h"

#include "base/clock.h"

enum { WORK_BETWEEN_CHECKS = 1 << 15 };

Status meter_check(Meter *meter)
{
    if (meter->work_limit && meter->work >= meter->work_limit)
        return STATUS_OUT_OF_WORK;
    if (meter->cancelled && atomic_load_explicit(meter->cancelled, memory_order_relaxed))
        return STATUS_OUT_OF_TIME;
    if (meter->deadline && clock_now() >= meter->deadline)
        return STATUS_OUT_OF_TIME;

    meter->next_check = meter->work + WORK_BETWEEN_CHECKS;
    if (meter->work_limit)
        meter->next_check = MIN(meter->next_check, meter->work_limit);
    return STATUS_OK;
}
