#include "movingai.h"

#include <glob.h>
#include <limits.h>
#include <stdio.h>

#include "../harness/require.h"
#include "../harness/setup.h"

enum { QUICK_SCENARIOS = 2 };

static FILE *open_file(const char *path, const char *suffix)
{
    char name[PATH_MAX];
    snprintf(name, sizeof name, "%s%s", path, suffix);
    FILE *file = fopen(name, "r");
    REQUIRE(file, "cannot read %s", name);
    return file;
}

static Map read_map(const char *path, const char *name)
{
    FILE *file = open_file(path, "");
    int32_t rows = 0, cols = 0;
    REQUIRE(fscanf(file, "type %*s height %5d width %5d map", &rows, &cols) == 2 && rows > 0 &&
                cols > 0,
            "%s has no Moving AI header", path);
    Map map = map_make(name, rows, cols);
    for (size_t i = 0; i < map_cells(&map); i++) {
        char letter;
        REQUIRE(fscanf(file, " %c", &letter) == 1, "%s is cut short", path);
        map.kinds[i] = strchr(".GS", letter) ? CELL_OPEN : CELL_WALL;
    }
    fclose(file);
    return map;
}

static bool read_scenario(FILE *file, Scenario *scenario)
{
    return fscanf(file, "%*d %*s %*d %*d %d %d %d %d %*f", &scenario->start.col,
                  &scenario->start.row, &scenario->goal.col, &scenario->goal.row) == 4;
}

static bool is_open(const Map *map, Cell cell)
{
    return map_contains(map, cell) && map_kind(map, cell) == CELL_OPEN;
}

// Most files run from short scenarios to long ones, so the sample is spread over the whole file.
static void sample_scenarios(const char *path, Course *course)
{
    FILE *file = open_file(path, ".scen");
    REQUIRE(fscanf(file, "version %*f") == 0, "%s.scen is empty", path);
    long first = ftell(file);
    size_t total = 0;
    Scenario scenario;
    while (read_scenario(file, &scenario))
        total++;
    size_t wanted = MIN(total, setup.quick ? QUICK_SCENARIOS : MAX_SCENARIOS);
    REQUIRE(wanted > 0, "%s.scen has no scenarios", path);
    fseek(file, first, SEEK_SET);
    for (size_t i = 0; course->count < wanted && read_scenario(file, &scenario); i++) {
        REQUIRE(is_open(&course->map, scenario.start) && is_open(&course->map, scenario.goal),
                "scenario %zu does not fit %s", i + 1, path);
        if (i == (2 * course->count + 1) * total / (2 * wanted))
            course->scenarios[course->count++] = scenario;
    }
    fclose(file);
}

void movingai_each(void (*visit)(const Course *course, void *context), void *context)
{
    if (!setup.data)
        return;
    char pattern[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%s/movingai/*.map", setup.data);
    glob_t paths;
    REQUIRE(glob(pattern, 0, NULL, &paths) == 0, "no file matches %s", pattern);
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        const char *path = paths.gl_pathv[i], *file_name = strrchr(path, '/') + 1;
        char name[NAME_MAX];
        snprintf(name, sizeof name, "%.*s", (int)(strlen(file_name) - strlen(".map")), file_name);
        if (!setup_selects(name))
            continue;
        Course course = {.map = read_map(path, name)};
        sample_scenarios(path, &course);
        visit(&course, context);
        map_free(&course.map);
    }
    globfree(&paths);
}
