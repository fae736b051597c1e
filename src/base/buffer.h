// Growing byte buffers for bodies and answers, which draw on one shared budget.
//
// A fault sticks: a writer appends without checking, and looks at `fault` when it is done.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer_store.h"
#include "base/bytes.h"
#include "base/util.h"

typedef enum {
    BUFFER_OK,
    BUFFER_OVER_LIMIT,  // it would outgrow its own limit
    BUFFER_OVER_BUDGET, // the store, or the system, has no memory for it now
} BufferFault;

typedef struct {
    char *data;
    size_t length;
    size_t capacity;
    size_t allocated; // more than `capacity` in a block that the store has lent
    size_t limit;
    BufferStore *store; // NULL for no budget
    BufferFault fault;
} Buffer;

static inline Buffer buffer_make(BufferStore *store, size_t limit)
{
    return (Buffer){.store = store, .limit = limit};
}

static inline Bytes buffer_bytes(const Buffer *buffer)
{
    return (Bytes){buffer->data ? buffer->data : "", buffer->length};
}

// Room for `size` more bytes at the end, or NULL and a fault. Add what you wrote to `length`.
char *buffer_reserve(Buffer *buffer, size_t size);

void buffer_append(Buffer *buffer, Bytes bytes);
void buffer_print(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

static inline void buffer_put(Buffer *buffer, const char *string)
{
    buffer_append(buffer, bytes_of(string));
}

// Gives back the unused part of a block that the store has lent. The bytes may move.
void buffer_shrink(Buffer *buffer);

// Gives the memory back and clears the fault. The buffer can be used again.
void buffer_release(Buffer *buffer);
