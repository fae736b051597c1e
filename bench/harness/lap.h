// A race over all of a course's scenarios, and its row of the report.
#pragma once

#include "../baselines/astar.h"
#include "../grids/movingai.h"
#include "engine.h"
#include "race.h"
#include "report.h"

// Takes an engine through a course.
typedef struct {
    const Course *course;
    Engine *engine;
    void (*after_first)(void *engine); // engine_run, or engine_run_first
    Route *routes;                     // gets one for each scenario
} Runner;

// As a contender.
void runner_run(void *context);

// Takes the textbook A* through a course.
typedef struct {
    const Course *course;
    AStar astar;
    double costs[MAX_SCENARIOS];
} AStarLap;

// As a contender.
void astar_lap_run(void *context);

typedef struct {
    double ms; // for all the scenarios
    Route routes[MAX_SCENARIOS];
} Lap;

typedef struct {
    double baseline_ms;
    Lap alone; // each scenario as a request of its own, which lays the grid out
    Lap batch; // all as one request; not timed if there is only one
} Laps;

Laps laps_race(const Course *course, int32_t max_breaks, Diagonal diagonal, Contender baseline);

// The means of the speed-ups alone and in a batch.
typedef struct {
    Mean alone, batch;
} LapMeans;

void laps_row(const Course *course, const Laps *laps, LapMeans *means);
void lap_means_row(LapMeans means, Target target);

// The headings that follow the baseline's.
#define LAP_HEADINGS "|In a batch|Speed-up|Alone|Speed-up" TARGET_HEADINGS
