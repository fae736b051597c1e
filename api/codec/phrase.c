#include "codec/phrase.h"

#include <stdio.h>

void phrase_add_list(Phrase *phrase, const char *format, va_list arguments)
{
    size_t room = sizeof phrase->text - phrase->length;
    size_t wanted = (size_t)vsnprintf(phrase->text + phrase->length, room, format, arguments);
    phrase->length += MIN(wanted, room - 1);
}

void phrase_add(Phrase *phrase, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    phrase_add_list(phrase, format, arguments);
    va_end(arguments);
}
