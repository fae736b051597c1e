#include "codec/read/rig.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/cpu.h"
#include "codec/choices.h"
#include "codec/follow.h"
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
    if (strcmp(name, "values") == 0)
        rig->options.legend.values_are_costs = true;
    else if (strcmp(name, "gzip") == 0)
        rig->job.gzip = true;
    else if (strcmp(name, "input") == 0)
        rig->options.input = (InputForm)(choices_find(INPUT_NAMES, value) + 1);
    else if (strcmp(name, "form") == 0)
        rig->job.form_encoded = true;
    else if (strcmp(name, "start") == 0)
        rig->options.start_is_given = true;
    else if (strcmp(name, "trim") == 0)
        rig->options.trim = *value == 't' ? CHOICE_YES : CHOICE_NO;
    else if (strcmp(name, "ragged") == 0)
        rig->options.ragged = *value == 'o' ? RAGGED_OPEN : RAGGED_SOLID;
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

// A legend field as JSON; empty if it has no values.
static Phrase spell_rules(const LegendFields *legend, RuleKind kind)
{
    Phrase json = {0};
    for (const LegendRule *rule = legend->rules; rule < legend->rules + legend->rule_count;
         rule++) {
        if (rule->kind != kind)
            continue;
        Excerpt value = cell_value_text(rule->value);
        const char *quote = kind >= RULE_COST && *value.text != '"' ? "\"" : "";
        phrase_add(&json, "%s%s%s%s",
                   json.length         ? ","
                   : kind >= RULE_COST ? "{"
                                       : "[",
                   quote, value.text, quote);
        if (kind >= RULE_COST)
            phrase_add(&json, ":%g",
                       (double)rule->amount / (kind == RULE_COST ? (double)COST_ONE : 1));
    }
    if (json.length)
        phrase_add(&json, kind >= RULE_COST ? "}" : "]");
    return json;
}

static Bytes nth_word(const char *words, size_t index)
{
    while (index--)
        words = strchr(words, '|') + 1;
    return (Bytes){words, strcspn(words, "|")};
}

// Spells the rig's options as a request's, for the suggestions to be laid over.
static void check_advice(const ReadRig *rig)
{
    const ReadOptions *read = &rig->options;
    Phrase rules[RULE_SOUGHT];
    for (RuleKind kind = 0; kind < RULE_SOUGHT; kind++)
        rules[kind] = spell_rules(&read->legend, kind);
    if (read->legend.wall_given && !rules[RULE_WALL].length)
        phrase_add(&rules[RULE_WALL], "[]");
    if (read->legend.values_are_costs)
        phrase_add(&rules[RULE_COST], "values");
    Option options[] = {
        {bytes_of("open"), bytes_of(rules[RULE_OPEN].text)},
        {bytes_of("wall"), bytes_of(rules[RULE_WALL].text)},
        {bytes_of("solid"), bytes_of(rules[RULE_SOLID].text)},
        {bytes_of("costs"), bytes_of(rules[RULE_COST].text)},
        {bytes_of("strengths"), bytes_of(rules[RULE_STRENGTH].text)},
        {bytes_of("input"), nth_word("|" INPUT_NAMES, read->input)},
        {bytes_of("header"), nth_word("|true|false", read->header)},
        {bytes_of("trim"), nth_word("|true|false", read->trim)},
        {bytes_of("ragged"), nth_word("|open|solid", read->ragged)},
        {bytes_of("start"), nth_word("|0,0", read->start_is_given)},
    };
    Job job = rig->job;
    job.kind = JOB_GRID;
    job.options = options;
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        if (options[i].value.length)
            options[job.option_count++] = options[i];
    }
    check_suggestions(&job, &rig->problem);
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
    if (rig->problem.suggestions_length)
        check_advice(rig);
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
        for (Suggestion each = {0}; next_suggestion(problem, &each);)
            buffer_print(&result, " -> %s", each.options);
        buffer_put(&result, problem->code ? "$" : "");
        buffer_append(&result, (Bytes)TEXT("\0"));
        REQUIRE(matches(result.data, expected), "%.300s\nwith {%s} gave\n  %s\nand not\n  %s",
                body.data, options, result.data, expected);
        buffer_release(&result);
        read_rig_close(&rig);
    }
    cpu_choose(CPU_AUTO);
}
