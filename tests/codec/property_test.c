// Whole jobs with random rules of movement and random questions, against the plain model. The
// answer is read back from its JSON, and its path is walked by the rules.
#include <cJSON.h>
#include <stdlib.h>

#include "codec/ask.h"
#include "codec/scenario.h"
#include "support/expect.h"
#include "support/oracle.h"
#include "support/shape.h"
#include "support/test.h"

static const Scenario *current;
static const char *answer_text;

#define EXPECT(condition) \
    REQUIRE(condition, "%s\n%.1500s\n%.1500s", #condition, current->body.data, answer_text)

static const cJSON *member(const cJSON *object, const char *key)
{
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

static double number(const cJSON *object, const char *key)
{
    return cJSON_GetNumberValue(member(object, key));
}

static bool is_near(double got, double right)
{
    return fabs(got - right) <= 1e-8 * MAX(fabs(right), 0.1);
}

static Cell cell_of(const cJSON *pair)
{
    EXPECT(cJSON_GetArraySize(pair) == 2);
    Cell cell = {pair->child->valueint, pair->child->next->valueint};
    return current->xy ? (Cell){cell.col, cell.row} : cell;
}

// The caller frees the cells.
static CellList cells_of(const cJSON *list)
{
    EXPECT(cJSON_IsArray(list));
    Cell *cells = test_calloc((size_t)cJSON_GetArraySize(list), sizeof *cells);
    size_t count = 0;
    for (const cJSON *pair = list->child; pair; pair = pair->next)
        cells[count++] = cell_of(pair);
    return (CellList){cells, count};
}

static void expect_totals(const cJSON *got, OracleRoute right)
{
    double cost = right.found ? exact_cost_value(right.cost) : -1;
    double steps = number(got, "distance") - 1;
    EXPECT(number(got, "breaks") == (double)right.breaks);
    EXPECT(right.found ? steps >= right.fewest_steps && steps <= right.most_steps : steps == -2);
    EXPECT(current->has_terrain ? is_near(number(got, "cost"), cost) : !member(got, "cost"));
}

static void expect_broken(const cJSON *got, CellList path)
{
    const cJSON *listed = member(got, "broken")->child;
    for (size_t i = 0; i < path.count; i++) {
        if (grid_kind(current->fitted, path.cells[i]) != CELL_WALL)
            continue;
        EXPECT(listed && cell_equal(cell_of(listed), path.cells[i]));
        listed = listed->next;
    }
    EXPECT(!listed);
}

static void expect_shape(const cJSON *got, const Route *route, const char *format)
{
    if (strcmp(format, "moves") == 0) {
        EXPECT(!member(got, "path") && !moves_fault(route, member(got, "moves")->valuestring));
        return;
    }
    CellList listed = cells_of(member(got, "path"));
    if (strcmp(format, "corners") == 0) {
        EXPECT(!corners_fault(current->movement.hex, route, listed));
    } else if (strcmp(format, "waypoints") == 0) {
        EXPECT(!waypoints_fault(current->fitted, route, listed));
        EXPECT(is_near(number(got, "length"), length_through(listed)));
    }
    free((void *)listed.cells);
}

// JSON does not say which steps are links. No scenario's link joins neighbours, so the far ones
// are.
static bool *links_in(CellList path)
{
    bool *by_link = test_calloc(path.count, sizeof *by_link);
    for (size_t i = 0; i + 1 < path.count; i++)
        by_link[i] = !cells_touch(path.cells[i], path.cells[i + 1]);
    return by_link;
}

// `got` lists every cell, and `shaped` is the same route in the question's own format.
static void expect_path(const cJSON *got, const cJSON *shaped, const Asked *asked,
                        OracleRoute right)
{
    CellList path = cells_of(member(got, "path"));
    EXPECT((double)path.count == number(got, "distance"));
    EXPECT((double)path.count == number(shaped, "steps") + 1);
    Route route = {.end = right.end,
                   .steps = (uint32_t)path.count - 1,
                   .cells = path.cells,
                   .by_link = links_in(path)};
    // The model keeps a heading only where turns cost something.
    Movement steered = current->movement;
    steered.turn_cost = MAX(steered.turn_cost, 1);
    Cell start = asked->query.sources.cells[0];
    Walk walk, turning;
    EXPECT(!walk_path(current->fitted, current->movement,
                      start_pose(current->movement, &asked->query, start), &route, &walk));
    EXPECT(walk.cost == right.cost && walk.breaks == right.breaks);
    walk_path(current->fitted, steered, start_pose(steered, &asked->query, start), &route,
              &turning);
    EXPECT(current->has_turn_cost ? number(shaped, "turns") == turning.turns
                                  : !member(shaped, "turns"));
    if (asked->path_format) {
        expect_broken(shaped, path);
        expect_shape(shaped, &route, asked->path_format);
    } else {
        EXPECT(!member(shaped, "path") && !member(shaped, "broken"));
    }
    free((void *)route.by_link);
    free((void *)path.cells);
}

static void expect_solution(const cJSON *got, const cJSON *shaped, const Asked *asked)
{
    const Query *query = &asked->query;
    OracleAnswer right = oracle_answer(current->fitted, current->movement, query);
    EXPECT(cell_equal(cell_of(member(shaped, "goal")),
                      right.route.found ? right.route.end : query->goals.cells[0]));
    EXPECT(cJSON_IsTrue(member(shaped, "reachable")) == right.route.found);
    expect_totals(shaped, right.route);
    if (right.route.found)
        expect_path(got, shaped, asked, right.route);
    EXPECT(!member(shaped, "closest") == !right.closest.found);
    if (right.closest.found) {
        EXPECT(cell_equal(cell_of(member(member(shaped, "closest"), "cell")), right.closest.end));
        expect_totals(member(shaped, "closest"), right.closest);
        expect_path(member(got, "closest"), member(shaped, "closest"), asked, right.closest);
    }
    const cJSON *tradeoff = member(shaped, "tradeoff");
    EXPECT((size_t)cJSON_GetArraySize(tradeoff) == right.tradeoff_count);
    for (size_t i = 0; i < right.tradeoff_count; i++)
        expect_totals(cJSON_GetArrayItem(tradeoff, (int)i), right.tradeoff[i]);
    oracle_answer_free(&right);
}

static void expect_batch(const cJSON *answer)
{
    const cJSON *result = member(answer, "results")->child;
    for (size_t i = 0; i < current->asked_count; i++, result = result->next->next)
        expect_solution(result, result->next, &current->asked[i]);
}

// The move that `next` gives is allowed, and costs just what it takes off the cell's cost. So
// following it is a best path.
static void expect_next(char key, Cell cell, const double *costs)
{
    const Grid *grid = current->fitted;
    double cost = costs[grid_index(grid, cell)];
    EXPECT((key == '0') == (cost < 0) && (key == '5') == (cost == 0));
    if (cost <= 0)
        return;
    Cell to = {cell.row + 1 - (key - '1') / 3, cell.col - 1 + (key - '1') % 3};
    Route move = {.end = to, .steps = 1, .cells = (Cell[]){cell, to}};
    Walk walk;
    EXPECT(!walk_path(grid, current->movement, (Pose){cell, NO_HEADING}, &move, &walk));
    EXPECT(!walk.breaks &&
           is_near(exact_cost_value(walk.cost) + costs[grid_index(grid, to)], cost));
}

static void expect_field(const cJSON *answer)
{
    OracleAnswer right = oracle_answer(current->fitted, current->movement, &current->asked->query);
    size_t index = 0;
    for (const cJSON *row = member(answer, "cost")->child; row; row = row->next) {
        EXPECT(cJSON_GetArraySize(row) == current->fitted->cols);
        for (const cJSON *cost = row->child; cost; cost = cost->next, index++)
            EXPECT(index < grid_cells(current->fitted) &&
                   is_near(cost->valuedouble, right.field[index]));
    }
    EXPECT(index == grid_cells(current->fitted));
    EXPECT(!member(answer, "next") == !current->has_next);
    for (size_t i = 0; current->has_next && i < index; i++) {
        Cell cell = grid_cell(current->fitted, i);
        expect_next(cJSON_GetArrayItem(member(answer, "next"), cell.row)->valuestring[cell.col],
                    cell, right.field);
    }
    oracle_answer_free(&right);
}

TEST_EACH(any_rules_with_any_question_give_the_models_answer, 8)
{
    Random random = {(uint64_t)round};
    for (int trial = 0; trial < 130; trial++) {
        Scenario scenario;
        scenario_open(&scenario, &random);
        current = &scenario;
        bool is_field = scenario.asked->query.field;
        answer_text = ask(is_field ? "/field" : "/solve", text_of(&scenario.body));
        cJSON *answer = cJSON_Parse(answer_text);
        if (is_field)
            expect_field(answer);
        else if (scenario.asked_count)
            expect_batch(answer);
        else
            expect_solution(answer, answer, scenario.asked);
        cJSON_Delete(answer);
        scenario_close(&scenario);
    }
    current = NULL;
}
