#include "race.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "base/clock.h"
#include "setup.h"

enum {
    MAX_CONTENDERS = 8,
    MIN_ROUNDS = 3,
    MAX_ROUNDS = 51,
    // A race this many times over its allowance ends without its minimum of rounds.
    PATIENCE = 4,
};

static int compare_doubles(const void *a, const void *b)
{
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

// Reorders the values.
static double median(double *values, size_t count)
{
    qsort(values, count, sizeof *values, compare_doubles);
    return values[(count - 1) / 2];
}

static double take_turn(const Contender *contender)
{
    uint64_t begun = clock_now(), spent, calls = 0;
    do {
        contender->run(contender->context);
        calls++;
        spent = clock_now() - begun;
    } while (spent < NS_PER_MS);
    return (double)spent / (double)calls / NS_PER_MS;
}

static bool wants_round(size_t rounds, uint64_t begun, double allowance)
{
    double seconds = (double)(clock_now() - begun) / NS_PER_SECOND;
    return rounds < MAX_ROUNDS && seconds < allowance * (rounds < MIN_ROUNDS ? PATIENCE : 1);
}

static void race_for(Contender *contenders, size_t count, double seconds)
{
    assert(count <= MAX_CONTENDERS);
    double turns[MAX_CONTENDERS][MAX_ROUNDS];
    size_t rounds = 0;
    uint64_t begun = clock_now();
    do {
        for (size_t i = 0; i < count; i++)
            turns[i][rounds] = take_turn(&contenders[i]);
    } while (wants_round(++rounds, begun, seconds));
    for (size_t i = 0; i < count; i++)
        contenders[i].ms = median(turns[i], rounds);
}

void race(Contender *contenders, size_t count)
{
    race_for(contenders, count, setup.seconds);
}

void race_longer(Contender *contenders, size_t count)
{
    race_for(contenders, count, LONG_RACE * setup.seconds);
}

void mean_add(Mean *mean, double ratio)
{
    mean->log_sum += log(ratio);
    mean->count++;
}

double mean_value(Mean mean)
{
    return exp(mean.log_sum / (double)mean.count);
}
