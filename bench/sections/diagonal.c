// Diagonal moves against A*, on real maps and on the generated ones.

#include "../grids/families.h"
#include "../harness/lap.h"
#include "../harness/require.h"
#include "sections.h"

static Laps race_course(const Course *course, Diagonal rule, int32_t breaks)
{
    AStarLap plain = {.course = course, .astar = astar_open(&course->map, rule, (uint32_t)breaks)};
    Laps laps =
        laps_race(course, breaks, rule, (Contender){.run = astar_lap_run, .context = &plain});
    for (size_t i = 0; i < course->count; i++) {
        require_close(course->map.name, "the cost", route_cost(laps.alone.routes[i]),
                      plain.costs[i]);
        require_close(course->map.name, "the cost", route_cost(laps.batch.routes[i]),
                      plain.costs[i]);
    }
    astar_close(&plain.astar);
    return laps;
}

static void map_row(const Course *course, void *means)
{
    Laps laps = race_course(course, DIAGONAL_BOTH_SIDES_OPEN, 0);
    laps_row(course, &laps, means);
}

static void maps_table(void)
{
    table_begin("Moving AI maps, diagonal moves",
                "The mean time of a scenario, over 32 of each map, with both sides open and no "
                "breaks. Alone, each is a request of its own and lays the grid out. In a batch the "
                "32 are one request, which lays it out once and learns its jump points on the way.",
                "Map|Size|Textbook A*" LAP_HEADINGS);
    LapMeans means = {0};
    movingai_each(map_row, &means);
    lap_means_row(means, SPEED_UP(10, 25));
    table_end();
}

static void family_row(Family family, Diagonal rule, int32_t breaks)
{
    Course course = course_across(family_generate(family, setup.variant));
    Laps laps = race_course(&course, rule, breaks);
    cell_text("`%s`", course.map.name);
    cell_text("`%s`", rule == DIAGONAL_ALWAYS ? "always" : "both_sides_open");
    cell_text("%d", breaks);
    cell_ms(laps.baseline_ms);
    cell_ms(laps.alone.ms);
    if (family == FAMILY_COSTS_20) {
        cell_judged(laps.baseline_ms / laps.alone.ms, SPEED_UP(2, 5));
    } else {
        cell_figure(laps.baseline_ms / laps.alone.ms, "×");
        cell_blanks(3);
    }
    map_free(&course.map);
}

static void families_table(void)
{
    table_begin("Diagonal moves", "One query on a generated grid.",
                "Family|Diagonal|Breaks|Textbook A*|Search|Speed-up" TARGET_HEADINGS);
    FOR_EACH_FAMILY (family)
        family_row(family, DIAGONAL_BOTH_SIDES_OPEN, 0);
    FOR_EACH_FAMILY (family)
        family_row(family, DIAGONAL_ALWAYS, 1);
    if (setup_selects(family_name(FAMILY_RANDOM_20))) {
        family_row(FAMILY_RANDOM_20, DIAGONAL_BOTH_SIDES_OPEN, 1);
        family_row(FAMILY_RANDOM_20, DIAGONAL_ALWAYS, 10);
    }
    for (int32_t breaks = 0; breaks <= 1 && setup_selects(family_name(FAMILY_COSTS_20)); breaks++) {
        family_row(FAMILY_COSTS_20, DIAGONAL_BOTH_SIDES_OPEN, breaks);
        family_row(FAMILY_COSTS_20, DIAGONAL_ALWAYS, breaks);
    }
    table_end();
}

void bench_diagonal(void)
{
    maps_table();
    families_table();
}
