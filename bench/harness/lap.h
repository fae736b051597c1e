// gridsolve's search over all of a course's scenarios: as a contender, and as a row of the report.
#pragma once

#include "../grids/movingai.h"
#include "engine.h"
#include "race.h"
#include "report.h"

typedef struct {
    const Course *course;
    Engine *engine;
    Route routes[MAX_SCENARIOS];
} Lap;

Lap lap_open(const Course *course, int32_t max_breaks, Diagonal diagonal);
void lap_close(Lap *lap);

// Each scenario as a request of its own, which lays the grid out.
void lap_run_alone(void *context);

// All as one request, so that only the first does.
void lap_run_batch(void *context);

// The means of the speed-ups alone and in a batch.
typedef struct {
    Mean alone, batch;
} LapMeans;

// Fills a row from a race of the baseline, lap_run_alone and lap_run_batch, in that order.
void lap_row(const Course *course, const Contender contenders[3], LapMeans *means);
void lap_means_row(LapMeans means, Target target);

// The headings that follow the baseline's.
#define LAP_HEADINGS "|In a batch|Speed-up|Alone|Speed-up" TARGET_HEADINGS
