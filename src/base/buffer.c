#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    SMALLEST_CAPACITY = 512
};

static BufferFault grow(Buffer *buffer, size_t size)
{
    if (size > buffer->limit - buffer->length)
        return BUFFER_OVER_LIMIT;
    size_t doubled = MAX(2 * buffer->capacity, (size_t)SMALLEST_CAPACITY);
    size_t capacity = MAX(buffer->length + size, MIN(doubled, buffer->limit));
    char *data = realloc(buffer->data, capacity + BUFFER_SLACK);
    if (!data)
        return BUFFER_OVER_BUDGET;
    buffer->data = data;
    buffer->capacity = capacity;
    return BUFFER_OK;
}

char *buffer_reserve(Buffer *buffer, size_t size)
{
    if (!buffer->fault && (!buffer->data || size > buffer->capacity - buffer->length))
        buffer->fault = grow(buffer, size);
    return buffer->fault ? NULL : buffer->data + buffer->length;
}

void buffer_append(Buffer *buffer, Bytes bytes)
{
    char *room = bytes.length ? buffer_reserve(buffer, bytes.length) : NULL;
    if (!room)
        return;
    memcpy(room, bytes.data, bytes.length);
    buffer->length += bytes.length;
}

void buffer_print(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);

    char *room = buffer_reserve(buffer, length);
    if (!room)
        return;
    va_start(arguments, format);
    vsnprintf(room, length + 1, format, arguments); // the NUL falls in the slack
    va_end(arguments);
    buffer->length += length;
}

void buffer_release(Buffer *buffer)
{
    free(buffer->data);
    *buffer = buffer_make(buffer->store, buffer->limit);
}
