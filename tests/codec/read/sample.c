#include "codec/read/sample.h"

#include "support/random.h"

enum { LONGEST_SIDE = 7 };

typedef struct {
    const char *open[3], *wall[3], *solid; // each may be left out, but for the first of a list
    const char *options[3][2];
    bool has_unknown; // a value that only a suggestion explains
    bool is_words;    // some value is more than one character
    bool is_quoted;   // in source code
} Alphabet;

static const Alphabet alphabets[] = {
    {.open = {"0"}, .wall = {"1"}},
    {.open = {"0"}, .wall = {"1"}, .options = {{"wall", "1"}}},
    {.open = {"1"}, .wall = {"0"}, .options = {{"wall", "0"}}},
    {.open = {"0"}, .wall = {"1", "2", "3"}, .options = {{"open", "0"}}},
    {.open = {"0", "2", "3"},
     .wall = {"1"},
     .solid = "9",
     .options = {{"wall", "1"}, {"solid", "9"}}},
    {.open = {"0"}, .wall = {"1", "4"}, .has_unknown = true},
    {.open = {"0", "5"}, .wall = {"1"}, .has_unknown = true},
    {.open = {"."}, .wall = {"#"}, .solid = "@", .is_quoted = true},
    {.open = {" "}, .wall = {"#"}, .is_quoted = true},
    {.open = {" ", "."}, .wall = {"#", "X"}, .has_unknown = true, .is_quoted = true},
    {.open = {"."}, .wall = {"T", "W", "x"}, .options = {{"open", "."}}, .is_quoted = true},
    {.open = {"0"}, .wall = {"T", "W"}, .options = {{"open", "0"}}, .is_quoted = true},
    {.open = {"a", "c"}, .wall = {"m"}, .options = {{"wall", "m"}}, .is_quoted = true},
    {.open = {"·"}, .wall = {"█"}, .options = {{"open", "·"}, {"wall", "█"}}, .is_quoted = true},
    {.open = {"-1"}, .wall = {"17", "2147483653"}, .options = {{"open", "-1"}}, .is_words = true},
    {.open = {"0.0"}, .wall = {"1.0"}, .is_words = true},
    {.open = {"False"}, .wall = {"True"}, .is_words = true},
    {.open = {"1.5", "7"}, .solid = "inf", .options = {{"costs", "values"}}, .is_words = true},
};

typedef enum {
    STYLE_CHARS,
    STYLE_VALUES,
    STYLE_SOURCE_CELLS,
    STYLE_SOURCE_ROWS,
} Style;

typedef struct {
    Style style;
    const char *opening, *row_opening, *separator, *row_closing, *closing;
} Notation;

static const Notation notations[] = {
    {STYLE_CHARS, "", "", "", "", ""},
    {STYLE_CHARS, "", "", "", "", ""},
    {STYLE_CHARS, "", "", "", "", ""},
    {STYLE_VALUES, "", "", ",", "", ""},
    {STYLE_VALUES, "", "", ", ", ",", ""},
    {STYLE_VALUES, "", "", ";", "", ""},
    {STYLE_VALUES, "", "", "\t", "", ""},
    {STYLE_VALUES, "", "", " ", "", ""},
    {STYLE_VALUES, "", "\"", "\",\"", "\"", ""},
    {STYLE_VALUES, "", "", " ", ";", ""},
    {STYLE_VALUES, "", "", "|", "", ""},
    {STYLE_VALUES, "", "| ", " | ", " |", ""},
    {STYLE_SOURCE_CELLS, "grid = [", "[", ", ", "],", "]"},
    {STYLE_SOURCE_CELLS, "int grid[][7] = {", "{", ",", "},", "};"},
    {STYLE_SOURCE_CELLS, "[", "[", " ", "]", "]"},
    {STYLE_SOURCE_CELLS, "array([", "(", ", ", "),", "], dtype=int)"},
    {STYLE_SOURCE_CELLS, "A = [", "", " ", ";", "];"},
    {STYLE_SOURCE_ROWS, "{", "\"", "", "\",", "}"},
    {STYLE_SOURCE_ROWS, "[", "'", "", "',", "]"},
};

typedef struct {
    Random random;
    const Alphabet *alphabet;
    const Notation *notation;
    int rows, cols;
    const char *values[LONGEST_SIDE][LONGEST_SIDE];
    int short_row; // which has lost its last cell, an open one; -1 if none has
    const char *indent, *line_end;
    Buffer *out;
} Author;

static const char *pick_value(Random *random, const char *const values[3])
{
    const char *value = values[random_between(random, 0, 2)];
    return value ? value : values[0];
}

static bool has_spaces(const Alphabet *alphabet)
{
    return *alphabet->open[0] == ' ';
}

