// Judge input: a line "N", "N M" or "N M K", then the rows, as characters or as separated values.
#include <inttypes.h>

#include "codec/formats/text/parsers.h"
#include "codec/read/fields.h"

bool parse_judge(Reader *reader, const Dialect *dialect)
{
    const SizeLine *size = &dialect->size;
    if (!reader_check_size(reader, size->numbers[0], size->numbers[1]))
        return false;
    reader->reading->has_max_breaks = size->count == 3;
    reader->reading->max_breaks = size->numbers[2];
    if (!(dialect->separator == NO_SEPARATOR ? parse_chars : parse_values)(reader, dialect))
        return false;
    if (size_fits(size, reader->rows, reader->cols))
        return true;
    return reader_refuse_line(
        reader, size->line.data,
        "gives a size of %" PRIu64 " by %" PRIu64 ", but the rows under it "
        "make %zu by %zu. The file may be cut short; if not, correct the size.",
        size->numbers[0], size->numbers[1], reader->rows, reader->cols);
}
