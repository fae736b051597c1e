// The grammar, in which any kind of bracket will do:
//
//     literal = preamble, (rows | "[", rows, "]"), the end of the call, [";"]
//     row     = "[", cells, "]" | a quoted string | cells up to a semicolon or the line's end
//
// Cells are separated by commas throughout, or else by spaces.
#include "codec/formats/literal.h"

#include "codec/formats/text/row_strings.h"
#include "codec/formats/text/separator.h"
#include "codec/read/cell.h"
#include "codec/read/decimal.h"
#include "codec/read/json_scan.h"
#include "codec/read/source_code.h"

typedef enum {
    ROW_BARE,
    ROW_BRACKETED,
    ROW_QUOTED,
} RowKind;

typedef struct {
    Reader *reader;
    const char *at, *end;
    RowKind kind;   // of the first row, and so of all
    char separator; // NO_SEPARATOR until two cells have been seen
    RunStyle style;
    RowStrings strings;
} Parser;

static char peek(const Parser *parser)
{
    return (char)(parser->at < parser->end ? *parser->at : 0);
}

static bool take(Parser *parser, char expected)
{
    bool found = parser->at < parser->end && *parser->at == expected;
    parser->at += found;
    return found;
}

static bool comes_next(const Parser *parser, const char *text)
{
    return bytes_start_with(bytes_between(parser->at, parser->end), text);
}

static bool refuse(const Parser *parser, const char *fault)
{
    Reader *reader = parser->reader;
    TextPlace place = place_in(reader->whole, parser->at);
    Bytes rest = bytes_between(parser->at, parser->end), found = take_line(&rest);
    reader->fault = parser->at;
    if (parser->at == parser->end)
        fault = "The text ends there, with a bracket still open: it may be cut short.";
    if (comes_next(parser, "..."))
        fault = "NumPy has left out cells there. Write the whole array with numpy.savetxt.";
    return fail_at(reader->problem, PROBLEM_MALFORMED_BODY, reader->root,
                   "The grid cannot be read at line %zu, column %zu%s%s. %s", place.line,
                   place.column, found.length ? ", which has: " : "",
                   excerpt((Bytes){found.data, MIN(found.length, 24)}).text, fault);
}

// The length of a string's next character, which may be escaped; 0 if it is not valid.
static size_t scan_character(const char *at, const char *end, uint32_t *code_point)
{
    if (*at != '\\')
        return utf8_decode(at, end, code_point);
    *code_point = '\'';
    return end - at > 1 && at[1] == '\'' ? 2 : json_escape(at, end, code_point);
}

// Takes a quoted string, and gives what is between its quotes.
static bool take_string(Parser *parser, Bytes *string)
{
    const char *quote = find_closing_quote(parser->at, parser->end);
    if (!quote)
        return refuse(parser, "Close that quote on its line.");
    *string = bytes_between(parser->at + 1, quote);
    parser->at = quote + 1;
    return true;
}

static bool read_quoted_row(Parser *parser)
{
    Reader *reader = parser->reader;
    Bytes row = {0};
    if (!take_string(parser, &row))
        return false;
    row_strings_note(&parser->strings, reader, row);
    for (const char *at = row.data, *end = bytes_end(row);;) {
        at = builder_add_run(&reader->builder, bytes_between(at, end), SIZE_MAX, (RunStyle){0});
        Bytes rest = bytes_between(at, end);
        if (at == end || bytes_equal(rest, "\\n") || bytes_equal(rest, "\\r\\n"))
            return true;
        uint32_t code_point = 0;
        size_t length = scan_character(at, end, &code_point);
        if (length == 0) {
            parser->at = at;
            return refuse(parser, "Write a backslash as \\\\, and save the text as UTF-8.");
        }
        if (!reader_add(reader, value_of_character(code_point), (Bytes){at, length}, 0))
            return false;
        at += length;
    }
}

// Beyond what a file of values may hold: None, math.inf, and NumPy's 1. and 1.e+03.
static bool parse_word(Bytes word, CellValue *value)
{
    char copy[48];
    const char *point = memchr(word.data, '.', word.length);
    if (bytes_equal(word, "None"))
        word = bytes_of("null");
    if (point && bytes_equal(bytes_between(point, bytes_end(word)), ".inf"))
        word = bytes_of("inf");
    else if (point && point > word.data && word.length < sizeof copy &&
             (point + 1 == bytes_end(word) || point[1] == 'e')) {
        char *after = mempcpy(copy, word.data, (size_t)(point - word.data));
        memcpy(after, point + 1, (size_t)(bytes_end(word) - point - 1));
        word = (Bytes){copy, word.length - 1};
        return is_digit(point[-1]) && cell_or_amount_parse(word, value);
    }
    return cell_or_amount_parse(word, value);
}

