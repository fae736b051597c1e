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

cJSON *tree_parse(Bytes json)
{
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
