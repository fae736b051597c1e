// Named maps: short queries a second, long ones against A*, and memory.

#include <stdlib.h>

#include "../grids/families.h"
#include "../harness/answer.h"
#include "../harness/call.h"
#include "../harness/lap.h"
#include "../harness/require.h"
#include "../service/folder.h"
#include "../service/load.h"
#include "base/clock.h"
#include "cli/map_folder.h"
#include "codec/phrase.h"
#include "sections.h"

#define DIAGONALS ",\"diagonal\":\"both_sides_open\",\"max_breaks\":0"

enum { SHORT_STEPS = 20, CONNECTIONS = 32, REQUESTS_IN_TURN = 4096 };

typedef struct {
    Family family;
    int32_t size; // 0 for the usual
    const char *description;
    const char *options;
    Option own; // one more field, in the URL
} ShortQuery;

static void keep_if_short(void *goal, State state)
{
    if (state.distance <= SHORT_STEPS + 1)
        *(Cell *)goal = state.cell;
}

// From near the middle to a cell that is SHORT_STEPS straight moves away.
static void choose_short_ends(Map *map)
{
    Textbook textbook = textbook_open(map, 0);
    map->goal = map->start = (Cell){map->rows / 2, map->cols / 2};
    while (cell_equal(map->start, map->goal)) {
        map->goal = map->start = map_cell(map, map_index(map, map->start) + 1);
        if (map_kind(map, map->start) == CELL_OPEN)
            textbook_flood(&textbook, keep_if_short, &map->goal);
    }
    textbook_close(&textbook);
}

// What the same request gives if the map is sent with it.
static int64_t distance_if_sent(const Map *map, const ShortQuery *query)
{
    Phrase fields = {0};
    phrase_add(&fields, "%s,\"start\":[%d,%d],\"goal\":[%d,%d]", query->options, map->start.row,
               map->start.col, map->goal.row, map->goal.col);
    Buffer body = map_request(map, fields.text);
    Call call = call_open(JOB_SOLVE, &body);
    call.job.options = &query->own;
    call.job.option_count = query->own.name.length > 0;
    call_run(&call);
    Bytes answer = buffer_bytes(&call.reply.answer);
    int64_t distance = answer_take_distance(&answer);
    call_close(&call);
    buffer_release(&body);
    return distance;
}

static Phrase target_of(const Map *map, Option own)
{
    Phrase target = {0};
    phrase_add(&target, "/solve?map=map&start=%d,%d&goal=%d,%d", map->start.row, map->start.col,
               map->goal.row, map->goal.col);
    if (own.name.length)
        phrase_add(&target, "&%s=%s", own.name.data, own.value.data);
    return target;
}

static void rate_row(const ShortQuery *query)
{
    static const char example[] =
        "{\"grid\":[\"0100\",\"1110\",\"1000\",\"0000\",\"0111\",\"0000\"]}";
    Variant variant = setup.variant;
    variant.size = query->size && !setup.quick ? query->size : variant.size;
    Map map = family_generate(query->family, variant);
    choose_short_ends(&map);
    Folder folder = folder_open();
    folder_add(&folder, "map", &map, query->options);
    Server server = gridsolve_start_with(folder.path, 2);
    folder_remove(&folder);

    Pressure pressure = {CONNECTIONS, setup.quick ? CONNECTIONS : REQUESTS_IN_TURN};
    Load loads[] = {load_open(&server, bytes_of(example), 15, pressure),
                    load_get(&server, target_of(&map, query->own).text,
                             distance_if_sent(&map, query), pressure)};
    Contender contenders[] = {{.run = load_run, .context = &loads[0]},
                              {.run = load_run, .context = &loads[1]}};
    race_longer(contenders, COUNT_OF(contenders));
    cell_text("`%s`", map.name);
    cell_text("%d×%d", map.rows, map.cols);
    cell_text("%s", query->description);
    for (size_t i = 0; i < COUNT_OF(loads); i++) {
        load_close(&loads[i]);
        cell_figure((double)pressure.requests * 1e3 / contenders[i].ms, "");
    }
    cell_judged(100 * contenders[0].ms / contenders[1].ms, (Target){AT_LEAST, 50, 90, "%"});
    child_stop(&server.child);
    map_free(&map);
}

