// Times contenders against each other.
//
// They take turns, round after round, so that a busy neighbour or a change of clock speed falls
// on all alike. A turn repeats the call for a millisecond, or makes it once if it is longer, and a
// contender's time is that of a call in its median turn.
#pragma once

#include <stddef.h>

#include "base/util.h"

typedef struct {
    void (*run)(void *context);
    void *context;
    double ms; // the result
} Contender;

// A contender that has run once already. Beside a slow baseline it may get a single turn, which
// should not be the one that maps its memory.
static inline Contender warmed(void (*run)(void *context), void *context)
{
    run(context);
    return (Contender){.run = run, .context = context};
}

void race(Contender *contenders, size_t count);

// For whatever involves other processes, whose times scatter more: LONG_RACE times as long.
void race_longer(Contender *contenders, size_t count);

enum { LONG_RACE = 6 };

#define RACE(contenders) race(contenders, COUNT_OF(contenders))

// A geometric mean, built up one ratio at a time.
typedef struct {
    double log_sum;
    size_t count;
} Mean;

void mean_add(Mean *mean, double ratio);
double mean_value(Mean mean);
