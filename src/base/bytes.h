// A view of someone else's bytes. It may hold NULs and need not end in one.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <string.h>
#include <strings.h>

typedef struct {
    const char *data;
    size_t length;
} Bytes;

static inline Bytes bytes_of(const char *string)
{
    return (Bytes){string, strlen(string)};
}

static inline Bytes bytes_between(const char *begin, const char *end)
{
    return (Bytes){begin, (size_t)(end - begin)};
}

static inline const char *bytes_end(Bytes bytes)
{
    return bytes.data + bytes.length;
}

static inline bool bytes_start_with(Bytes bytes, const char *prefix)
{
    size_t length = strlen(prefix);
    return length == 0 || (bytes.length >= length && memcmp(bytes.data, prefix, length) == 0);
}

// Orders bytes as strcmp orders strings.
static inline int bytes_compare(Bytes one, Bytes other)
{
    size_t shared = one.length < other.length ? one.length : other.length;
    int order = shared ? memcmp(one.data, other.data, shared) : 0;
    return order ? order : (one.length > other.length) - (one.length < other.length);
}

static inline bool bytes_equal(Bytes bytes, const char *string)
{
    return bytes.length == strlen(string) && bytes_start_with(bytes, string);
}

static inline bool bytes_equal_any_case(Bytes bytes, const char *string)
{
    return bytes.length == strlen(string) && strncasecmp(bytes.data, string, bytes.length) == 0;
}
