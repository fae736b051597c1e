// Random grids, written in every form, must come back cell for cell on both CPU paths.
#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/cpu.h"
#include "codec/read/rig.h"
#include "support/random.h"
#include "support/test.h"
#include "support/test_grid.h"

// Five spellings: two of open ground, a wall, a solid cell, and a start.
typedef struct {
    const char *options;
    const char *before; // with R for the number of rows, and C for columns
    const char *row_opening, *between_cells, *row_closing, *between_rows, *after;
    const char *cells[5];
} Form;

enum { OPEN, OTHER_OPEN, WALL, SOLID, START };

#define ROW_STRINGS "{\"grid\":[", "\"", "", "\"", ",", "]}"
#define NESTED(comma) "{\"grid\":[", "[", comma, "]", comma, "]}"
#define LINES(separator, line_end) "", "", separator, line_end, "", ""
#define MAP "type octile\nheight R\nwidth C\nmap\n", "", "", "\n", "", ""

static const Form forms[] = {
    {"", ROW_STRINGS, {"0", " ", "1", "@", "S"}},
    {"wall=0", ROW_STRINGS, {"1", "]", "0", "@", "S"}},
    {"wall=\"", ROW_STRINGS, {"1", "\\\\", "\\\"", "@", "S"}},
    {"", NESTED(","), {"\"0\"", "\" \"", "\"1\"", "\"@\"", "\"S\""}},
    {"wall=█ solid=🧱", ROW_STRINGS, {" ", "\\\\", "\\u2588", "\\ud83e\\uddf1", "S"}},
    {"solid=2", NESTED(","), {"0", "0.0", "1", "2", "\"S\""}},
    {"wall=0 solid=-1", NESTED(", "), {"1", "10", "0", "-1", "\"S\""}},
    {"solid=2", NESTED(",\n      "), {"0", "\".\"", "1", "2", "\"S\""}},
    {"open=0 open=, wall=1", NESTED(" ,"), {"false", "\",\"", "true", "\"@\"", "\"S\""}},
    {"solid=2",
     "{\"grid\":{\"rows\":R,\"cols\":C,\"cells\":[",
     "",
     ",",
     "",
     ",",
     "]}}",
     {"0", "false", "1", "2", "\"S\""}},
    {"", "{\"grid\":\"", "", "", "\\r\\n", "", "\"}", {".", "0", "#", "@", "S"}},
    {"input=chars header=true", "R C\n", "", "", "\n", "", "", {"0", " ", "1", "@", "S"}},
    {"input=judge", "R C\n", "", " ", "", "\r\n", "", {"0", ".", "1", "@", "S"}},
    {"", LINES("", "\n"), {".", "0", "#", "@", "S"}},
    {"wall=█ solid=🧱", LINES("", " \r\n"), {"·", "\\", "█", "🧱", "S"}},
    {"input=values", LINES(",", ",\n"), {"0", "\" \"", "1", "@", "S"}},
    {"input=values", LINES("; ", ";\r"), {".", "0,0", "#", "@", "S"}},
    {"input=values", LINES("\t", "\n"), {"FALSE", " 0 ", "TRUE", "\"@\"", "S"}},
    {"input=values solid=2",
     LINES(" ", "\n"),
     {"0.000000000000000000e+00", "0", "1.000000000000000000e+00", "2.000000000000000000e+00",
      "S"}},
    {"solid=@", MAP, {".", "G", "T", "@", NULL}},
    {"values wall=9", NESTED(","), {"1", "2.5", "9", "0", "\"S\""}},
    {"values wall=9", ROW_STRINGS, {"1", "2", "9", "0", "S"}},
};

typedef struct {
    int32_t rows, cols;
    uint8_t *cells;
} Model;

// Widths gather around the edges of words and vectors. Half the grids hold just two values.
static Model random_model(Random *random, const Form *form)
{
    Model model = {.rows = random_between(random, 1, 9)};
    model.cols = 32 * random_between(random, 0, 6);
    model.cols += random_between(random, model.cols ? -3 : 1, 3);
    if (random_percent(random, 15))
        model = (Model){random_between(random, 1, 300), random_between(random, 1, 3), NULL};
    model.cells = test_calloc((size_t)model.rows, (size_t)model.cols);
    int32_t rare = random_percent(random, 50) ? 0 : random_between(random, 1, 40);
    for (int32_t i = 0; i < model.rows * model.cols; i++) {
        int32_t any = random_between(random, OPEN, form->cells[START] ? START : SOLID);
        int32_t common = random_percent(random, 30) ? WALL : OPEN;
        model.cells[i] = (uint8_t)(random_percent(random, rare) ? any : common);
    }
    return model;
}