static const char *skip_word(const char *at, const char *end)
{
    while (at < end && !contains(bytes_of(" \t\r\n,;[]{}()"), *at))
        at++;
    return at;
}

static bool take_cell(Parser *parser, CellValue *value)
{
    const char *start = parser->at;
    if (closer_of(peek(parser)))
        return refuse(parser, "A grid is at most two brackets deep: send one layer of it.");
    if (comes_next(parser, "...") || skip_word(start, parser->end) == start)
        return refuse(parser, "A cell, or the bracket that closes the row, should be there.");
    Bytes text = {0};
    if (is_quote(*start)) {
        uint32_t code_point = 0;
        if (!take_string(parser, &text))
            return false;
        bool is_character =
            text.length && scan_character(text.data, bytes_end(text), &code_point) == text.length;
        *value = value_of_character(code_point);
        if (is_character || cell_or_amount_parse(text, value))
            return true;
    } else {
        parser->at = skip_word(start, parser->end);
        if (parse_word(bytes_between(start, parser->at), value))
            return true;
    }
    return reader_refuse_word(parser->reader, bytes_between(start, parser->at));
}

// Passes over space, and says whether the row ends there. `closer` ends any row.
static bool row_ends(Parser *parser, char closer)
{
    if (parser->kind == ROW_BARE) {
        parser->at = skip_blanks(parser->at, parser->end);
        if (parser->at == parser->end || peek(parser) == ';' || is_line_end(peek(parser)))
            return true;
    }
    parser->at = json_skip_space(parser->at, parser->end);
    return closer && peek(parser) == closer;
}

static bool read_cells(Parser *parser, char closer)
{
    Reader *reader = parser->reader;
    while (!row_ends(parser, closer)) {
        const char *start = parser->at;
        CellValue value = 0;
        if (!take_cell(parser, &value))
            return false;
        Bytes cell = bytes_between(start, parser->at);
        char separator = !row_ends(parser, closer) && take(parser, ',') ? ',' : BLANK_SEPARATOR;
        if (row_ends(parser, closer))
            return reader_add(reader, value, cell, NO_NEXT_CELL);
        Bytes gap = bytes_between(bytes_end(cell), parser->at);
        if (gap.length == 0 || (parser->separator && parser->separator != separator))
            return refuse(parser, "Put commas between all of a row's cells, or spaces between all, "
                                  "and close the row with the bracket that matches.");
        parser->separator = separator;
        if (!reader_add(reader, value, cell, follow_gap(&parser->style, gap)))
            return false;
        parser->at = builder_add_run(&reader->builder, bytes_between(parser->at, parser->end),
                                     SIZE_MAX, parser->style);
    }
    return true;
}

static bool read_row(Parser *parser, char outer_closer)
{
    if (parser->kind == ROW_QUOTED)
        return read_quoted_row(parser);
    if (parser->kind == ROW_BARE)
        return read_cells(parser, outer_closer);
    char closer = closer_of(*parser->at++);
    return read_cells(parser, closer) && take(parser, closer);
}

static RowKind kind_of_row(char first)
{
    return is_quote(first) ? ROW_QUOTED : closer_of(first) ? ROW_BRACKETED : ROW_BARE;
}

// Whether a row begins as in '.' '#', where the strings are cells and not rows.
static bool has_quoted_cells(const char *at, const char *end)
{
    const char *quote = at < end && is_quote(*at) ? find_closing_quote(at, end) : NULL;
    const char *next = quote ? skip_blanks(quote + 1, end) : end;
    return next < end && is_quote(*next) && count_characters(bytes_between(at + 1, quote)) == 1;
}

static const char *skip_row_end(const char *at, const char *end)
{
    at = skip_comments(at, end);
    return at < end && (*at == ',' || *at == ';') ? skip_comments(at + 1, end) : at;
}

// Reads rows up to `closer`, or without one for as long as there are any.
static bool read_rows(Parser *parser, char closer)
{
    parser->at = skip_comments(parser->at, parser->end);
    RowKind first = kind_of_row(peek(parser));
    parser->kind = has_quoted_cells(parser->at, parser->end) ? ROW_BARE : first;
    while (!closer || !take(parser, closer)) {
        const char *row = parser->at;
        if (row == parser->end || kind_of_row(*row) != first)
            return !closer || refuse(parser, "Another row like the first, or the bracket that "
                                             "closes the grid, should be there.");
        if (!read_row(parser, closer) ||
            !reader_end_row(parser->reader, bytes_between(row, parser->at)))
            return false;
        parser->at = skip_row_end(parser->at, parser->end);
    }
    return true;
}