static void draw(Author *author, Buffer *cells)
{
    const Alphabet *alphabet = author->alphabet;
    Random *random = &author->random;
    bool is_marked = !alphabet->is_words && author->notation->style != STYLE_SOURCE_CELLS &&
                     random_percent(random, 30);
    for (int row = 0; row < author->rows; row++) {
        buffer_put(cells, row ? ",\"" : "\"cells\":[\"");
        for (int col = 0; col < author->cols; col++) {
            const char *value = pick_value(random, alphabet->open), *kind = ".";
            if (alphabet->wall[0] && random_percent(random, 40))
                value = pick_value(random, alphabet->wall), kind = "#";
            else if (alphabet->solid && random_percent(random, 20))
                value = alphabet->solid, kind = "@";
            if (is_marked && row == 0 && col == 0)
                value = "S", kind = ".";
            // Spaces alone may be blanks by the rules, so a drawing is held open at two corners.
            if (has_spaces(alphabet) && row == author->rows - 1 && col % (author->cols - 1) == 0)
                value = "G", kind = ".";
            // Likewise, indentation that no route could enter is kept.
            else if (*author->indent && row == author->rows - 1 && col == 0)
                value = alphabet->open[0], kind = ".";
            if (row == author->short_row && col == author->cols - 1)
                value = NULL, kind = ".";
            author->values[row][col] = value;
            buffer_put(cells, kind);
        }
        buffer_put(cells, "\"");
    }
    buffer_put(cells, "]");
}

static void write_line(Author *author, const char *const *values)
{
    const Notation *notation = author->notation;
    const char *quote =
        notation->style == STYLE_SOURCE_CELLS && author->alphabet->is_quoted ? "'" : "";
    buffer_print(author->out, "%s%s", author->indent, notation->row_opening);
    for (int col = 0; col < author->cols && values[col]; col++)
        buffer_print(author->out, "%s%s%s%s", col ? notation->separator : "", quote, values[col],
                     quote);
    buffer_print(author->out, "%s%s", notation->row_closing, author->line_end);
}

static void write_header(Author *author)
{
    static const char *const names[LONGEST_SIDE] = {"V1", "V2", "V3", "V4", "V5", "V6", "V7"};
    static const char *const numbers[LONGEST_SIDE] = {"0", "1", "2", "3", "4", "5", "6"};
    static const char *const rule[LONGEST_SIDE] = {"--", "--", "--", "--", "--", "--", "--"};
    const Notation *notation = author->notation;
    bool is_table = notation->style == STYLE_VALUES;
    int choice = random_between(&author->random, 0, 7);
    if (choice == 0)
        buffer_print(author->out, "Level one%s", author->line_end);
    if (choice == 1 || choice == 2)
        buffer_print(author->out, "%d %d%s%s", author->rows, author->cols, choice == 1 ? "" : " 1",
                     author->line_end);
    if (choice == 3 && is_table)
        write_line(author, names);
    if (choice == 3 && *notation->row_opening == '|')
        write_line(author, rule);
    if (choice == 4 && is_table && author->cols > 2)
        write_line(author, numbers);
}

static void write_body(Author *author)
{
    const Notation *notation = author->notation;
    bool is_fenced = random_percent(&author->random, 10);
    buffer_put(author->out, random_percent(&author->random, 10) ? "\xef\xbb\xbf" : "");
    buffer_print(author->out, "%s%s", is_fenced ? "```text\n" : "", notation->opening);
    if (notation->style <= STYLE_VALUES)
        write_header(author);
    for (int row = 0; row < author->rows; row++)
        write_line(author, author->values[row]);
    buffer_print(author->out, "%s%s", notation->closing, is_fenced ? "\n```" : "");
}

static bool can_write(const Notation *notation, const Alphabet *alphabet)
{
    if (notation->style == STYLE_CHARS || notation->style == STYLE_SOURCE_ROWS)
        return !alphabet->is_words;
    return notation->style != STYLE_VALUES || !has_spaces(alphabet);
}

Sample sample_make(uint64_t seed)
{
    static const char *const line_ends[] = {"\n", "\n", "\r\n", "\r", "\n\n"};
    static const char *const indents[] = {"", "", "", "", "  ", "\t"};
    Sample sample = {.body = buffer_make(NULL, MIB), .cells = buffer_make(NULL, MIB)};
    Author author = {.random = {seed}, .out = &sample.body};
    Random *random = &author.random;
    do {
        author.alphabet = &PICK(random, alphabets);
        author.notation = &PICK(random, notations);
    } while (!can_write(author.notation, author.alphabet));
    author.rows = random_between(random, 2, LONGEST_SIDE);
    author.cols = random_between(random, 2, LONGEST_SIDE);
    bool is_ragged = author.cols > 3 && !has_spaces(author.alphabet) && random_percent(random, 10);
    author.short_row = is_ragged ? random_between(random, 1, author.rows - 1) : -1;
    sample.most_refusals =
        1 + (is_ragged && author.alphabet->has_unknown) + author.alphabet->has_unknown;
    author.line_end = PICK(random, line_ends);
    author.indent = *author.notation->separator == '\t' ? "" : PICK(random, indents);
    draw(&author, &sample.cells);
    write_body(&author);
    for (const char *const(*option)[2] = author.alphabet->options; **option; option++)
        sample.options[sample.option_count++] =
            (Option){bytes_of(**option), bytes_of((*option)[1])};
    return sample;
}

void sample_free(Sample *sample)
{
    buffer_release(&sample->body);
    buffer_release(&sample->cells);
}