static Buffer write_model(const Model *model, const Form *form)
{
    Buffer out = buffer_make(NULL, 16 * MIB);
    for (const char *at = form->before; *at; at++) {
        if (*at == 'R' || *at == 'C')
            buffer_print(&out, "%d", *at == 'R' ? model->rows : model->cols);
        else
            buffer_append(&out, (Bytes){at, 1});
    }
    for (int32_t row = 0; row < model->rows; row++) {
        buffer_put(&out, row ? form->between_rows : "");
        buffer_put(&out, form->row_opening);
        for (int32_t col = 0; col < model->cols; col++) {
            buffer_put(&out, col ? form->between_cells : "");
            buffer_put(&out, form->cells[model->cells[row * model->cols + col]]);
        }
        buffer_put(&out, form->row_closing);
    }
    buffer_put(&out, form->after);
    return out;
}

static void require_model(const ReadRig *rig, const Model *model, const Form *form)
{
    static const CellKind kinds[] = {CELL_OPEN, CELL_OPEN, CELL_WALL, CELL_SOLID, CELL_OPEN};
    const Grid *grid = &rig->reading.grid;
    CellList starts = rig->reading.starts;
    size_t start_count = 0;
    REQUIRE(grid->rows == model->rows && grid->cols == model->cols, "%dx%d was read as %dx%d",
            model->rows, model->cols, grid->rows, grid->cols);
    for (int32_t i = 0; i < model->rows * model->cols; i++) {
        Cell cell = {i / model->cols, i % model->cols};
        uint8_t written = model->cells[i];
        double cost = rig->options.legend.values_are_costs ? strtod(form->cells[written], NULL) : 0;
        REQUIRE(grid_kind(grid, cell) == kinds[written], "cell %d has the wrong kind", i);
        REQUIRE(grid_ground(grid, cell).cost == (uint64_t)((cost > 0 ? cost : 1) * COST_ONE),
                "cell %d has the wrong cost", i);
        if (written == START)
            REQUIRE(start_count < starts.count && cell_equal(starts.cells[start_count++], cell),
                    "the start at cell %d is missing", i);
    }
    REQUIRE(start_count == starts.count, "there are too many starts");
}

TEST_EACH(a_grid_comes_back_as_it_was_written, COUNT_OF(forms))
{
    Random random = {(uint64_t)round};
    ReadRig rig;
    read_rig_open(&rig, forms[round].options);
    for (int i = 0; i < 120; i++) {
        Model model = random_model(&random, &forms[round]);
        Buffer text = write_model(&model, &forms[round]);
        for (CpuChoice cpu = CPU_AUTO; cpu <= CPU_PORTABLE; cpu++) {
            cpu_choose(cpu);
            REQUIRE(read_rig_run(&rig, buffer_bytes(&text)), "%s", rig.problem.detail);
            require_model(&rig, &model, &forms[round]);
        }
        buffer_release(&text);
        free(model.cells);
    }
    read_rig_close(&rig);
}

static Buffer write_packed(const Model *model)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    Buffer out = buffer_make(NULL, MIB);
    buffer_print(&out, "{\"grid\":{\"rows\":%d,\"cols\":%d,\"bits\":\"", model->rows, model->cols);
    size_t cells = (size_t)model->rows * (size_t)model->cols;
    for (size_t first = 0; first < round_up(cells, 8); first += 6) {
        size_t digit = 0;
        for (size_t i = first; i < first + 6; i++)
            digit = digit * 2 + (i < cells && model->cells[i] == WALL);
        buffer_print(&out, first % 456 ? "%c" : "\\n%c", digits[digit]);
    }
    buffer_put(&out, "\"}}");
    return out;
}

