#include "codec/read/fields.h"

Fields fields_of(Bytes line, char separator)
{
    const char *at = line.data, *end = bytes_end(line);
    while (end > at && (is_blank(end[-1]) || (separator && end[-1] == separator)))
        end--;
    if (separator && end - at > 1 && end[-1] == ';' && end[-2] != separator && !is_blank(end[-2]))
        end--;
    const char *first = skip_blanks(at, end);
    if (separator == '|' && first < end && *first == '|')
        at = first + 1;
    return (Fields){at, end, separator};
}

size_t count_fields(Bytes line, char separator)
{
    size_t count = 0;
    for (Fields fields = fields_of(line, separator); fields_remain(&fields); count++)
        take_field(&fields);
    return count;
}
