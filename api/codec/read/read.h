// How a request wants its grid read, and what came of reading it.
#pragma once

#include "codec/read/body.h"
#include "grid/grid.h"
#include "grid/hex.h"
#include "grid/legend.h"

// A switch that may be left to the reader.
typedef enum {
    CHOICE_AUTO,
    CHOICE_YES,
    CHOICE_NO,
} Choice;

// What short rows are padded with.
typedef enum {
    RAGGED_REFUSED,
    RAGGED_OPEN,
    RAGGED_SOLID,
} Ragged;

typedef struct {
    LegendFields legend;
    InputForm input;
    bool has_threshold;
    double threshold; // the brightness below which a pixel is dark
    Choice header;    // the first line is no row
    Choice trim;      // blank space is outside the map, and not open ground
    Ragged ragged;
    bool start_is_given; // so no margin can draw it into a corner
    bool omits_notes;    // nobody will see them
    size_t max_cells;
    const char *const *layers; // of a Tiled map; NULL unless the field was given
    size_t layer_count;
    bool (*is_field)(Bytes name); // of a request; may be NULL
} ReadOptions;

// The cells of a map file's objects of one name.
typedef struct {
    const char *name;
    CellList cells;
} NamedCells;

enum { MOST_NOTES = 8 };

typedef struct {
    Grid grid;
    CellList starts;         // the S markers, in reading order
    CellList goals;          // the G and E markers
    const CellList *sought;  // the cells of each of `legend.sought`, in reading order
    const NamedCells *names; // sorted by strcmp
    size_t name_count;
    const char *const *layers; // a Tiled map's, from the bottom up; NULL for any other grid
    size_t layer_count;
    Cell origin; // the top left cell, as that map counts

    const uint64_t *outside; // a plane of the cells that `trim` made solid; NULL if there are none
    CellList border;         // a maze's ways out; if `cells` is NULL, the grid's edge has them
    CellList gaps;           // none, or the default start and goal where no marker gives them
    Box frame;               // round the wall that has those gaps
    bool is_tilted;          // the wall does not follow that box: the maze is tilted, or round
    bool has_no_corners;     // the corners are not the default ends
    bool has_light_walls;    // a picture has no two gaps, but would have with wall=0

    const MoveSet *sides; // for each cell of a thin-walled maze, the sides with a wall; else NULL

    Hex hex; // the layout that the file itself gives
    bool has_max_breaks;
    uint64_t max_breaks; // the default that the file gives: a size line's K, or 0 for a map file
    bool is_map;         // so `max_breaks` is only a default, and no limit that was asked for

    bool has_header;        // lines above the rows were taken as titles or as the size
    bool is_zeros_and_ones; // only the default meanings of 0 and 1 tell walls from open ground

    const char *input;             // the name of the format that was read
    const char *notes[MOST_NOTES]; // sentences on what was skipped or added
    size_t note_count;
} Reading;
