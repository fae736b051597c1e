#include "codec/read/rig.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/cpu.h"
#include "codec/read/cell.h"
#include "support/test.h"
#include "support/test_grid.h"

static void add_rule(ReadRig *rig, RuleKind kind, char *text)
{
    char *amount = kind >= RULE_COST ? strrchr(text, ':') : NULL;
    LegendRule rule = {.kind = kind};
    if (amount) {
        *amount++ = '\0';
        rule.amount = (uint64_t)(strtod(amount, NULL) * (kind == RULE_COST ? (double)COST_ONE : 1));
    }
    rig->options.legend.open_given |= kind == RULE_OPEN;
    rig->options.legend.wall_given |= kind == RULE_WALL;
    if (!*text)
        return;
    ck_assert(cell_value_parse(bytes_of(strcmp(text, "_") == 0 ? " " : text), &rule.value));
    rig->rules[rig->options.legend.rule_count++] = rule;
}

static size_t index_of(const char *name, const char *const *names, size_t count)
{
    size_t index = 0;
    while (index < count && strcmp(name, names[index]) != 0)
        index++;
    return index;
}

static void set_option(ReadRig *rig, const char *name, char *value)
{
    static const char *const rules[] = {"open", "wall", "solid", "cost", "strength"};
    static const char *const inputs[] = {"auto", "judge", "chars", "values", "map"};
    if (strcmp(name, "values") == 0)
        rig->options.legend.values_are_costs = true;
    else if (strcmp(name, "gzip") == 0)
        rig->job.gzip = true;
    else if (strcmp(name, "input") == 0)
        rig->options.input = (InputForm)index_of(value, inputs, COUNT_OF(inputs));
    else if (strcmp(name, "header") == 0)
        rig->options.header = *value == 't' ? CHOICE_YES : CHOICE_NO;
    else if (strcmp(name, "max_cells") == 0)
        rig->options.max_cells = strtoul(value, NULL, 10);
    else if (index_of(name, rules, COUNT_OF(rules)) < COUNT_OF(rules))
        add_rule(rig, (RuleKind)index_of(name, rules, COUNT_OF(rules)), value);
    else
        ck_abort_msg("no such option: %s", name);
}

void read_rig_open(ReadRig *rig, const char *options)
{
    *rig = (ReadRig){.job.limits = DEFAULT_LIMITS, .options.max_cells = DEFAULT_MAX_CELLS};
    rig->options.legend.rules = rig->rules;
    REQUIRE(arena_open(&rig->arena, 16 * MIB), "no arena");
    char copy[256], *rest = NULL;
    snprintf(copy, sizeof copy, "%s", options);
    for (char *name = strtok_r(copy, " ", &rest); name; name = strtok_r(NULL, " ", &rest)) {
        char *value = name + strcspn(name, "=");
        if (*value)
            *value++ = '\0';
        set_option(rig, name, value);
    }
}

void read_rig_close(ReadRig *rig)
{
    arena_close(&rig->arena);
}

bool read_rig_run(ReadRig *rig, Bytes text)
{
    char *copy = test_calloc(text.length + BUFFER_SLACK, 1);
    memcpy(copy, text.data, text.length);
    for (size_t i = 0; i < BUFFER_SLACK; i++)
        copy[text.length + i] = (text.length % 2 ? "0101" : ",1]\"")[i % 4];
    rig->job.body = (Bytes){copy, text.length};
    rig->problem = (Problem){0};
    arena_reset(&rig->arena);

    Body body;
    bool read = body_open(&body, &rig->job, &rig->arena, &rig->meter, &rig->problem);
    snprintf(rig->fields, sizeof rig->fields, "%s",
             read && body.fields.data ? body.fields.data : "");
    read = read &&
           read_grid(&body, &rig->options, &rig->arena, &rig->meter, &rig->reading, &rig->problem);
    body_close(&body);
    free(copy);
    REQUIRE(read == (rig->problem.code == PROBLEM_NONE), "the result and the problem disagree");
    return read;
}

static bool is_listed(CellList list, Cell cell)
{
    for (size_t i = 0; i < list.count; i++) {
        if (cell_equal(list.cells[i], cell))
            return true;
    }
    return false;
}

static void spell_cell(const Reading *reading, Cell cell, Buffer *out)
{
    char sign = ".#@"[grid_kind(&reading->grid, cell)];
    buffer_print(out, "%c",
                 is_listed(reading->starts, cell)  ? 'S'
                 : is_listed(reading->goals, cell) ? 'G'
                                                   : sign);
    Ground ground = grid_ground(&reading->grid, cell);
    if (ground.cost != COST_ONE)
        buffer_print(out, "(%.12g)", (double)ground.cost / COST_ONE);
    if (ground.strength != (sign == '#'))
        buffer_print(out, "[%u]", ground.strength);
}

static void spell_reading(const Reading *reading, Buffer *out)
{
    for (int32_t row = 0; row < reading->grid.rows; row++) {
        buffer_put(out, row ? "/" : "");
        for (int32_t col = 0; col < reading->grid.cols; col++)
            spell_cell(reading, (Cell){row, col}, out);
    }
    if (reading->has_max_breaks)
        buffer_print(out, " K=%llu", (unsigned long long)reading->max_breaks);
}

static bool matches(const char *result, const char *expected)
{
    const char *words = strstr(expected, ": ");
    if (!words)
        return strcmp(result, expected) == 0;
    return strncmp(result, expected, (size_t)(words - expected) + 1) == 0 &&
           strstr(result, words + 2);
}

void expect_bytes(Bytes body, const char *options, const char *expected)
{
    for (CpuChoice cpu = CPU_AUTO; cpu <= CPU_PORTABLE; cpu++) {
        cpu_choose(cpu);
        ReadRig rig;
        read_rig_open(&rig, options);
        Buffer result = buffer_make(NULL, MIB);
        const Problem *problem = &rig.problem;
        if (read_rig_run(&rig, body))
            spell_reading(&rig.reading, &result);
        else
            buffer_print(&result, "%s%s%s: %s", problem_name(problem->code),
                         *problem->pointer ? " " : "", problem->pointer, problem->detail);
        buffer_append(&result, (Bytes)TEXT("\0"));
        REQUIRE(matches(result.data, expected), "%.300s\nwith {%s} gave\n  %s\nand not\n  %s",
                body.data, options, result.data, expected);
        buffer_release(&result);
        read_rig_close(&rig);
    }
    cpu_choose(CPU_AUTO);
}
