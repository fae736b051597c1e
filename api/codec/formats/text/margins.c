#include "codec/formats/text/margins.h"

#define MARGIN_WAYS                                                \
    {                                                              \
        {"trim", "true", "the blank columns are outside the map"}, \
        {                                                          \
            "trim", "false", "the blank columns are open ground"   \
        }                                                          \
    }

static const Doubt left_margin = {
    "is ambiguous: the spaces that begin every row may be indentation, or open cells.",
    MARGIN_WAYS};
static const Doubt right_margin = {
    "is ambiguous: the spaces that end every row may be blanks, or open cells.", MARGIN_WAYS};
static const Doubt stripped_row = {
    .text = "is blank, and may be a row that has lost its spaces. Fill it, or remove it."};

// In characters from the start of the lines. Blank lines do not count.
typedef struct {
    size_t indent;            // the blanks that begin every row
    size_t filled;            // to the last character that is not blank, in any row
    size_t shortest, longest; // of the rows, with the spaces that end them
    Bytes widest;             // the row that gave `filled`
} Extent;

// Stops once the rows are known to have no margins, unless they may be ragged.
static Extent measure(Bytes rows, bool may_be_ragged)
{
    Extent extent = {.indent = SIZE_MAX, .shortest = SIZE_MAX, .widest = {rows.data, 0}};
    for (Bytes line; (line = take_filled_line(&rows)).length;) {
        const char *end = bytes_end(trim_end(line));
        size_t filled = count_characters(bytes_between(line.data, end)), padded = filled;
        for (; end < bytes_end(line) && *end == ' '; end++)
            padded++;
        if (filled > extent.filled) {
            extent.filled = filled;
            extent.widest = line;
        }
        extent.indent = MIN(extent.indent, (size_t)(skip_blanks(line.data, end) - line.data));
        extent.shortest = MIN(extent.shortest, padded);
        extent.longest = MAX(extent.longest, padded);
        if (!may_be_ragged && extent.indent == 0 && extent.shortest <= extent.filled &&
            padded == filled)
            break;
    }
    return extent.filled ? extent : (Extent){.widest = extent.widest};
}

// What lies between the margins.
typedef struct {
    bool has_space;
    bool is_open_on_left, is_open_on_right;
} Interior;

static bool begins_open(const Legend *legend, Bytes text)
{
    return legend_opens(legend, value_of_character(take_code_point(&text)));
}

static Interior survey(const Legend *legend, Bytes rows, Extent extent)
{
    Interior interior = {0};
    while (rows.length) {
        Bytes line = take_line(&rows);
        size_t length = count_characters(line);
        // Stray bytes of UTF-8 count as no characters, so there may be none between the margins.
        if (MIN(length, extent.filled) <= extent.indent ||
            (length < extent.filled && trim(line).length == 0))
            continue;
        Bytes row = {line.data + extent.indent,
                     line.length - extent.indent - (length - MIN(length, extent.filled))};
        const char *last = bytes_end(row) - 1;
        while (last > row.data && (*last & 0xc0) == 0x80)
            last--;
        interior.has_space |= contains(row, ' ');
        interior.is_open_on_left |= begins_open(legend, row);
        interior.is_open_on_right |= begins_open(legend, bytes_between(last, bytes_end(row)));
    }
    return interior;
}

static bool start_defaults_to_corner(const Sniffer *sniffer)
{
    return !sniffer->options->start_is_given && !contains(sniffer->dialect.rows, 'S');
}

// Unasked, a margin that changes no answer is kept on the left, where positions count from, and
// dropped on the right.
static void decide_margins(Sniffer *sniffer, Extent extent)
{
    Dialect *dialect = &sniffer->dialect;
    Choice trim = sniffer->options->trim;
    bool has_right = extent.shortest > extent.filled;
    bool keeps_right = has_right && trim == CHOICE_NO;
    bool is_even = extent.shortest == extent.longest;
    bool has_left = extent.indent > dialect->indent;
    if (trim == CHOICE_AUTO && (has_left || (has_right && is_even))) {
        Interior interior = survey(sniffer->legend, dialect->rows, extent);
        bool is_stated = sniffer->options->input == INPUT_CHARS;
        Bytes first = first_filled_line(dialect->rows);
        keeps_right = has_right && is_even && interior.has_space && interior.is_open_on_right;
        if (!is_stated && has_left &&
            (interior.is_open_on_left || start_defaults_to_corner(sniffer)))
            raise_doubt(sniffer, first, &left_margin);
        if (!is_stated && keeps_right)
            raise_doubt(sniffer, first, &right_margin);
    }
    dialect->width = (keeps_right ? extent.shortest : extent.filled) - dialect->indent;
}

// Spaces are cells as far as the size line asks for them. It may give the width first.
static void follow_size_line(Sniffer *sniffer, Extent extent)
{
    Dialect *dialect = &sniffer->dialect;
    size_t least = extent.filled - dialect->indent;
    size_t most = sniffer->options->ragged ? SIZE_MAX : extent.longest - dialect->indent;
    size_t height = dialect->size.numbers[0], width = dialect->size.numbers[1];
    bool fits = least <= width && width <= most, fits_turned = least <= height && height <= most;
    bool is_turned =
        fits_turned && height != width && (!fits || count_filled_lines(dialect->rows) > height);
    dialect->width = is_turned ? height : width;
    dialect->height = is_turned ? width : height;
    dialect->model = dialect->size.line.data;
}

// An editor that strips the ends of lines leaves nothing of a row that was all open.
static void doubt_blank_lines(Sniffer *sniffer)
{
    Dialect *dialect = &sniffer->dialect;
    Bytes rest = bytes_between(first_filled_line(dialect->rows).data, bytes_end(dialect->rows));
    while (rest.length) {
        Bytes line = take_line(&rest);
        if (trim(line).length == 0 && line.length < dialect->indent + dialect->width) {
            if (first_filled_line(rest).length)
                raise_doubt(sniffer, line, &stripped_row);
            return;
        }
    }
}

void sniff_margins(Sniffer *sniffer)
{
    Dialect *dialect = &sniffer->dialect;
    const ReadOptions *options = sniffer->options;
    Extent extent = measure(dialect->rows, options->ragged);
    bool may_be_cells = legend_accepts(sniffer->legend, value_of_character(' ')) &&
                        !contains((Bytes){extent.widest.data, extent.indent}, '\t');
    if (options->trim == CHOICE_YES || (options->trim == CHOICE_AUTO && !may_be_cells))
        dialect->indent = extent.indent;
    dialect->height = SIZE_MAX;
    dialect->model = extent.widest.data;
    if (dialect->size.count)
        follow_size_line(sniffer, extent);
    else
        decide_margins(sniffer, extent);
    if (options->ragged && survey(sniffer->legend, dialect->rows, extent).has_space)
        doubt_blank_lines(sniffer);
}