TEST(packed_bits_come_back_as_they_were_written)
{
    Random random = {1};
    ReadRig rig;
    read_rig_open(&rig, "");
    for (int i = 0; i < 200; i++) {
        Model model = random_model(&random, &forms[0]);
        for (int32_t cell = 0; cell < model.rows * model.cols; cell++)
            model.cells[cell] = model.cells[cell] == WALL ? WALL : OPEN;
        Buffer text = write_packed(&model);
        REQUIRE(read_rig_run(&rig, buffer_bytes(&text)), "%s", rig.problem.detail);
        require_model(&rig, &model, &forms[0]);
        buffer_release(&text);
        free(model.cells);
    }
    read_rig_close(&rig);
}

// Whether cJSON finds the same nested grid of numbers, where 1 is a wall.
static bool cjson_agrees(Bytes text, const Grid *grid)
{
    cJSON *request = cJSON_ParseWithLength(text.data, text.length);
    const cJSON *row, *number;
    int32_t count = 0;
    bool agrees = true;
    cJSON_ArrayForEach(row, cJSON_GetObjectItemCaseSensitive(request, "grid"))
    {
        agrees &= cJSON_GetArraySize(row) == grid->cols && count < grid->rows * grid->cols;
        cJSON_ArrayForEach(number, row)
        {
            agrees = agrees && cJSON_IsNumber(number) &&
                     plane_has(grid->walls, (size_t)count++) == (number->valuedouble == 1);
        }
    }
    cJSON_Delete(request);
    return agrees && count == grid->rows * grid->cols;
}

TEST_EACH(a_changed_byte_is_refused_or_read_as_a_plain_parser_would, 4)
{
    const Form variants[] = {{"", NESTED(","), {"0", "0", "1", "1"}},
                             {"", NESTED(", "), {"0", "0", "1", "1"}},
                             {"", NESTED(",\n  "), {"0", "0", "1", "1"}},
                             {"", NESTED(","), {"0.0", "0", "1.0", "1"}}};
    static const char changes[] = "012,.-e []\"{}x\x80\0";
    Random random = {(uint64_t)round};
    ReadRig rig;
    read_rig_open(&rig, "wall=1");
    int accepted = 0;
    for (int i = 0; i < 600; i++) {
        Model model = random_model(&random, &variants[round]);
        Buffer text = write_model(&model, &variants[round]);
        text.data[random_between(&random, 1, (int32_t)text.length - 1)] =
            changes[random_between(&random, 0, sizeof changes - 2)];
        cpu_choose(i % 2 ? CPU_AUTO : CPU_PORTABLE);
        if (read_rig_run(&rig, buffer_bytes(&text))) {
            accepted++;
            REQUIRE(cjson_agrees(buffer_bytes(&text), &rig.reading.grid), "case %d was misread", i);
        }
        buffer_release(&text);
        free(model.cells);
    }
    ck_assert(accepted > 20 && accepted < 300);
    read_rig_close(&rig);
}

TEST_EACH(too_little_memory_or_work_is_a_problem_and_never_a_wrong_grid, COUNT_OF(forms))
{
    Random random = {(uint64_t)round};
    Model model = {20, 40, test_calloc(20, 40)};
    for (int32_t i = 0; i < model.rows * model.cols; i++)
        model.cells[i] =
            (uint8_t)random_between(&random, OPEN, forms[round].cells[START] ? START : SOLID);
    Buffer text = write_model(&model, &forms[round]);
    ReadRig rig;
    read_rig_open(&rig, forms[round].options);
    size_t size = 0;
    do {
        read_rig_close(&rig);
        REQUIRE(arena_open(&rig.arena, size += 160), "no arena");
    } while (!read_rig_run(&rig, buffer_bytes(&text)) && rig.problem.outgrew_workspace);
    REQUIRE(rig.problem.code == PROBLEM_NONE, "%s", rig.problem.detail);
    require_model(&rig, &model, &forms[round]);
    ck_assert_uint_lt(size, 16 * KIB + 8 * text.length);

    rig.meter = (Meter){.work_limit = 100};
    ck_assert(!read_rig_run(&rig, buffer_bytes(&text)) && rig.problem.outgrew_workspace);
    read_rig_close(&rig);
    buffer_release(&text);
    free(model.cells);
}
