// Entity tags, by which a client asks whether the answer that it has is still right.
#pragma once

#include <stdint.h>

#include "base/bytes.h"

// Weak, since one tag stands for an answer both plain and gzipped. Empty for none.
typedef struct {
    char text[24];
} Etag;

// The tag for an answer that depends on nothing but what went into this hash.
Etag etag_of(uint64_t hash);

// Whether If-None-Match lists the tag. `if_none_match` is that header's value, or NULL.
bool etag_matches(const Etag *etag, const char *if_none_match);
