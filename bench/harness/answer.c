#include "answer.h"

#include <ctype.h>

#include "base/util.h"
#include "require.h"

Bytes answer_after(Bytes answer, const char *key)
{
    const char *found = memmem(answer.data, answer.length, key, strlen(key));
    REQUIRE(found, "no %s in this answer: %.*s", key, (int)MIN(answer.length, 400), answer.data);
    return bytes_between(found + strlen(key), bytes_end(answer));
}

int64_t answer_take_number(Bytes *rest)
{
    const char *at = rest->data, *end = bytes_end(*rest);
    bool negative = false;
    for (; at < end && !isdigit((unsigned char)*at); at++)
        negative = *at == '-';
    REQUIRE(at < end, "an answer has too few numbers");
    int64_t number = 0;
    for (; at < end && isdigit((unsigned char)*at); at++)
        number = number * 10 + (*at - '0');
    *rest = bytes_between(at, end);
    return negative ? -number : number;
}

int64_t answer_take_distance(Bytes *rest)
{
    *rest = answer_after(*rest, "\"distance\":");
    return answer_take_number(rest);
}
