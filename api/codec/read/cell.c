#include "codec/read/cell.h"

#include <inttypes.h>
#include <stdio.h>

#include "codec/read/decimal.h"
#include "codec/utf8.h"

static bool is_impassable(Bytes text)
{
    if (*text.data == '+' || *text.data == '-')
        text = bytes_between(text.data + 1, bytes_end(text));
    return bytes_equal_any_case(text, "inf") || bytes_equal_any_case(text, "infinity") ||
           bytes_equal_any_case(text, "null");
}

bool cell_or_amount_parse(Bytes text, CellValue *value)
{
    if (text.length == 0)
        return false;
    uint32_t code_point;
    Decimal number;
    if (utf8_decode(text.data, bytes_end(text), &code_point) == text.length)
        *value = value_of_character(code_point);
    else if (bytes_equal_any_case(text, "true"))
        *value = 1;
    else if (bytes_equal_any_case(text, "false"))
        *value = 0;
    else if (decimal_parse(text, &number))
        *value = decimal_to_value(number);
    else if (is_impassable(text))
        *value = VALUE_AMOUNT;
    else
        return false;
    return true;
}

bool cell_value_parse(Bytes text, CellValue *value)
{
    return cell_or_amount_parse(text, value) && *value < VALUE_AMOUNT;
}

bool may_group_thousands(Bytes text)
{
    const char *first = text.data + (bytes_start_with(text, "-") || bytes_start_with(text, "+"));
    Bytes number = bytes_between(first, bytes_end(text));
    if (number.length < strlen("1,000") || number.length > strlen("100,000") || *first == '0')
        return false;
    const char *comma = bytes_end(number) - strlen(",000");
    for (const char *at = first; at < bytes_end(number); at++) {
        if (at == comma ? *at != ',' : !is_digit(*at))
            return false;
    }
    return true;
}

bool decimal_comma_parse(Bytes text, CellValue *value)
{
    char copy[48];
    const char *comma = memchr(text.data, ',', text.length);
    if (!comma || text.length > sizeof copy || may_group_thousands(text))
        return false;
    memcpy(copy, text.data, text.length);
    copy[comma - text.data] = '.';
    return cell_or_amount_parse((Bytes){copy, text.length}, value);
}

Excerpt cell_value_text(CellValue value)
{
    Excerpt result;
    if (value < VALUE_CHARACTER) {
        snprintf(result.text, sizeof result.text, "%" PRId64, value);
        return result;
    }
    char bytes[UTF8_MAX_LENGTH];
    Bytes character = {bytes, utf8_encode((uint32_t)(value - VALUE_CHARACTER), bytes)};
    const char *backslash = bytes[0] == '"' || bytes[0] == '\\' ? "\\" : "";
    snprintf(result.text, sizeof result.text, "\"%s%.8s\"", backslash, excerpt(character).text);
    return result;
}