static void rate_table(void)
{
    const Option none = {0}, diagonal = {bytes_of("diagonal"), bytes_of("both_sides_open")};
    const Option edits = {bytes_of("edits"), bytes_of("{\"solid\":[[0,0],[1,1]]}")};
    const ShortQuery queries[] = {
        {FAMILY_RANDOM_20, 0, "One break", "", none},
        {FAMILY_RANDOM_20, 4096, "One break", "", none},
        {FAMILY_RANDOM_20, 4096, "One break, edits", "", edits},
        {FAMILY_MAZE, 0, "No breaks", ",\"max_breaks\":0", none},
        {FAMILY_RANDOM_20, 0, "Diagonals", DIAGONALS, none},
        {FAMILY_RANDOM_20, 4096, "Diagonals", DIAGONALS, none},
        {FAMILY_RANDOM_20, 4096, "Diagonals in the URL", ",\"max_breaks\":0", diagonal},
        {FAMILY_COSTS_20, 0, "No breaks", ",\"max_breaks\":0", none},
        {FAMILY_COSTS_20, 4096, "No breaks", ",\"max_breaks\":0", none},
    };
    table_begin("Short queries on a named map",
                "Requests a second, on 32 connections, for a GET whose goal is 20 straight moves "
                "from its start, against the 6×4 example on the same service.",
                "Family|Size|Query|Example|Named map|Share" TARGET_HEADINGS);
    for (size_t i = 0; i < COUNT_OF(queries); i++)
        if (setup_selects(family_name(queries[i].family)))
            rate_row(&queries[i]);
    table_end();
}

typedef struct {
    const Course *course;
    Call call;
    Buffer bodies[MAX_SCENARIOS];
} Tour;

static void ask(Tour *tour, size_t index)
{
    tour->call.job.body = buffer_bytes(&tour->bodies[index]);
    call_run(&tour->call);
}

static void tour_by_name(void *context)
{
    Tour *tour = context;
    for (size_t i = 0; i < tour->course->count; i++)
        ask(tour, i);
}

static void tour_with_paths(void *context)
{
    Tour *tour = context;
    Option corners = {bytes_of("path_format"), bytes_of("corners")};
    tour->call.job.options = &corners;
    tour->call.job.option_count = 1;
    tour_by_name(tour);
    tour->call.job.options = NULL;
    tour->call.job.option_count = 0;
}

// Returns how many milliseconds that took.
static double load_catalog(const Map *map, Catalog *catalog)
{
    Folder folder = folder_open();
    folder_add(&folder, "map", map, DIAGONALS);
    Config config = {
        .maps = folder.path, .limits = DEFAULT_LIMITS, .worker_memory = DEFAULT_WORKER_MEMORY};
    Problem problem;
    uint64_t began = clock_now();
    REQUIRE(map_folder_load(&config, catalog, &problem), "%s", problem.detail);
    double ms = (double)(clock_now() - began) / NS_PER_MS;
    folder_remove(&folder);
    return ms;
}

