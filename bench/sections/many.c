// Many units on one map: batches that share an end and /walls against one field, and a matrix
// against Dijkstra's search from each source.

#include <stdlib.h>

#include "../baselines/eightway.h"
#include "../grids/families.h"
#include "../grids/forms.h"
#include "../harness/answer.h"
#include "../harness/call.h"
#include "../harness/race.h"
#include "../harness/report.h"
#include "../harness/require.h"
#include "../harness/workspace.h"
#include "sections.h"
#include "support/random.h"

enum { QUERIES = DEFAULT_MAX_QUERIES, MATRIX_ENDS = 100, MATRIX_GRID = 256 };

// A job and its body.
typedef struct {
    Buffer body;
    Call call;
} Request;

static void add_cell(Buffer *body, const char *before, Cell cell, const char *after)
{
    buffer_print(body, "%s[%d,%d]%s", before, cell.row, cell.col, after);
}

static Cell random_open_cell(const Map *map, Random *random)
{
    for (;;) {
        Cell cell = map_cell(map, random_next(random) % map_cells(map));
        if (map_kind(map, cell) == CELL_OPEN)
            return cell;
    }
}

static Contender finish(Request *request, JobKind kind)
{
    buffer_put(&request->body, "}");
    request->call = call_open(kind, &request->body);
    return warmed(call_run, &request->call);
}

static Bytes answer_from(const Request *request, const char *key)
{
    return answer_after(buffer_bytes(&request->call.reply.answer), key);
}

static void request_close(Request *request)
{
    call_close(&request->call);
    buffer_release(&request->body);
}

static Contender open_field(Request *field, const Map *map, bool to_goal, int32_t max_breaks)
{
    field->body = form_begin_terrain(map, NULL);
    buffer_print(&field->body, ",\"max_breaks\":%d", max_breaks);
    add_cell(&field->body, to_goal ? ",\"goals\":[" : ",\"sources\":[",
             to_goal ? map->goal : map->start, "]");
    return finish(field, JOB_FIELD);
}

// The caller frees them.
static int64_t *costs_of(const Request *field, const Map *map)
{
    int64_t *costs = ALLOCATE(int64_t, map_cells(map));
    Bytes rest = answer_from(field, "\"cost\":");
    for (size_t i = 0; i < map_cells(map); i++)
        costs[i] = answer_take_number(&rest);
    return costs;
}

// Races a job against a field, and fills a row but for its verdict. Returns the ratio.
static double race_field(const char *name, const Map *map, int32_t max_breaks, Contender field,
                         Contender job)
{
    Contender contenders[] = {field, job};
    RACE(contenders);
    cell_text("%s", name);
    cell_text("`%s`", map->name);
    cell_text("%d", max_breaks);
    cell_figure((double)workspace_touched(&((Call *)job.context)->arena) / 1e6, " MB");
    cell_ms(contenders[0].ms);
    cell_ms(contenders[1].ms);
    return contenders[1].ms / contenders[0].ms;
}

static void batch_row(const Map *map, bool to_goal, int32_t max_breaks)
{
    Random random = {setup.variant.seed};
    Request field, batch = {.body = form_begin_terrain(map, NULL)};
    Cell *ends = ALLOCATE(Cell, QUERIES);
    add_cell(&batch.body, to_goal ? ",\"goal\":" : ",\"start\":", to_goal ? map->goal : map->start,
             "");
    buffer_print(&batch.body, ",\"max_breaks\":%d,\"queries\":[", max_breaks);
    for (size_t i = 0; i < QUERIES; i++) {
        ends[i] = random_open_cell(map, &random);
        add_cell(&batch.body, to_goal ? "{\"start\":" : "{\"goal\":", ends[i],
                 i + 1 < QUERIES ? "}," : "}]");
    }
    cell_judged(race_field(to_goal ? "10,000 queries, one goal" : "10,000 queries, one start", map,
                           max_breaks, open_field(&field, map, to_goal, max_breaks),
                           finish(&batch, JOB_SOLVE)),
                WITHIN(3, 1.2));

    int64_t *costs = costs_of(&field, map);
    Bytes rest = answer_from(&batch, "\"results\":");
    for (size_t i = 0; i < QUERIES; i++) {
        rest = answer_after(rest, map->costs ? "\"cost\":" : "\"steps\":");
        require_equal(map->name, "a query's cost", answer_take_number(&rest),
                      costs[map_index(map, ends[i])]);
    }
    free(costs);
    free(ends);
    request_close(&batch);
    request_close(&field);
}

