// Random requests go in as JSON, and what comes out is parsed and compared with the oracle.
#include <cJSON.h>
#include <math.h>
#include <pthread.h>
#include <stdlib.h>

#include "codec/ask.h"
#include "support/oracle.h"
#include "support/random_case.h"
#include "support/test.h"
#include "support/test_grid.h"

typedef struct {
    Grid *grid;
    Movement movement;
    Cell start, goal;
    int max_breaks;
    bool xy;
    Buffer body;
} Trial;

static void print_grid(Trial *trial, Random *random)
{
    for (Cell cell = {0, 0}; cell.row < trial->grid->rows; cell.row++) {
        buffer_put(&trial->body, cell.row ? "','" : "{'grid':['");
        for (cell.col = 0; cell.col < trial->grid->cols; cell.col++) {
            bool open = cell_equal(cell, trial->start) || random_percent(random, 70);
            CellKind kind = open ? CELL_OPEN : random_percent(random, 80) ? CELL_WALL : CELL_SOLID;
            test_grid_set(trial->grid, cell, kind);
            buffer_append(&trial->body, (Bytes){&".#@"[kind], 1});
        }
    }
    buffer_put(&trial->body, "']");
}

// The body is left open for more fields.
static Trial trial_make(int seed)
{
    static const char *const rules[] = {"null", "'both_sides_open'", "'one_side_open'", "'always'"};
    Random random = {(uint64_t)seed};
    Trial trial = {.xy = seed % 2, .body = buffer_make(NULL, MIB)};
    int32_t rows = random_between(&random, 1, 20);
    trial.grid = test_grid_new(rows, random_between(&random, 1, 40));
    trial.movement = (Movement){.diagonal = (Diagonal)(seed / 2 % 4), .diagonal_cost = M_SQRT2};
    trial.start = random_cell(&random, trial.grid);
    trial.goal = random_cell(&random, trial.grid);
    trial.max_breaks = random_between(&random, 0, 3);
    print_grid(&trial, &random);
    buffer_print(&trial.body, ",'coords':'%s','diagonal':%s,'max_breaks':%d",
                 trial.xy ? "xy" : "row_col", rules[trial.movement.diagonal], trial.max_breaks);
    return trial;
}

static void print_cell(Trial *trial, const char *before, Cell cell, const char *after)
{
    buffer_print(&trial->body, "%s[%d,%d]%s", before, trial->xy ? cell.col : cell.row,
                 trial->xy ? cell.row : cell.col, after);
}

static Cell cell_in(const Trial *trial, const cJSON *pair)
{
    REQUIRE(cJSON_GetArraySize(pair) == 2, "not a pair");
    int first = cJSON_GetArrayItem(pair, 0)->valueint;
    int second = cJSON_GetArrayItem(pair, 1)->valueint;
    return trial->xy ? (Cell){second, first} : (Cell){first, second};
}

static int whole_in(const cJSON *answer, const char *key)
{
    return (int)cJSON_GetNumberValue(cJSON_GetObjectItem(answer, key));
}

static OracleAnswer consult(const Trial *trial, bool field)
{
    Query query = {.sources = {&trial->start, 1},
                   .goals = {&trial->goal, !field},
                   .max_breaks = (uint64_t)trial->max_breaks,
                   .field = field,
                   .max_cost = INFINITY};
    return oracle_answer(trial->grid, trial->movement, &query);
}

static void clean_up(Trial *trial, OracleAnswer *right, cJSON *answer)
{
    cJSON_Delete(answer);
    oracle_answer_free(right);
    test_grid_free(trial->grid);
    buffer_release(&trial->body);
}

static int32_t sign(int32_t number)
{
    return (number > 0) - (number < 0);
}

