// The report: aligned Markdown tables on standard output, filled one cell at a time.
#pragma once

#include "base/util.h"

typedef enum {
    AT_LEAST,
    AT_MOST,
} Sense;

typedef struct {
    Sense sense;
    double must;
    double aim; // 0 for none
    const char *unit;
} Target;

#define SPEED_UP(must, aim) ((Target){AT_LEAST, must, aim, "×"})
#define WITHIN(must, aim) ((Target){AT_MOST, must, aim, "×"})

// The headings of the cells that follow the figure in cell_judged().
#define TARGET_HEADINGS "|Must|Aim|Verdict"

// The hardware, the compiler and the grids.
void report_begin(void);
// The count of targets met and missed.
void report_end(void);

// `headings` are split at each '|'. A row ends when it has as many cells.
void table_begin(const char *title, const char *note, const char *headings);
// Prints the table, unless it has no rows.
void table_end(void);

void cell_text(const char *format, ...) PRINTF_LIKE(1, 2);
void cell_figure(double value, const char *unit);
void cell_blanks(size_t count);
// Four cells: the figure, what it must reach, the aim and the verdict.
void cell_judged(double value, Target target);

static inline void cell_ms(double ms)
{
    cell_figure(ms, "");
}
