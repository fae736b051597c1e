// Tells the text forms apart. The first line may be a size line, a title, column names or a row;
// where two readings are both plausible, the text is refused with the option that settles it.
#include "codec/formats/text.h"

#include "codec/formats/guess.h"
#include "codec/formats/titles.h"
#include "codec/read/fields.h"

static Bytes after_first_line(Bytes text)
{
    take_filled_line(&text);
    return text;
}

static bool refuse_ambiguous(Reader *reader, Bytes line, const char *readings)
{
    reader_refuse_line(reader, line.data, "is ambiguous: %s.", readings);
    reader->fault = NULL;
    return false;
}

// For a line under a header, where header=true is about the line above.
static bool refuse_second_header(Reader *reader, Bytes line)
{
    return refuse_ambiguous(reader, line,
                            "it may belong to the header (remove it) or be the first row (give "
                            "header=true, or header=false if the line above is a row too)");
}

// How else the rows could be read than as characters; NULL if there is no doubt.
static const char *doubt_about_chars(const Reader *reader, Bytes rows)
{
    if (may_be_spaced_characters(rows))
        return "its spaces may separate cells (give input=values) or be open cells (input=chars)";
    char mark = mark_between_cells(&reader->legend, rows);
    if (mark && !is_blank(mark) &&
        legend_accepts(&reader->legend, value_of_character((uint8_t)mark)))
        return "the marks between its cells may be separators (make them commas) or cells (give "
               "input=chars)";
    if (may_be_indented_digits(rows))
        return "its spaces may be indentation (remove them) or open cells (give input=chars)";
    if (reader->legend.fields.values_are_costs && may_be_column_of_fractions(rows))
        return "it may be one number (give input=values) or a cell for each character "
               "(input=chars)";
    return NULL;
}

static bool read_unsized_chars(Reader *reader, Bytes rows)
{
    const char *doubt =
        reader->options->input == INPUT_AUTO ? doubt_about_chars(reader, rows) : NULL;
    if (doubt)
        return refuse_ambiguous(reader, first_filled_line(rows), doubt);
    Bytes widest;
    size_t width = measure_chars(rows, &widest);
    return read_chars(reader, rows, width, widest.data, SIZE_MAX);
}

static bool may_have_row_numbers(const Reader *reader, Bytes rows, char separator, Bytes names)
{
    if (reader->options->input != INPUT_AUTO || reader->options->header == CHOICE_NO)
        return false;
    size_t fewest = names.length ? 3 : 4; // fewer rows may well count upwards by chance
    return count_numbered_rows(rows, separator, 0) >= fewest ||
           (names.length && count_numbered_rows(rows, separator, 1) >= fewest);
}

// `names` is the line that was skipped above the rows, if any.
static bool read_named_rows(Reader *reader, Bytes rows, char separator, Bytes names)
{
    const Legend *legend = &reader->legend;
    Bytes first = first_filled_line(rows);
    bool named = names.length > 0;
    bool labelled = named && heads_row_labels(names, rows, separator);
    if (reader->options->input == INPUT_AUTO &&
        may_be_rows_of_digits(legend, rows, separator, labelled))
        return refuse_ambiguous(reader, first,
                                "its digits may be one number (give input=values) or a row of "
                                "cells (leave nothing else on each line: no quotes or separators)");
    if (labelled)
        return read_values(reader, rows, separator, true);
    if (named && lacks_last_column(names, first, separator))
        return reader_refuse_line(reader, first.data,
                                  "has no value in the last named column. Give every cell a "
                                  "value, or remove the column.");
    if (named && reader->options->header == CHOICE_AUTO &&
        is_row_of_words(legend, first, separator) && could_be_row(legend, first, separator))
        return refuse_second_header(reader, first);
    if (may_have_row_numbers(reader, rows, separator, names))
        return refuse_ambiguous(reader, first,
                                "the first column may number the rows (save the file without it: "
                                "index=False in pandas) or hold cells (give input=values)");
    return read_values(reader, rows, separator, false);
}

// A table has one line of names, so numbers under a full one are not plainly its header.
static bool may_be_named_row(const Reader *reader, Bytes line, char separator, Bytes names)
{
    return names.length && count_fields(names, separator) == count_fields(line, separator) &&
           could_be_row(&reader->legend, line, separator);
}

// The first of the rows may yet be column numbers.
static bool read_table(Reader *reader, Bytes rows, char separator, Bytes names)
{
    Bytes below = rows, first = take_filled_line(&below);
    if (reader->options->header != CHOICE_AUTO || !is_column_numbers(first, separator) ||
        first_filled_line(below).length == 0)
        return read_named_rows(reader, rows, separator, names);
    if (may_be_named_row(reader, first, separator, names))
        return refuse_second_header(reader, first);
    if (could_be_row(&reader->legend, first, separator))
        return refuse_ambiguous(reader, first,
                                "it may number the columns, as pandas does (give header=true), or "
                                "be a row (give header=false, and remove any title)");
    // An empty corner over rows without numbers is more likely a row with a hole in it.
    if (has_empty_corner(first, separator) && !count_numbered_rows(below, separator, 0))
        return read_named_rows(reader, rows, separator, names);
    return read_named_rows(reader, below, separator, first);
}

char choose_separator(const Reader *reader, Bytes rows)
{
    if (reader->options->input == INPUT_CHARS)
        return NO_SEPARATOR;
    if (reader->options->input != INPUT_VALUES)
        return guess_separator(&reader->legend, rows);
    char mark = find_punctuation(first_filled_line(rows));
    return (char)(mark == NO_SEPARATOR ? BLANK_SEPARATOR : mark);
}

static bool read_rows(Reader *reader, Bytes rows, Bytes names)
{
    char separator = choose_separator(reader, rows);
    return separator == NO_SEPARATOR ? read_unsized_chars(reader, rows)
                                     : read_table(reader, rows, separator, names);
}

