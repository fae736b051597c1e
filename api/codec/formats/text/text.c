#include "codec/formats/text/text.h"

#include "codec/formats/text/parsers.h"
#include "codec/formats/text/sniff.h"
#include "codec/formats/text/wrapping.h"
#include "codec/read/fields.h"

static bool parse_as(Reader *reader, const Dialect *dialect, const char *name,
                     bool (*parse)(Reader *reader, const Dialect *dialect))
{
    reader->reading->input = name;
    return parse(reader, dialect);
}

bool read_text(Reader *reader)
{
    if (first_filled_line(reader->text).length == 0)
        return true;
    Dialect dialect;
    if ((reader->options->input == INPUT_JUDGE && !reader_expect_header(reader, true)) ||
        !check_sent_whole(reader) || !sniff_dialect(reader, &dialect))
        return false;
    if (dialect.size.count)
        return parse_as(reader, &dialect, "judge", parse_judge);
    if (dialect.separator == NO_SEPARATOR)
        return parse_as(reader, &dialect, "chars", parse_chars);
    return parse_as(reader, &dialect, "values", parse_values);
}