// Walks in straight lines from each listed cell to the next, ticking off the broken walls.
static void walk(const Trial *trial, const cJSON *answer, bool corners)
{
    const cJSON *path = cJSON_GetObjectItem(answer, "path");
    const cJSON *broken = cJSON_GetObjectItem(answer, "broken");
    Cell at = cell_in(trial, cJSON_GetArrayItem(path, 0));
    Cell heading = {0, 0};
    int steps = 0;
    int walls = 0;
    ck_assert(cell_equal(at, trial->start));
    for (int i = 1; i < cJSON_GetArraySize(path); i++) {
        Cell next = cell_in(trial, cJSON_GetArrayItem(path, i));
        Cell turn = {sign(next.row - at.row), sign(next.col - at.col)};
        REQUIRE(!corners || !cell_equal(turn, heading), "a corner that does not turn");
        for (heading = turn; !cell_equal(at, next); steps++) {
            at = (Cell){at.row + heading.row, at.col + heading.col};
            REQUIRE(grid_contains(trial->grid, at) && grid_kind(trial->grid, at) != CELL_SOLID,
                    "the path leaves the ground");
            if (grid_kind(trial->grid, at) == CELL_WALL)
                REQUIRE(cell_equal(at, cell_in(trial, cJSON_GetArrayItem(broken, walls++))),
                        "a wall is not listed");
        }
    }
    ck_assert(cell_equal(at, trial->goal));
    ck_assert_int_eq(steps, whole_in(answer, "steps"));
    ck_assert_int_eq(walls, whole_in(answer, "breaks"));
    ck_assert_int_eq(walls, cJSON_GetArraySize(broken));
    ck_assert(corners || cJSON_GetArraySize(path) == whole_in(answer, "distance"));
}

TEST_EACH(written_paths_can_be_walked, 96)
{
    Trial trial = trial_make(round);
    bool corners = round / 8 % 2;
    print_cell(&trial, ",'start':", trial.start, "");
    print_cell(&trial, ",'goal':", trial.goal, corners ? ",'path_format':'corners'}" : "}");
    cJSON *answer = cJSON_Parse(ask("/solve?path", text_of(&trial.body)));
    OracleAnswer right = consult(&trial, false);

    ck_assert_int_eq(cJSON_IsTrue(cJSON_GetObjectItem(answer, "reachable")), right.route.found);
    if (right.route.found) {
        ck_assert_int_eq(whole_in(answer, "breaks"), (int)right.route.breaks);
        ck_assert_int_ge(whole_in(answer, "steps"), right.route.fewest_steps);
        ck_assert_int_le(whole_in(answer, "steps"), right.route.most_steps);
        walk(&trial, answer, corners);
    }
    clean_up(&trial, &right, answer);
}

TEST_EACH(written_fields_match_the_oracle, 48)
{
    Trial trial = trial_make(round);
    print_cell(&trial, ",'sources':[", trial.start, "]}");
    cJSON *answer = cJSON_Parse(ask("/field", text_of(&trial.body)));
    OracleAnswer right = consult(&trial, true);

    const cJSON *rows = cJSON_GetObjectItem(answer, "cost");
    ck_assert_int_eq(cJSON_GetArraySize(rows), trial.grid->rows);
    for (Cell cell = {0, 0}; cell.row < trial.grid->rows; cell.row++) {
        const cJSON *row = cJSON_GetArrayItem(rows, cell.row);
        ck_assert_int_eq(cJSON_GetArraySize(row), trial.grid->cols);
        for (cell.col = 0; cell.col < trial.grid->cols; cell.col++) {
            double cost = cJSON_GetNumberValue(cJSON_GetArrayItem(row, cell.col));
            double wanted = right.field[grid_index(trial.grid, cell)];
            REQUIRE(fabs(cost - wanted) <= 1e-6 * fabs(wanted), "%g is not %g", cost, wanted);
        }
    }
    clean_up(&trial, &right, answer);
}

// Every other job has too small an arena, so that parses fail as well as succeed.
static void *run_jobs(void *wrong)
{
    static const char body[200 + BUFFER_SLACK] =
        "{\"grid\":[\"010\"],\"queries\":[{\"goal\":[0,1]},{\"goal\":[0,2],\"max_breaks\":0}]}";
    Job job = {.body = bytes_of(body), .limits = DEFAULT_LIMITS, .prefer_plain = true};
    Arena arenas[2];
    if (!arena_open(&arenas[0], 4 * MIB) || !arena_open(&arenas[1], 768))
        abort();
    for (int i = 0; i < 1000; i++) {
        Reply reply;
        job_run(&job, &arenas[i % 2], &(Meter){0}, &reply);
        *(int *)wrong += i % 2 ? !reply.problem.outgrew_workspace
                               : !bytes_equal(buffer_bytes(&reply.answer), "2\n-1\n");
        buffer_release(&reply.answer);
    }
    arena_close(&arenas[0]);
    arena_close(&arenas[1]);
    return NULL;
}

TEST(threads_parse_side_by_side)
{
    pthread_t threads[4];
    int wrong[COUNT_OF(threads)] = {0};
    codec_init();
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        ck_assert_int_eq(pthread_create(&threads[i], NULL, run_jobs, &wrong[i]), 0);
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        pthread_join(threads[i], NULL);
        ck_assert_int_eq(wrong[i], 0);
    }
}
