// Scenarios on real maps, with four moves, against the textbook search.

#include "../harness/lap.h"
#include "../harness/setup.h"
#include "sections.h"

typedef struct {
    const Course *course;
    Textbook textbook;
    State states[MAX_SCENARIOS];
} TextbookLap;

static void run_textbook(void *context)
{
    TextbookLap *lap = context;
    for (size_t i = 0; i < lap->course->count; i++) {
        Scenario scenario = lap->course->scenarios[i];
        lap->states[i] = textbook_search(&lap->textbook, scenario.start, scenario.goal);
    }
}

static void map_row(const Course *course, void *means)
{
    TextbookLap plain = {.course = course,
                         .textbook = textbook_open(&course->map, setup_breaks(1))};
    Laps laps = laps_race(course, setup_breaks(1), DIAGONAL_NEVER,
                          (Contender){.run = run_textbook, .context = &plain});
    for (size_t i = 0; i < course->count; i++) {
        require_route(course->map.name, laps.alone.routes[i], plain.states[i]);
        require_route(course->map.name, laps.batch.routes[i], plain.states[i]);
    }
    laps_row(course, &laps, means);
    textbook_close(&plain.textbook);
}

void bench_maps(void)
{
    table_begin("Moving AI maps, four moves",
                "The mean time of a scenario, over 32 spread evenly through each file, with one "
                "break unless another budget was asked for. Alone, each is a request of its own. "
                "In a batch the 32 are one request, and share its layouts.",
                "Map|Size|Textbook" LAP_HEADINGS);
    LapMeans means = {0};
    movingai_each(map_row, &means);
    lap_means_row(means, SPEED_UP(35, 100));
    table_end();
}
