#include "report.h"

#include <assert.h>
#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "base/cpu.h"
#include "require.h"
#include "setup.h"

#ifndef BENCH_CFLAGS
#define BENCH_CFLAGS "flags unknown"
#endif

#ifdef __clang__
#define COMPILER __VERSION__
#else
#define COMPILER "gcc " __VERSION__
#endif

enum {
    MAX_COLUMNS = 16,
    MAX_CELLS = 1024,
    CELL_SIZE = 96,
};

typedef enum {
    VERDICT_MISSED,
    VERDICT_MET,
    VERDICT_AIM_MET,
    VERDICT_COUNT,
} Verdict;

static struct {
    const char *title, *note;
    size_t columns, count;
    char cells[MAX_CELLS][CELL_SIZE];
} table;

static unsigned tables_printed;
static unsigned verdicts[VERDICT_COUNT];

static void print_processor(void)
{
    struct utsname system;
    uname(&system);
    char line[256], model[128] = "Unknown processor";
    FILE *file = fopen("/proc/cpuinfo", "r");
    while (file && fgets(line, sizeof line, file))
        if (sscanf(line, "model name : %127[^\n]", model) == 1)
            break;
    if (file)
        fclose(file);
    printf("%s (%s), %ld CPUs", model, system.machine, sysconf(_SC_NPROCESSORS_ONLN));
}

void report_begin(void)
{
    print_processor();
    printf("; %s `%s`; %s kernels.\n", COMPILER, BENCH_CFLAGS, cpu_path_name());
    printf("Grids are %d×%d, seed %" PRIu64 ", corner to corner. Times are medians, in ms.\n",
           setup.variant.size, setup.variant.size, setup.variant.seed);
    if (setup.quick)
        puts("This is a quick run: only the answers are checked, and the times mean little.");
}

void report_end(void)
{
    REQUIRE(tables_printed, "nothing was measured; check --family, --size and --data");
    unsigned met = verdicts[VERDICT_MET] + verdicts[VERDICT_AIM_MET];
    printf("\nAll answers agree.");
    if (met + verdicts[VERDICT_MISSED] > 0)
        printf(" Targets met: %u, of which %u reach their aim. Missed: %u.", met,
               verdicts[VERDICT_AIM_MET], verdicts[VERDICT_MISSED]);
    putchar('\n');
}

void cell_text(const char *format, ...)
{
    assert(table.count < MAX_CELLS);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(table.cells[table.count++], CELL_SIZE, format, arguments);
    va_end(arguments);
}

void cell_figure(double value, const char *unit)
{
    int decimals = value >= 100 ? 0 : value >= 10 ? 1 : value >= 1 ? 2 : value >= 0.01 ? 3 : 4;
    long whole = lround(value);
    if (whole >= 1000)
        cell_text("%ld,%03ld%s", whole / 1000, whole % 1000, unit);
    else
        cell_text("%.*f%s", decimals, value, unit);
}

void cell_blanks(size_t count)
{
    while (count--)
        cell_text("%s", "");
}

static bool reaches(double value, Sense sense, double limit)
{
    return sense == AT_LEAST ? value >= limit : value <= limit;
}

static void cell_limit(double limit, Target target)
{
    if (limit > 0)
        cell_text("%s %g%s", target.sense == AT_LEAST ? "≥" : "≤", limit, target.unit);
    else
        cell_blanks(1);
}

static Verdict judge(double value, Target target)
{
    if (!reaches(value, target.sense, target.must))
        return VERDICT_MISSED;
    bool aim_met = target.aim > 0 && reaches(value, target.sense, target.aim);
    return aim_met ? VERDICT_AIM_MET : VERDICT_MET;
}

void cell_judged(double value, Target target)
{
    static const char *const names[VERDICT_COUNT] = {"**missed**", "met", "aim met"};
    cell_figure(value, target.unit);
    cell_limit(target.must, target);
    cell_limit(target.aim, target);
    if (setup.quick) {
        cell_blanks(1);
        return;
    }
    Verdict verdict = judge(value, target);
    verdicts[verdict]++;
    cell_text("%s", names[verdict]);
}

void table_begin(const char *title, const char *note, const char *headings)
{
    table.title = title;
    table.note = note;
    table.count = 0;
    do {
        size_t length = strcspn(headings, "|");
        cell_text("%.*s", (int)length, headings);
        headings += length;
    } while (*headings++);
    table.columns = table.count;
    assert(table.columns <= MAX_COLUMNS);
}

static int width_of(const char *text)
{
    int characters = 0;
    for (; *text; text++)
        characters += (*text & 0xc0) != 0x80;
    return characters;
}

// Names go to the left, and everything else to the right.
static void print_row(size_t first, const int *widths)
{
    for (size_t column = 0; column < table.columns; column++) {
        const char *text = table.cells[first + column];
        int padding = widths[column] - width_of(text);
        printf("| %*s%s%*s ", column ? padding : 0, "", text, column ? 0 : padding, "");
    }
    puts("|");
}

static void print_rule(const int *widths)
{
    for (size_t column = 0; column < table.columns; column++) {
        fputs("| ", stdout);
        for (int i = 1; i < widths[column]; i++)
            putchar('-');
        fputs(column ? ": " : "- ", stdout);
    }
    puts("|");
}

void table_end(void)
{
    assert(table.count % table.columns == 0);
    if (table.count == table.columns)
        return;
    tables_printed++;
    int widths[MAX_COLUMNS] = {0};
    for (size_t i = 0; i < table.count; i++)
        widths[i % table.columns] = MAX(widths[i % table.columns], width_of(table.cells[i]));
    printf("\n### %s\n\n%s\n\n", table.title, table.note);
    print_row(0, widths);
    print_rule(widths);
    for (size_t first = table.columns; first < table.count; first += table.columns)
        print_row(first, widths);
    fflush(stdout);
}
