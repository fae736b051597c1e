#include "codec/choices.h"

static Bytes word_at(const char *words)
{
    return (Bytes){words, strcspn(words, "|")};
}

static Bytes word_after(Bytes word)
{
    const char *end = bytes_end(word);
    return word_at(*end ? end + 1 : end);
}

int choices_find(const char *words, const char *text)
{
    int index = 0;
    for (Bytes word = word_at(words); word.length; word = word_after(word), index++)
        if (bytes_equal(word, text))
            return index;
    return -1;
}

Bytes choices_word(const char *words, int index)
{
    Bytes word = word_at(words);
    for (; index > 0; index--)
        word = word_after(word);
    return word;
}

Phrase choices_phrase(const char *words)
{
    Phrase phrase = {0};
    for (Bytes word = word_at(words); word.length; word = word_after(word)) {
        const char *joint = word.data == words ? "" : *bytes_end(word) ? ", " : " or ";
        phrase_add(&phrase, "%s\"%.*s\"", joint, (int)word.length, word.data);
    }
    return phrase;
}
