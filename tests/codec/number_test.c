// The writing of numbers.
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "codec/number.h"
#include "support/random.h"
#include "support/test.h"

static void expect_like_printf(int64_t number)
{
    char text[NUMBER_ROOM];
    char printed[NUMBER_ROOM];
    *put_whole(text, number) = '\0';
    snprintf(printed, sizeof printed, "%" PRId64, number);
    REQUIRE(strcmp(text, printed) == 0, "%s is not %s", text, printed);
}

TEST(whole_numbers_match_printf)
{
    numerals_init();
    for (int64_t number = -1; number < 30000; number++)
        expect_like_printf(number);
    for (int64_t power = 1; power < INT64_MAX / 10; power *= 10) {
        expect_like_printf(power * 10 - 1);
        expect_like_printf(power * 10);
    }
    Random random = {1};
    for (int i = 0; i < 20000; i++)
        expect_like_printf((int64_t)(random_next(&random) >> (1 + i % 63)));
}

static const struct {
    double cost;
    const char *text;
} costs[] = {
    {-1, "-1"},
    {0, "0"},
    {0.001, "0.001"},
    {0.1 + 0.2, "0.3"},
    {0.001414214, "0.001414214"},
    {1.414213562, "1.41421356"},
    {2.9999999999, "3"},
    {0.99999999999, "1"},
    {7.0000000001, "7"},
    {1000.05, "1000.05"},
    {123456789.4, "123456789"},
    {999999999.6, "1000000000"},
    {1e13 + 0.25, "10000000000000"},
};

TEST_EACH(costs_have_no_noise_digits, COUNT_OF(costs))
{
    char text[NUMBER_ROOM];
    numerals_init();
    *put_cost(text, costs[round].cost) = '\0';
    ck_assert_str_eq(text, costs[round].text);
}

TEST(costs_are_right_to_a_part_in_a_million_at_every_size)
{
    Random random = {2};
    numerals_init();
    for (int i = 0; i < 50000; i++) {
        double cost = pow(10, random_between(&random, -3000000, 15000000) / 1e6);
        char text[NUMBER_ROOM];
        char *end;
        *put_cost(text, cost) = '\0';
        double error = fabs(strtod(text, &end) - cost) / cost;
        REQUIRE(*end == '\0' && error <= (cost < 0.1 ? 5e-7 : 5e-9), "%.17g became %s", cost, text);
    }
}

TEST(every_four_decimals_match_printf)
{
    numerals_init();
    for (int group = 1; group < 10000; group++) {
        const double samples[] = {1 + group / 1e4, 1 + group / 1e8, 0.5 + group * 10001 / 1e9};
        for (size_t i = 0; i < COUNT_OF(samples); i++) {
            char text[NUMBER_ROOM];
            char printed[NUMBER_ROOM];
            *put_cost(text, samples[i]) = '\0';
            snprintf(printed, sizeof printed, "%.9g", samples[i]);
            REQUIRE(strcmp(text, printed) == 0, "%s is not %s", text, printed);
        }
    }
}
