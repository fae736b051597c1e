#include "codec/read/cell.h"

#include <inttypes.h>
#include <stdio.h>

#include "codec/read/decimal.h"
#include "codec/utf8.h"

// Compares with a word of small letters, in any case.
static bool spells(Bytes text, const char *word)
{
    if (text.length != strlen(word))
        return false;
    for (size_t i = 0; i < text.length; i++) {
        if ((text.data[i] | 0x20) != word[i])
            return false;
    }
    return true;
}

bool cell_or_amount_parse(Bytes text, CellValue *value)
{
    if (text.length == 0)
        return false;
    uint32_t code_point;
    Decimal number;
    if (utf8_decode(text.data, bytes_end(text), &code_point) == text.length)
        *value = value_of_character(code_point);
    else if (spells(text, "true"))
        *value = 1;
    else if (spells(text, "false"))
        *value = 0;
    else if (decimal_parse(text, &number))
        *value = decimal_to_value(number);
    else
        return false;
    return true;
}

bool cell_value_parse(Bytes text, CellValue *value)
{
    return cell_or_amount_parse(text, value) && *value < VALUE_AMOUNT;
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
