#include "codec/request/place.h"

#include <ctype.h>
#include <stdint.h>

#include "codec/escape.h"
#include "codec/phrase.h"
#include "codec/request/tree.h"

static void add_key_to_pointer(Phrase *pointer, const char *key)
{
    phrase_add(pointer, "/");
    for (; *key && !phrase_is_full(pointer); key++)
        if (*key == '~' || *key == '/')
            phrase_add(pointer, "~%d", *key == '/');
        else
            phrase_add(pointer, "%c", *key);
}

static void add_key_to_name(Phrase *name, const char *key)
{
    bool is_word = isalpha((uint8_t)key[0]);
    const char *before = !is_word ? "[\"" : name->length ? "." : "";
    phrase_add(name, "%s%s%s", before, excerpt(tree_text(key)).text, is_word ? "" : "\"]");
}

// The chain runs from the inside out, and is spelt from the outside in.
static void spell(const Place *place, Phrase *name, Phrase *pointer)
{
    for (const Place *spelt = NULL; spelt != place;) {
        const Place *next = place;
        while (next->parent != spelt)
            next = next->parent;
        if (next->key) {
            add_key_to_name(name, next->key);
            add_key_to_pointer(pointer, next->key);
        } else {
            phrase_add(name, "[%zu]", next->index);
            phrase_add(pointer, "/%zu", next->index);
        }
        spelt = next;
    }
}

bool fail_in(Problem *problem, ProblemCode code, const Place *place, const char *format, ...)
{
    Phrase detail = {0};
    Phrase pointer = {0};
    spell(place, &detail, &pointer);
    phrase_add(&detail, " ");

    va_list arguments;
    va_start(arguments, format);
    phrase_add_list(&detail, format, arguments);
    va_end(arguments);
    // A pointer is a C string, and cut at a NUL it would point at something else.
    return fail_at(problem, code, tree_has_nul(pointer.text) ? "" : pointer.text, "%s",
                   detail.text);
}