typedef enum {
    NUMBERS_ARE_SIZE,
    NUMBERS_ARE_ROW,
    NUMBERS_ARE_EITHER,
} NumbersRole;

// What two or three numbers on the first line are.
static NumbersRole role_of_numbers(const Reader *reader, const SizeLine *size, Bytes below)
{
    Bytes next = first_filled_line(below);
    if (next.length == 0)
        return could_be_row(&reader->legend, size->line, BLANK_SEPARATOR) ? NUMBERS_ARE_ROW
                                                                          : NUMBERS_ARE_SIZE;
    char separator = guess_separator(&reader->legend, below);
    if (!is_blank(separator) || count_fields(next, separator) != size->count)
        return NUMBERS_ARE_SIZE;
    if (!size_fits(size, count_filled_lines(below), size->count))
        return NUMBERS_ARE_ROW;
    return could_be_row(&reader->legend, size->line, BLANK_SEPARATOR) ? NUMBERS_ARE_EITHER
                                                                      : NUMBERS_ARE_SIZE;
}

static Titles titles_of(const Reader *reader, Bytes text)
{
    return reader->options->input == INPUT_CHARS ? (Titles){.rest = text}
                                                 : find_titles(&reader->legend, text);
}

// Passes over titles if they stand above a size line or column numbers.
static Bytes find_header(const Reader *reader, Bytes text)
{
    Titles titles = titles_of(reader, text);
    Bytes below = titles.rest, line = take_filled_line(&below);
    char separator = guess_separator(&reader->legend, titles.rest);
    SizeLine size;
    NumbersRole role =
        parse_size_line(line, &size) ? role_of_numbers(reader, &size, below) : NUMBERS_ARE_ROW;
    if (role == NUMBERS_ARE_SIZE ||
        (role == NUMBERS_ARE_EITHER && reader->options->input == INPUT_JUDGE))
        return titles.rest;
    bool may_be_header = role == NUMBERS_ARE_EITHER || is_column_numbers(line, separator);
    return may_be_header && !may_be_named_row(reader, line, separator, titles.names) ? titles.rest
                                                                                     : text;
}

// The user has said that the first line is no row.
static bool read_under_header(Reader *reader, Bytes text)
{
    InputForm input = reader->options->input;
    Bytes rows = find_header(reader, text);
    Bytes header = take_filled_line(&rows);
    SizeLine size;
    if (parse_size_line(header, &size) &&
        (input != INPUT_VALUES || role_of_numbers(reader, &size, rows) != NUMBERS_ARE_ROW))
        return read_judge(reader, &size, rows);
    if (input == INPUT_JUDGE)
        return reader_refuse_line(reader, header.data,
                                  "is not a size line. Judge input begins with \"N M\" or "
                                  "\"N M K\", where N and M are 1 or more.");
    Titles more = titles_of(reader, rows);
    return read_rows(reader, more.rest, more.names.length ? more.names : header);
}

static bool read_under_unknown_header(Reader *reader, Bytes text)
{
    Titles titles = titles_of(reader, text);
    if (titles.in_doubt && titles.rest.data != text.data)
        return refuse_second_header(reader, first_filled_line(titles.rest));
    if (titles.in_doubt)
        return refuse_ambiguous(
            reader, first_filled_line(text),
            "it may be a title or column names (give header=true) or the first row (header=false)");
    Bytes names = titles.names;
    text = titles.rest;
    SizeLine size;
    if (reader->options->input != INPUT_AUTO || !parse_size_line(first_filled_line(text), &size))
        return read_rows(reader, text, names);

    NumbersRole role = role_of_numbers(reader, &size, after_first_line(text));
    if (role == NUMBERS_ARE_SIZE)
        return read_judge(reader, &size, after_first_line(text));
    if (role == NUMBERS_ARE_EITHER && may_be_named_row(reader, size.line, BLANK_SEPARATOR, names))
        return refuse_second_header(reader, size.line);
    if (role == NUMBERS_ARE_EITHER)
        return refuse_ambiguous(reader, size.line,
                                "it may be the grid's size (give header=true) or its first row "
                                "(header=false)");
    if (read_rows(reader, text, names))
        return true;
    if (reader->fault && reader->fault < bytes_end(size.line)) {
        reader_advise(reader, "If this line is the grid's size, the rows do not fit it: the file "
                              "may be cut short.");
        reader->fault = NULL;
    }
    return false;
}

static bool read_form(Reader *reader, Bytes text)
{
    InputForm input = reader->options->input;
    Choice header = reader->options->header;
    if (header == CHOICE_NO && (input == INPUT_JUDGE || input == INPUT_MAP))
        return fail_at(
            reader->problem, PROBLEM_INVALID_FIELD, "/header",
            "input=%s begins with a header, so header=false cannot go with it. Leave out "
            "one of them.",
            input == INPUT_MAP ? "map" : "judge");
    if (header == CHOICE_NO)
        return read_rows(reader, text, (Bytes){0});
    if (input == INPUT_MAP || (input == INPUT_AUTO && is_map(text)))
        return read_map(reader, text);
    if (header == CHOICE_YES || input == INPUT_JUDGE)
        return read_under_header(reader, text);
    return read_under_unknown_header(reader, text);
}

bool read_text(Reader *reader)
{
    Bytes text = reader->text;
    if (text.length && text.data[text.length - 1] == '\x1a')
        text.length--; // how DOS tools end a file
    if (first_filled_line(text).length == 0)
        return true;
    if (!check_sent_whole(reader, text))
        return false;
    if (read_form(reader, text))
        return true;
    if (reader->fault)
        advise_on_fault(reader, text);
    return false;
}
