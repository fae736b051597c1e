#include "codec/formats/text/size_line.h"

#include "base/util.h"
#include "codec/read/decimal.h"
#include "codec/read/fields.h"

enum { LONGEST_SIZE_LINE = 256 };

bool parse_size_line(Bytes line, SizeLine *size)
{
    *size = (SizeLine){.line = line};
    if (trim(line).length > LONGEST_SIZE_LINE)
        return false;
    for (Fields fields = fields_of(line, BLANK_SEPARATOR); fields_remain(&fields); size->count++) {
        Bytes field = take_field(&fields);
        Decimal number;
        if (size->count == COUNT_OF(size->numbers) || contains(field, '.') ||
            !decimal_parse(field, &number) ||
            !decimal_to_count(number, &size->numbers[size->count]))
            return false;
    }
    if (size->count == 1)
        size->numbers[1] = size->numbers[0];
    return size->numbers[0] > 0 && size->numbers[1] > 0;
}

bool size_fits(const SizeLine *size, size_t rows, size_t cols)
{
    uint64_t first = size->numbers[0], second = size->numbers[1];
    return (first == rows && second == cols) || (first == cols && second == rows);
}
