// The legends under which a grid's refused values would be read.
#pragma once

#include "codec/phrase.h"
#include "codec/read/reader.h"

// Names the unknown values in the problem.
void list_unknown(Reader *failed, const Census *census);

// Options in words: what they mean, and how a request and a query string spell them.
typedef struct {
    Phrase means, json, query;
} Wording;

// Suggests legends that take the refused values, and leave every other value its meaning. Each
// begins with `first`, the options that the census was taken under, if any.
void advise_on_legend(Reader *failed, const Census *census, const Wording *first);
