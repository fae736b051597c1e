#include "codec/formats/text/row_strings.h"

#include "codec/formats/text/separator.h"

static bool has_open_ground(const Legend *legend, Bytes row)
{
    for (const char *cell = DIGITS "."; *cell; cell++) {
        if (contains(row, *cell) && legend_opens(legend, value_of_character((uint8_t)*cell)))
            return true;
    }
    return false;
}

void row_strings_note(RowStrings *strings, const Reader *reader, Bytes row)
{
    while (row.length >= 2 && bytes_end(row)[-2] == '\\')
        row.length -= 2; // an escaped line end
    size_t values = count_separated_cells(&reader->legend, row);
    if (reader->rows == 0 && values)
        *strings = (RowStrings){.values = values, .mark = row.data[1]};
    if (values != strings->values)
        strings->values = 0;
    if (strings->values && !strings->has_open_ground)
        strings->has_open_ground = has_open_ground(&reader->legend, row);
}

static bool look_separated(const RowStrings *strings, const Reader *reader, bool were_read)
{
    if (!were_read) // a mark is better taken out than explained
        return reader->problem->code == PROBLEM_UNKNOWN_CELL && reader->rows == 0 &&
               strings->values >= 2 && strings->mark != ' ';
    return are_enough_separated_cells(strings->values, reader->rows) &&
           (strings->mark != ' ' || strings->has_open_ground);
}

bool row_strings_check(const RowStrings *strings, Reader *reader, bool were_read)
{
    static const Way as_json[MOST_WAYS] = {{"input", "json", "every character is a cell"}};
    static const Way as_literal[MOST_WAYS] = {{"input", "literal", "every character is a cell"}};
    if (were_read && reader->options->trim == CHOICE_YES)
        return fail_at(reader->problem, PROBLEM_INVALID_FIELD, "/trim",
                       "\"trim\" is for a grid given as lines of text, but these rows are strings, "
                       "in which every space is a cell. Leave it out.");
    if (!strings->values || reader->options->input || !look_separated(strings, reader, were_read))
        return were_read;
    reader->ways = reader->layout == LAYOUT_TEXT ? as_literal : as_json;
    return fail_at(reader->problem, PROBLEM_INVALID_GRID, reader->root,
                   "The rows look like separated values, but in a row string every character is a "
                   "cell. Remove the separators, or make them commas and join the rows with \\n "
                   "into one string.");
}
