#include "base/buffer.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { SMALLEST_CAPACITY = 512 };

static Loan loan_of(const Buffer *buffer)
{
    return (Loan){buffer->data, buffer->capacity, buffer->allocated};
}

static void hold(Buffer *buffer, Loan loan)
{
    buffer->data = loan.data;
    buffer->capacity = loan.capacity;
    buffer->allocated = loan.allocated;
}

static bool resize(Buffer *buffer, size_t capacity)
{
    if (buffer->store) {
        Loan loan = loan_of(buffer);
        bool grown = buffer_store_grow(buffer->store, &loan, capacity, buffer->limit);
        hold(buffer, loan);
        return grown;
    }
    char *data = realloc(buffer->data, capacity + BUFFER_SLACK);
    if (data)
        hold(buffer, (Loan){data, capacity, capacity});
    return data != NULL;
}

// A large buffer on a budget grows by an eighth, since its spare room is denied to others.
static size_t next_capacity(const Buffer *buffer)
{
    if (buffer->store && buffer->capacity >= LARGE_BUFFER)
        return buffer->capacity + buffer->capacity / 8;
    return MAX(2 * buffer->capacity, (size_t)SMALLEST_CAPACITY);
}

// Takes some room to spare, or failing that only what is needed.
static BufferFault grow(Buffer *buffer, size_t size)
{
    if (size > MIN(buffer->limit, (size_t)PTRDIFF_MAX) - buffer->length)
        return BUFFER_OVER_LIMIT;
    size_t needed = buffer->length + size;
    size_t ample = MIN(next_capacity(buffer), buffer->limit);
    bool grown = (ample > needed && resize(buffer, ample)) || resize(buffer, needed);
    return grown ? BUFFER_OK : BUFFER_OVER_BUDGET;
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

void buffer_shrink(Buffer *buffer)
{
    Loan loan = loan_of(buffer);
    buffer_store_shrink(buffer->store, &loan);
    hold(buffer, loan);
}

void buffer_release(Buffer *buffer)
{
    if (buffer->store && buffer->data)
        buffer_store_take_back(buffer->store, loan_of(buffer));
    else
        free(buffer->data);
    *buffer = buffer_make(buffer->store, buffer->limit);
}
