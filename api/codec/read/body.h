// A request's body, and the steps that take it from bytes to text.
#pragma once

#include "codec/job.h"
#include "codec/read/multipart.h"

// The rows of the format table, in the order of INPUT_NAMES.
typedef enum {
    INPUT_AUTO,
    INPUT_JUDGE,
    INPUT_CHARS,
    INPUT_VALUES,
    INPUT_MAP,
    INPUT_IMAGE,
    INPUT_MAZE,
    INPUT_TILED,
    INPUT_JSON,
    INPUT_LITERAL,
    INPUT_COUNT,
} InputForm;

#define INPUT_NAMES "judge|chars|values|map|image|maze|tiled|json|literal"

typedef enum {
    BODY_GRID,    // a grid alone, in any format
    BODY_REQUEST, // a JSON object of fields
} BodyKind;

typedef struct {
    const Job *job;
    BodyKind kind;
    InputForm signed_as; // the format whose signature the body bears, or INPUT_AUTO
    Bytes text;          // all of it: as UTF-8, unless it is in a binary format
    Bytes grid;          // the part of `text` that holds the grid; `data` is NULL if there is none
    Bytes fields;        // of a request: its JSON with `null` in place of the grid, safe for cJSON
    Buffer converted;

    Multipart form;   // that the body is the first file of; empty if it came by itself
    Buffer form_text; // if that had to be unpacked
} Body;

// Unpacks `text` if it is gzip, or was declared to be. Of a form, it leaves the first file there.
bool body_unwrap(Body *body, Arena *arena, Meter *meter, Problem *problem);

// Turns `text` into UTF-8 without a byte-order mark. Refuses a file that is not text.
bool body_decode(Body *body, Meter *meter, Problem *problem);

// Opens, as text, the file that `map` refers to by `path`: a further part of its form, or a file
// beside it on the disk. `text.data` is NULL if there is none. Call body_close in any case.
bool body_open_beside(Body *body, const Body *map, const char *path, Arena *arena, Meter *meter,
                      Problem *problem);

void body_close(Body *body);
