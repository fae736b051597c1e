// The further questions, each against one textbook search. That cannot answer them, so each is
// checked in a plain way of its own.

#include <stdlib.h>

#include "../baselines/dijkstra.h"
#include "../baselines/zero_one.h"
#include "../grids/families.h"
#include "../grids/forms.h"
#include "../harness/answer.h"
#include "../harness/call.h"
#include "../harness/engine.h"
#include "../harness/race.h"
#include "../harness/report.h"
#include "../harness/require.h"
#include "search/core/query.h"
#include "sections.h"
#include "support/random.h"

enum {
    TRADEOFF_BREAKS = 10,
    BATCH_QUERIES = 1000,
    BATCH_REACH = 30,
    // More than any path's steps, so that a break outweighs every detour.
    BREAK_WEIGHT = 1 << 18,
};

static Contender as_baseline(Textbook *textbook)
{
    return (Contender){.run = textbook_run, .context = textbook};
}

static void race_row(const char *question, const Map *map, Contender contender, Contender baseline,
                     Target target)
{
    Contender contenders[] = {warmed(contender.run, contender.context), baseline};
    RACE(contenders);
    cell_text("%s", question);
    cell_text("`%s`", map->name);
    cell_ms(contenders[0].ms);
    cell_ms(contenders[1].ms);
    cell_judged(contenders[1].ms / contenders[0].ms, target);
}

// The states at the goal that no other beats, longest last.
typedef struct {
    Cell goal;
    State states[TRADEOFF_BREAKS + 1];
    size_t count;
} Frontier;

static void note_tradeoff(void *context, State state)
{
    Frontier *frontier = context;
    const State *last = frontier->count ? &frontier->states[frontier->count - 1] : NULL;
    if (!cell_equal(state.cell, frontier->goal) || (last && state.breaks >= last->breaks))
        return;
    if (last && last->distance == state.distance)
        frontier->count--;
    frontier->states[frontier->count++] = state;
}

static void ask_tradeoff(const Map *map)
{
    Textbook textbook = textbook_open(map, TRADEOFF_BREAKS);
    Engine *engine = engine_open(map, TRADEOFF_BREAKS, DIAGONAL_NEVER);
    engine->query.tradeoff = true;
    race_row("`tradeoff`, 10 breaks", map, (Contender){.run = engine_run_first, .context = engine},
             as_baseline(&textbook), SPEED_UP(1, 0));

    Frontier frontier = {.goal = map->goal};
    textbook_flood(&textbook, note_tradeoff, &frontier);
    require_equal(map->name, "the tradeoff's length", (int64_t)engine->result.tradeoff_count,
                  (int64_t)frontier.count);
    for (size_t i = 0; i < frontier.count; i++)
        require_route(map->name, engine->result.tradeoff[i],
                      frontier.states[frontier.count - 1 - i]);
    engine_close(engine);
    textbook_close(&textbook);
}

typedef struct {
    const Map *map;
    State best;
} Nearest;

static int32_t cells_apart(Cell a, Cell b)
{
    return abs(a.row - b.row) + abs(a.col - b.col);
}

static void note_closest(void *context, State state)
{
    Nearest *nearest = context;
    const Map *map = nearest->map;
    State best = nearest->best;
    int64_t differences[] = {
        cells_apart(state.cell, map->goal) - cells_apart(best.cell, map->goal),
        state.distance - best.distance,
        state.breaks - best.breaks,
        (int64_t)map_index(map, state.cell) - (int64_t)map_index(map, best.cell),
    };
    size_t first = 0;
    while (first + 1 < COUNT_OF(differences) && differences[first] == 0)
        first++;
    if (differences[first] < 0)
        nearest->best = state;
}

static void ask_closest(const Map *map, int32_t max_breaks, const char *question)
{
    Textbook textbook = textbook_open(map, max_breaks);
    Engine *engine = engine_open(map, max_breaks, DIAGONAL_NEVER);
    engine->query.closest = true;
    race_row(question, map, (Contender){.run = engine_run_first, .context = engine},
             as_baseline(&textbook), SPEED_UP(10, 50));

    Nearest nearest = {map, {map->start, 0, 1}};
    textbook_flood(&textbook, note_closest, &nearest);
    require_route(map->name, engine->result.closest, nearest.best);
    REQUIRE(cell_equal(engine->result.closest.end, nearest.best.cell),
            "answers disagree on %s: the closest cell differs", map->name);
    engine_close(engine);
    textbook_close(&textbook);
}

