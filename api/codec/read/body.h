// Opens a body: undoes compression and encoding, tells by its content what it is, and checks its
// JSON strictly, so that the grid can go to a scanner and the rest to cJSON.
#pragma once

#include "codec/job.h"

typedef enum {
    BODY_REQUEST,   // a JSON object
    BODY_JSON_GRID, // a bare JSON array
    BODY_TEXT,
} BodyKind;

typedef struct {
    BodyKind kind;
    Bytes text;   // all of it, as UTF-8
    Bytes grid;   // the part of `text` that holds the grid; `data` is NULL if there is none
    Bytes fields; // of a request: its JSON with `null` in place of the grid, safe for cJSON
    Buffer converted;
} Body;

// Call body_close whether or not this succeeds.
bool body_open(Body *body, const Job *job, Arena *arena, Meter *meter, Problem *problem);
void body_close(Body *body);

// For a form, whether its content or its Content-Type gives it away. Returns false.
bool refuse_multipart(Problem *problem);
