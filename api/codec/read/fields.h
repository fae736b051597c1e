// Splits a line of separated values into its fields.
#pragma once

#include "codec/read/lines.h"

// A separator is a mark such as a comma or a tab, or one of these.
enum {
    NO_SEPARATOR = '\0',   // the line is one field
    BLANK_SEPARATOR = ' ', // any run of spaces and tabs
};

typedef struct {
    const char *at, *end;
    char separator;
} Fields;

// Starts on a line's fields. Blanks and separators at its end make none. Nor does the bar that
// opens a row between bars, or the semicolon that follows the last value of a MATLAB row.
Fields fields_of(Bytes line, char separator);

static inline bool fields_remain(const Fields *fields)
{
    return fields->at < fields->end;
}

static inline void skip_padding(Fields *fields)
{
    while (fields_remain(fields) && is_blank(*fields->at) &&
           (*fields->at == ' ' || fields->separator != '\t'))
        fields->at++;
}

// Takes a field, with its quotes but without padding, and the separator after it.
static inline Bytes take_field(Fields *fields)
{
    skip_padding(fields);
    const char *start = fields->at, *at = start;
    char separator = fields->separator;
    char also = (char)(separator == BLANK_SEPARATOR ? '\t' : separator);
    if (separator == NO_SEPARATOR)
        at = fields->end;
    bool may_quote = at < fields->end && *at == '"', quoted = false;
    for (; at < fields->end && (quoted || (*at != separator && *at != also)); at++)
        quoted ^= may_quote && *at == '"';
    fields->at = at + (at < fields->end);
    skip_padding(fields);
    return trim_end(bytes_between(start, at));
}

static inline Bytes unquote(Bytes field)
{
    bool quoted = field.length >= 2 && (*field.data == '"' || *field.data == '\'') &&
                  field.data[field.length - 1] == *field.data;
    if (!quoted)
        return field;
    return bytes_equal(field, "\"\"\"\"") ? bytes_of("\"")
                                          : (Bytes){field.data + 1, field.length - 2};
}

size_t count_fields(Bytes line, char separator);
