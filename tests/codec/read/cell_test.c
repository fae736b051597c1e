// Cell values, as text and as numbers.
#include "codec/read/cell.h"

#include "support/test.h"

TEST(a_value_is_the_same_however_it_is_spelt)
{
    static const struct {
        const char *text;
        CellValue value;
    } examples[] = {
        {"1", 1},
        {"+1", 1},
        {"1.0", 1},
        {"0.01e2", 1},
        {"1000000000000000000000000e-24", 1},
        {"TRUE", 1},
        {"false", 0},
        {"-0.0", 0},
        {"12e2", 1200},
        {"2147483647", INT32_MAX},
        {"-2147483648", INT32_MIN},
        {"-", VALUE_CHARACTER + '-'},
        {"é", VALUE_CHARACTER + 0xe9},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        CellValue value = -5;
        ck_assert_msg(cell_value_parse(bytes_of(examples[i].text), &value), "%s", examples[i].text);
        ck_assert_int_eq(value, examples[i].value);
    }
}

TEST(anything_else_is_no_value)
{
    static const char *const texts[] = {"",
                                        "ab",
                                        "01",
                                        "1.",
                                        "1.5",
                                        " 1",
                                        "+-1",
                                        "0x1",
                                        "1e",
                                        "\xc3",
                                        "nan",
                                        "1e10",
                                        "4294967296",
                                        "-2147483649",
                                        "1e99999999999999999999",
                                        "0.99999999999999999999999",
                                        "18446744073709551617"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        ck_assert_msg(!cell_value_parse(bytes_of(texts[i]), &(CellValue){0}), "%s", texts[i]);
}

TEST(a_value_is_shown_as_a_request_would_give_it)
{
    ck_assert_str_eq(cell_value_text(-7).text, "-7");
    ck_assert_str_eq(cell_value_text(value_of_character('"')).text, "\"\\\"\"");
    ck_assert_str_eq(cell_value_text(value_of_character(0x1b)).text, "\"\\u001b\"");
}
