// Writes an answer through a small chunk that stays in the cache.
//
// Inner loops store whole words past the end of what they mean to write. They do that in the
// chunk, so the answer's buffer is asked for exactly the bytes that it gets and its limit is exact.
// A failure sticks: long loops stop when writer_ok() turns false.
#pragma once

#include "base/buffer.h"
#include "base/meter.h"

enum {
    WRITER_CHUNK = 8192,
    WRITER_SPARE = 256, // what may be written after each writer_room()
};

typedef struct {
    Buffer *out;
    Meter *meter;
    Status status;
    char *at;
    char chunk[WRITER_CHUNK + WRITER_SPARE];
} Writer;

void writer_open(Writer *writer, Buffer *out, Meter *meter);

// Passes the chunk on to the buffer, and spends on the meter for it.
void writer_flush(Writer *writer);

// Spends on the meter, for work that writes little or nothing.
void writer_spend(Writer *writer, uint64_t work);

static inline bool writer_ok(const Writer *writer)
{
    return writer->status == STATUS_OK && writer->out->fault == BUFFER_OK;
}

// Where to write up to WRITER_SPARE bytes. Set `writer->at` to their end.
static inline char *writer_room(Writer *writer)
{
    if (UNLIKELY(writer->at >= writer->chunk + WRITER_CHUNK))
        writer_flush(writer);
    return writer->at;
}

// Writes a string of at most WRITER_SPARE bytes. It is inlined, so that a literal's length is
// known.
static ALWAYS_INLINE void write_text(Writer *writer, const char *text)
{
    size_t length = strlen(text);
    writer->at = (char *)memcpy(writer_room(writer), text, length) + length;
}

static inline void write_char(Writer *writer, char character)
{
    char *at = writer_room(writer);
    *at = character;
    writer->at = at + 1;
}

// Writes as printf does, up to the length of a Phrase. It is slow.
void write_format(Writer *writer, const char *format, ...) PRINTF_LIKE(2, 3);
