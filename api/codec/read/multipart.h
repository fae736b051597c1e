// Splits multipart/form-data (RFC 7578) into files and options, without copying any of it.
#pragma once

#include "codec/job.h"

typedef struct {
    Bytes name;
    Bytes content;
    const char *taken_for; // the path that it has been matched to, or NULL
} FormFile;

typedef struct {
    FormFile *files; // the first is the grid
    size_t file_count;
    Option *options;
    size_t option_count;
} Multipart;

// Whether a body that was not declared to be a form begins as one.
bool looks_like_multipart(Bytes text);

// Splits a form at the boundary of `content_type`, which may be NULL, or else at that of its first
// line. The form is kept in the arena, and points into `text`.
bool multipart_split(Bytes text, const char *content_type, Multipart *form, Arena *arena,
                     Meter *meter, Problem *problem);

// Finds the file, other than the first, that a map refers to by `path`: the one sent under that
// path, or else under its base name. `content->data` is NULL if there is none. `path` must outlast
// the search for other files.
bool multipart_find(const Multipart *form, const char *path, Bytes *content, Meter *meter,
                    Problem *problem);