static void ask_fewest_breaks(const Map *map)
{
    ZeroOne zero_one = zero_one_open(map);
    Engine *engine = engine_open(map, 0, DIAGONAL_NEVER);
    engine->query.objective = MINIMIZE_BREAKS;
    engine->query.max_breaks = BREAKS_UNLIMITED;
    race_row("`\"minimize\":\"breaks\"`", map,
             (Contender){.run = engine_run_first, .context = engine},
             warmed(zero_one_run, &zero_one), SPEED_UP(2, 10));
    require_equal(map->name, "the fewest breaks", (int64_t)engine->result.route.breaks,
                  zero_one.answer);
    zero_one_close(&zero_one);

    Dijkstra dijkstra = dijkstra_open(map, BREAK_WEIGHT + 1);
    dijkstra_run(&dijkstra);
    require_route(map->name, engine->result.route,
                  (State){.breaks = (int32_t)(dijkstra.answer / BREAK_WEIGHT),
                          .distance = (int32_t)(dijkstra.answer % BREAK_WEIGHT) + 1});
    dijkstra_close(&dijkstra);
    engine_close(engine);
}

typedef struct {
    const Map *map;
    int32_t *distances; // 0 until reached
} Distances;

static void note_distance(void *context, State state)
{
    Distances *field = context;
    int32_t *distance = &field->distances[map_index(field->map, state.cell)];
    if (*distance == 0)
        *distance = state.distance;
}

static void ask_field(const Map *map, Textbook *textbook)
{
    Buffer body = form_begin_request(&forms[FORM_ROW_STRINGS], map);
    buffer_print(&body, ",\"sources\":[[%d,%d]]}", map->start.row, map->start.col);
    Call call = call_open(JOB_FIELD, &body);
    race_row("A field, as a whole job", map, (Contender){.run = call_run, .context = &call},
             as_baseline(textbook), SPEED_UP(1, 0));

    Distances field = {map, ALLOCATE(int32_t, map_cells(map))};
    textbook_flood(textbook, note_distance, &field);
    Bytes costs = answer_after(buffer_bytes(&call.reply.answer), "\"cost\":");
    for (size_t i = 0; i < map_cells(map); i++)
        require_equal(map->name, "a cell of the field", answer_take_number(&costs),
                      field.distances[i] - 1);
    free(field.distances);
    call_close(&call);
    buffer_release(&body);
}

// Any open start, and any goal within reach of it.
static void pick_short_query(const Map *map, Random *random, Cell *start, Cell *goal)
{
    do {
        start->row = random_between(random, 0, map->rows - 1);
        start->col = random_between(random, 0, map->cols - 1);
        goal->row = start->row + random_between(random, -BATCH_REACH, BATCH_REACH);
        goal->col = start->col + random_between(random, -BATCH_REACH, BATCH_REACH);
    } while (map_kind(map, *start) != CELL_OPEN || !map_contains(map, *goal) ||
             cells_apart(*start, *goal) > BATCH_REACH);
}

static void ask_batch(const Map *map, Textbook *textbook)
{
    Random random = {setup.variant.seed};
    Buffer body = form_begin_request(&forms[FORM_ROW_STRINGS], map);
    int32_t expected[BATCH_QUERIES];
    for (size_t i = 0; i < BATCH_QUERIES; i++) {
        Cell start, goal;
        pick_short_query(map, &random, &start, &goal);
        expected[i] = textbook_search(textbook, start, goal).distance;
        buffer_print(&body, ",%s{\"start\":[%d,%d],\"goal\":[%d,%d]}", i ? "" : "\"queries\":[",
                     start.row, start.col, goal.row, goal.col);
    }
    buffer_put(&body, "]}");
    Call call = call_open(JOB_SOLVE, &body);
    race_row("1,000 short `queries`, as a whole job", map,
             (Contender){.run = call_run, .context = &call}, as_baseline(textbook), SPEED_UP(1, 0));

    Bytes results = buffer_bytes(&call.reply.answer);
    for (size_t i = 0; i < BATCH_QUERIES; i++)
        require_equal(map->name, "a query's distance", answer_take_distance(&results), expected[i]);
    call_close(&call);
    buffer_release(&body);
}

static void ask_whole_jobs(const Map *map)
{
    Textbook textbook = textbook_open(map, 1);
    ask_field(map, &textbook);
    ask_batch(map, &textbook);
    textbook_close(&textbook);
}

void bench_questions(void)
{
    table_begin("More questions",
                "Each is held to one textbook search with the same grid and budget, and the fewest "
                "breaks to a 0-1 BFS, which does not find the distance. A whole job has one break, "
                "decodes row strings and writes the answer. Short queries have goals within 30 "
                "moves.",
                "Question|Family|Time|Textbook|Speed-up" TARGET_HEADINGS);
    FOR_EACH_FAMILY (family) {
        Map map = family_generate(family, setup.variant);
        ask_tradeoff(&map);
        if (family == FAMILY_SEALED) {
            ask_closest(&map, 1, "`closest`, 1 break");
            ask_closest(&map, 10, "`closest`, 10 breaks");
        }
        if (family == FAMILY_RANDOM_20)
            ask_whole_jobs(&map);
        map_free(&map);
    }
    if (setup_selects(family_name(FAMILY_RANDOM_50))) {
        Map map = family_generate(FAMILY_RANDOM_50, setup.variant);
        ask_fewest_breaks(&map);
        map_free(&map);
    }
    table_end();
}
