// Every cJSON parse writes one global error record: it clears the record before its first
// allocation, and sets it when it fails, which for checked JSON is only after an allocation has
// failed. So the allocation hook can hold a lock over just those two moments, and a long parse on
// one thread does not hold up a short one on another.
//
// cJSON also calls localeconv(), which stores the same values each time as long as nothing calls
// setlocale().
#include "codec/request/tree.h"

#include <pthread.h>
#include <stdlib.h>

static pthread_mutex_t error_record = PTHREAD_MUTEX_INITIALIZER;

static _Thread_local struct {
    Arena *arena;
    bool parsing;
    bool holds_error_record;
} current;

static void hold_error_record(bool hold)
{
    if (hold == current.holds_error_record)
        return;
    if (hold)
        pthread_mutex_lock(&error_record);
    else
        pthread_mutex_unlock(&error_record);
    current.holds_error_record = hold;
}

static void *allocate(size_t size)
{
    if (!current.arena)
        return malloc(size);
    void *block = arena_scratch(current.arena, size, 1);
    hold_error_record(current.parsing && !block);
    return block;
}

static void release(void *block)
{
    if (!current.arena)
        free(block);
}

void tree_init(void)
{
    cJSON_InitHooks(&(cJSON_Hooks){.malloc_fn = allocate, .free_fn = release});
}

void tree_use(Arena *arena)
{
    current.arena = arena;
}

// cJSON ends a string at a NUL, so in a tree a NUL is two bytes that no checked JSON can hold: its
// overlong form, as in Java's modified UTF-8.
#define ESCAPED_NUL "\\u0000"
#define HIDDEN_NUL "\xc0\x80"

static Bytes hide_nuls(Bytes json)
{
    char *copy = arena_scratch(current.arena, json.length, 1), *end = copy;
    for (const char *at = json.data; copy && at < bytes_end(json);) {
        bool is_nul = bytes_start_with(bytes_between(at, bytes_end(json)), ESCAPED_NUL);
        Bytes part = is_nul ? bytes_of(HIDDEN_NUL) : (Bytes){at, *at == '\\' ? 2 : 1};
        end = mempcpy(end, part.data, part.length);
        at += is_nul ? strlen(ESCAPED_NUL) : part.length;
    }
    return bytes_between(copy, end);
}

bool tree_has_nul(const char *string)
{
    return strstr(string, HIDDEN_NUL) != NULL;
}

Bytes tree_text(const char *string)
{
    char *copy = tree_has_nul(string) ? arena_scratch(current.arena, strlen(string), 1) : NULL;
    if (!copy)
        return bytes_of(string);
    char *end = copy;
    for (const char *nul; (nul = strstr(string, HIDDEN_NUL)); string = nul + strlen(HIDDEN_NUL)) {
        end = mempcpy(end, string, (size_t)(nul - string));
        *end++ = '\0';
    }
    return bytes_between(copy, mempcpy(end, string, strlen(string)));
}

cJSON *tree_parse(Bytes json)
{
    if (memmem(json.data, json.length, ESCAPED_NUL, strlen(ESCAPED_NUL)))
        json = hide_nuls(json);
    if (!json.data)
        return NULL;
    current.parsing = true;
    hold_error_record(true);
    cJSON *tree = cJSON_ParseWithLength(json.data, json.length);
    hold_error_record(false);
    current.parsing = false;
    return tree;
}

cJSON *tree_string(Bytes text)
{
    char *copy = arena_scratch(current.arena, text.length + 1, 1);
    if (!copy)
        return NULL;
    memcpy(copy, text.data, text.length);
    copy[text.length] = '\0';
    return cJSON_CreateStringReference(copy);
}