static void moving_ai_row(const Course *course, void *means)
{
    Catalog catalog = {0};
    double load_ms = load_catalog(&course->map, &catalog);
    Tour tour = {.course = course};
    AStarLap plain = {.course = course,
                      .astar = astar_open(&course->map, DIAGONAL_BOTH_SIDES_OPEN, 0)};
    for (size_t i = 0; i < course->count; i++) {
        Scenario ends = course->scenarios[i];
        tour.bodies[i] = buffer_make(NULL, KIB);
        buffer_print(&tour.bodies[i], "{\"map\":\"map\",\"start\":[%d,%d],\"goal\":[%d,%d]}",
                     ends.start.row, ends.start.col, ends.goal.row, ends.goal.col);
    }
    tour.call = call_open(JOB_SOLVE, tour.bodies);
    tour.call.job.maps = &catalog;
    Contender contenders[] = {{.run = astar_lap_run, .context = &plain},
                              warmed(tour_by_name, &tour),
                              warmed(tour_with_paths, &tour)};
    RACE(contenders);
    for (size_t i = 0; i < course->count; i++) {
        ask(&tour, i);
        Bytes cost = answer_after(buffer_bytes(&tour.call.reply.answer), "\"cost\":");
        require_close(course->map.name, "the cost", strtod(cost.data, NULL), plain.costs[i]);
        buffer_release(&tour.bodies[i]);
    }

    cell_text("`%s`", course->map.name);
    cell_ms(load_ms);
    cell_figure((double)catalog.memory / 1e6, " MB");
    cell_ms(contenders[0].ms / (double)course->count);
    for (size_t i = COUNT_OF(contenders) - 1; i > 0; i--) {
        cell_ms(contenders[i].ms / (double)course->count);
        cell_figure(contenders[0].ms / contenders[i].ms, "×");
        mean_add((Mean *)means + i - 1, contenders[0].ms / contenders[i].ms);
    }
    cell_blanks(3);
    call_close(&tour.call);
    astar_close(&plain.astar);
    catalog_close(&catalog);
}

static void moving_ai_table(void)
{
    table_begin(
        "Moving AI maps by name, diagonal moves",
        "The mean time of a scenario, over 32 of each map, with both sides open and no "
        "breaks. Each is a job of its own, from the request's bytes to the answer's.",
        "Map|Loading|Memory|Textbook A*|With corners|Speed-up|No path|Speed-up" TARGET_HEADINGS);
    Mean means[2] = {0};
    movingai_each(moving_ai_row, means);
    if (means->count) {
        cell_text("Geometric mean");
        cell_blanks(4);
        cell_figure(mean_value(means[1]), "×");
        cell_blanks(1);
        cell_judged(mean_value(means[0]), SPEED_UP(25, 100));
    }
    table_end();
}

// After every map has been crossed, by two clients for each worker.
static double resident_mb(const Map *map, unsigned maps, unsigned workers)
{
    Folder folder = folder_open();
    for (unsigned i = 0; i < maps; i++)
        folder_add(&folder, (char[]){(char)('a' + i), '\0'}, map, "");
    Server server = gridsolve_start_with(folder.path, workers);
    folder_remove(&folder);
    int64_t distance = textbook_answer(map, 1).distance;
    for (unsigned i = 0; i < maps; i++) {
        Phrase target = {0};
        phrase_add(&target, "/solve?map=%c&start=%d,%d&goal=%d,%d", 'a' + i, map->start.row,
                   map->start.col, map->goal.row, map->goal.col);
        Load load = load_get(&server, target.text, distance, (Pressure){2 * (size_t)workers, 0});
        load_close(&load);
    }
    double resident = server_memory(&server, "VmRSS:");
    child_stop(&server.child);
    return resident;
}

static void memory_row(Family family)
{
    Map map = family_generate(family, setup.variant);
    double few = resident_mb(&map, 2, 2), maps = resident_mb(&map, 20, 2);
    double workers = resident_mb(&map, 2, 20), both = resident_mb(&map, 20, 20);
    cell_text("`%s`", map.name);
    cell_figure(few, " MB");
    cell_figure(maps, " MB");
    cell_figure(workers, " MB");
    cell_figure(both, " MB");
    cell_judged(both / (maps + workers - few), WITHIN(1.5, 1.1));
    map_free(&map);
}

void bench_named(void)
{
    rate_table();
    moving_ai_table();
    table_begin("Memory with named maps",
                "Resident memory, after two clients for each worker have crossed every map. With "
                "more of both, it should be the sum of what each adds alone.",
                "Family|2 maps, 2 workers|20 maps|20 workers|Both|Against the sum" TARGET_HEADINGS);
    if (setup_selects(family_name(FAMILY_MAZE)))
        memory_row(FAMILY_MAZE);
    table_end();
}