// The best shortcut is the route with one break, unless there is none.
static void walls_row(const Map *map)
{
    Request field, broken, walls = {.body = form_begin_terrain(map, NULL)};
    add_cell(&walls.body, ",\"start\":", map->start, "");
    add_cell(&walls.body, ",\"goal\":", map->goal, "");
    cell_judged(race_field("`/walls`", map, 0, open_field(&field, map, false, 0),
                           finish(&walls, JOB_WALLS)),
                WITHIN(5, 2));

    open_field(&broken, map, false, 1);
    int64_t *costs = costs_of(&broken, map);
    Bytes count = answer_from(&walls, "\"shortcut_count\":");
    Bytes cost = answer_take_number(&count) ? answer_after(count, "\"cost\":")
                                            : answer_from(&walls, "\"cost\":");
    require_equal(map->name, "the best shortcut", answer_take_number(&cost),
                  costs[map_index(map, map->goal)]);
    free(costs);
    request_close(&walls);
    request_close(&broken);
    request_close(&field);
}

static void field_rows(Family family)
{
    if (!setup_selects(family_name(family)))
        return;
    Map map = family_generate(family, setup.variant);
    for (int32_t max_breaks = 0; family != FAMILY_RANDOM_20 && max_breaks <= 1; max_breaks++) {
        batch_row(&map, false, max_breaks);
        batch_row(&map, true, max_breaks);
    }
    walls_row(&map);
    map_free(&map);
}

typedef struct {
    Eightway search;
    Cell sources[MATRIX_ENDS], goals[MATRIX_ENDS];
    double costs[MATRIX_ENDS][MATRIX_ENDS];
} Table;

static void fill_table(void *context)
{
    Table *table = context;
    for (size_t row = 0; row < MATRIX_ENDS; row++) {
        eightway_search(&table->search, table->sources[row]);
        for (size_t col = 0; col < MATRIX_ENDS; col++)
            table->costs[row][col] = eightway_cost(&table->search, table->goals[col]);
    }
}

static void add_ends(Buffer *body, const char *before, const Map *map, Random *random, Cell *ends)
{
    for (size_t i = 0; i < MATRIX_ENDS; i++) {
        ends[i] = random_open_cell(map, random);
        add_cell(body, i ? "," : before, ends[i], i + 1 < MATRIX_ENDS ? "" : "]");
    }
}

static void matrix_row(void)
{
    Variant variant = setup.variant;
    variant.size = MIN(variant.size, MATRIX_GRID);
    Map map = family_generate(FAMILY_COSTS_20, variant);
    Random random = {variant.seed};
    Table *table = ALLOCATE(Table, 1);
    Request matrix = {.body = form_begin_terrain(&map, NULL)};
    buffer_put(&matrix.body, ",\"max_breaks\":0,\"diagonal\":\"both_sides_open\"");
    add_ends(&matrix.body, ",\"sources\":[", &map, &random, table->sources);
    add_ends(&matrix.body, ",\"goals\":[", &map, &random, table->goals);
    table->search = eightway_open(&map, (CellList){table->goals, MATRIX_ENDS});
    Contender contenders[] = {{.run = fill_table, .context = table}, finish(&matrix, JOB_MATRIX)};
    RACE(contenders);

    const char *at = answer_from(&matrix, "\"cost\":").data;
    for (size_t i = 0; i < (size_t)MATRIX_ENDS * MATRIX_ENDS; i++) {
        char *end;
        double cost = strtod(at + strspn(at, "[],"), &end);
        require_close(map.name, "an entry", cost, table->costs[i / MATRIX_ENDS][i % MATRIX_ENDS]);
        at = end;
    }
    cell_text("%d×%d", map.rows, map.cols);
    cell_figure((double)workspace_touched(&matrix.call.arena) / 1e6, " MB");
    cell_ms(contenders[0].ms);
    cell_ms(contenders[1].ms);
    cell_judged(contenders[0].ms / contenders[1].ms, SPEED_UP(2, 5));
    eightway_close(&table->search);
    free(table);
    request_close(&matrix);
    map_free(&map);
}

void bench_many(void)
{
    table_begin("Many units",
                "Each is a whole job on row strings, against `/field` as a whole job from the same "
                "start, or to the same goal. A batch's other ends are random open cells, and it "
                "asks for no paths.",
                "Request|Family|Breaks|Memory|Field|Job|Ratio" TARGET_HEADINGS);
    field_rows(FAMILY_COSTS_20);
    field_rows(FAMILY_MAZE);
    field_rows(FAMILY_RANDOM_20);
    table_end();

    table_begin("A matrix",
                "100 sources and 100 goals on `costs-20`, with diagonals and no breaks, as a whole "
                "job, against Dijkstra's search from each source to the last of the goals.",
                "Grid|Memory|Dijkstra|Job|Speed-up" TARGET_HEADINGS);
    if (setup_selects(family_name(FAMILY_COSTS_20)))
        matrix_row();
    table_end();
}