// Whether the bracket at `at` is round the whole grid, and not only the first of several rows.
static bool encloses_rows(const char *at, const char *end)
{
    char closer = closer_of(*at);
    for (at = skip_comments(at + 1, end); at < end && *at != closer; at++) {
        if (closer_of(*at))
            return true;
        if (is_quote(*at) && !(at = find_closing_quote(at, end)))
            return true; // either way, the parser will refuse it
    }
    at = at < end ? skip_row_end(at + 1, end) : end;
    return at == end || !closer_of(*at);
}

static bool read_ending(Parser *parser, bool in_call)
{
    parser->at = skip_row_end(parser->at, parser->end);
    if (in_call && comes_next(parser, "dtype")) {
        const char *closer = memchr(parser->at, ')', (size_t)(parser->end - parser->at));
        parser->at = closer ? closer : parser->end;
    }
    if (in_call && !take(parser, ')'))
        return refuse(parser, "The bracket that closes the call should be there.");
    parser->at = skip_row_end(parser->at, parser->end);
    if (parser->at == parser->end)
        return true;
    const char *after = skip_name(parser->at, parser->end);
    bool is_setting = after > parser->at && json_take(&after, parser->end, '=');
    return refuse(parser, is_setting ? "Remove what follows the grid. The number of walls that may "
                                       "be broken goes in max_breaks."
                                     : "Remove what follows the grid.");
}

bool read_literal(Reader *reader)
{
    static const Doubt flat_list = {
        "has a flat list, which does not show where its rows end. Put each row in brackets.",
        {{"input", "literal", "the list is a single row or column"}}};
    Parser parser = {.reader = reader, .end = bytes_end(reader->text), .style.digits_only = true};
    reader->has_brackets = true;
    bool in_call;
    const char *start = parser.at = skip_preamble(reader->text.data, parser.end, &in_call);
    if (!reader_expect_header(reader, false) ||
        !reader_begin(reader, LAYOUT_TEXT, start, reader->text.length))
        return false;
    char closer = closer_of(peek(&parser));
    if (closer && encloses_rows(start, parser.end))
        parser.at++;
    else
        closer = 0;
    bool read = read_rows(&parser, closer) && read_ending(&parser, in_call);
    if (parser.kind == ROW_QUOTED)
        read = row_strings_check(&parser.strings, reader, read);
    bool is_flat = parser.kind == ROW_BARE ? reader->rows == 1
                                           : parser.kind == ROW_QUOTED && reader->cols == 1;
    if (read && is_flat && !reader->options->input)
        return reader_refuse_doubt(reader, start, &flat_list);
    return read;
}

// A string alone on its line, as in "S.#", and not one of several values.
static Bytes lone_string(Bytes line)
{
    line = trim(line);
    line.length -= line.length && bytes_end(line)[-1] == ',';
    bool is_string = line.length && is_quote(*line.data) &&
                     find_closing_quote(line.data, bytes_end(line)) == bytes_end(line) - 1;
    return is_string ? unquote(line) : (Bytes){line.data, 0};
}

// Without brackets the text may be CSV, so the first string must be no value, and no name above
// a column of them.
static bool is_quoted_rows(Bytes text)
{
    Bytes first = lone_string(take_filled_line(&text)),
          second = lone_string(take_filled_line(&text));
    CellValue value;
    return first.length && !cell_or_amount_parse(first, &value) &&
           count_characters(first) == count_characters(second);
}

bool is_literal(const Reader *reader)
{
    Bytes text = reader->text;
    bool in_call;
    const char *end = bytes_end(text), *at = skip_preamble(text.data, end, &in_call);
    if (at == end || !closer_of(*at))
        return is_quoted_rows(text);
    // A drawing may begin with brackets too, but does not go on with a value and a separator.
    const char *first = at;
    while (at < end && closer_of(*at))
        at = skip_comments(at + 1, end);
    if (at == end)
        return false;
    const char *quote = is_quote(*at) ? find_closing_quote(at, end) : NULL;
    const char *after = quote ? quote + 1 : skip_word(at, end);
    CellValue value;
    if (!quote && !parse_word(bytes_between(at, after), &value))
        return false;
    bool is_nested = closer_of(*skip_comments(first + 1, end));
    bool is_plain = quote || value_is_number(value);
    char next = (char)(after < end ? *after : '\n');
    return next == ',' || (is_plain && (is_nested || contains(bytes_of(" \t\r\n;]}"), next)));
}
