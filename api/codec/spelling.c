#include "codec/spelling.h"

#include <ctype.h>
#include <stdint.h>

#include "base/util.h"

Spelling spelling_of(Bytes name)
{
    Spelling word = {0};
    for (size_t i = 0; i < name.length && word.length < LONGEST_COMPARED; i++)
        if (isalnum((uint8_t)name.data[i]))
            word.letters[word.length++] = (char)tolower((uint8_t)name.data[i]);
    return word;
}

size_t edit_distance(Spelling a, Spelling b)
{
    size_t common[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {{0}};
    for (size_t i = 0; i < a.length; i++)
        for (size_t j = 0; j < b.length; j++)
            common[i + 1][j + 1] = a.letters[i] == b.letters[j]
                                       ? common[i][j] + 1
                                       : MAX(common[i][j + 1], common[i + 1][j]);
    return a.length + b.length - 2 * common[a.length][b.length];
}
