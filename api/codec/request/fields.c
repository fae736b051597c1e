#include "codec/request/fields.h"

#include <stdint.h>

#include "codec/phrase.h"
#include "codec/read/body.h"
#include "codec/spelling.h"

enum {
    IN_SOLVE = IN_JOB(JOB_SOLVE),
    IN_FIELD = IN_JOB(JOB_FIELD),
    IN_MATRIX = IN_JOB(JOB_MATRIX),
    IN_WALLS = IN_JOB(JOB_WALLS),
    IN_GRID = IN_JOB(JOB_GRID),
    IN_QUESTION = IN_SOLVE | IN_QUERY,
    IN_ALL = IN_QUERY - 1,
    IN_SEARCHES = IN_ALL & ~IN_GRID,
    IN_ALL_OPTIONS = IN_ALL & ~IN_ALL_BODIES,
};

const FieldSpec field_specs[FIELD_COUNT] = {
    [FIELD_GRID] = {"grid", IN_ALL_BODIES, SHAPE_SINGLE, "", ""},
    [FIELD_MAP] = {"map", IN_ALL, SHAPE_SINGLE, "NAME",
                   "A map in the folder --maps, in place of FILE"},
    [FIELD_START] = {"start", IN_QUESTION | IN_WALLS | IN_GRID, SHAPE_POSITION, "POSITION",
                     "Where to start (the S cell, else top left)"},
    [FIELD_GOAL] = {"goal", IN_QUESTION | IN_WALLS | IN_GRID, SHAPE_POSITION, "POSITION",
                    "Where to go (the G or E cell, else bottom right)"},
    [FIELD_GOALS] = {"goals", IN_ALL | IN_QUERY, SHAPE_POSITIONS, "POSITION",
                     "Go to the nearest of these; in a matrix, to each"},
    [FIELD_SOURCES] = {"sources", IN_FIELD | IN_MATRIX, SHAPE_POSITIONS, "POSITION",
                       "Measure from these (every S, else top left)"},
    [FIELD_MAX_BREAKS] = {"max_breaks", (IN_ALL & ~IN_WALLS) | IN_QUERY, SHAPE_SINGLE, "N",
                          "How many walls may be broken (1)"},
    [FIELD_MAX_COST] = {"max_cost", IN_FIELD, SHAPE_SINGLE, "N",
                        "Dearer cells count as unreachable"},
    [FIELD_OUTPUT] = {"output", IN_FIELD, SHAPE_LIST, "cost|next",
                      "List each cell's cost, or its move to a goal (cost)"},
    [FIELD_CROP] = {"crop", IN_FIELD, SHAPE_SWITCH, "",
                    "List only the box round what is reachable"},
    [FIELD_LIMIT] = {"limit", IN_WALLS, SHAPE_SINGLE, "N", "How many shortcuts to list (100)"},
    [FIELD_PATH] = {"path", IN_QUESTION, SHAPE_SWITCH, "", "List the path and its broken walls"},
    [FIELD_PATH_FORMAT] = {"path_format", IN_QUESTION | IN_GRID, SHAPE_SINGLE,
                           "cells|corners|moves|waypoints",
                           "Every cell, the turns, UDLR, or lines at any angle"},
    [FIELD_MINIMIZE] = {"minimize", IN_QUESTION | IN_GRID, SHAPE_SINGLE, "distance|breaks",
                        "What to spare first (distance)"},
    [FIELD_TRADEOFF] = {"tradeoff", IN_QUESTION, SHAPE_SWITCH, "",
                        "List what each further break buys"},
    [FIELD_CLOSEST] = {"closest", IN_QUESTION, SHAPE_SWITCH, "",
                       "If there is no way, get as near as possible"},
    [FIELD_QUERIES] = {"queries", IN_SOLVE, SHAPE_LIST, "JSON",
                       "Ask many questions: '{\"start\":[0,1]}'"},
    [FIELD_EDITS] = {"edits", IN_ALL | IN_QUERY, SHAPE_SINGLE, "JSON",
                     "Change cells first: '{\"wall\":[[0,1]]}'; or open, solid"},
    [FIELD_COORDS] = {"coords", IN_ALL, SHAPE_SINGLE, "row_col|xy",
                      "The order of every position pair (row_col)"},
    [FIELD_WALL] = {"wall", IN_ALL, SHAPE_LIST, "VALUE", "Cells that can be broken (1 and #)"},
    [FIELD_OPEN] = {"open", IN_ALL, SHAPE_LIST, "VALUE", "Open cells (0, . and space)"},
    [FIELD_SOLID] = {"solid", IN_ALL, SHAPE_LIST, "VALUE", "Cells that are never entered (@)"},
    [FIELD_DIAGONAL] = {"diagonal", IN_ALL, SHAPE_SINGLE,
                        "never|both_sides_open|one_side_open|always",
                        "When a diagonal move is allowed (never)"},
    [FIELD_DIAGONAL_COST] = {"diagonal_cost", IN_ALL, SHAPE_SINGLE, "N",
                             "From 1 to 2 (the square root of 2)"},
    [FIELD_COSTS] = {"costs", IN_ALL, SHAPE_SINGLE, "JSON",
                     "What cells cost to enter: '{\"~\":3}', or values"},
    [FIELD_STRENGTHS] = {"strengths", IN_ALL, SHAPE_SINGLE, "JSON",
                         "Walls that use several breaks: '{\"2\":3}'"},
    [FIELD_SIZE] = {"size", IN_ALL, SHAPE_SINGLE, "N",
                    "The unit is a square of this many cells a side (1)"},
    [FIELD_RADIUS] = {"radius", IN_ALL, SHAPE_SINGLE, "N",
                      "The unit is a disc, and keeps further than this from walls"},
    [FIELD_TURN_COST] = {"turn_cost", IN_ALL, SHAPE_SINGLE, "N", "What a right-angled turn costs"},
    [FIELD_FACING] = {"facing", IN_ALL | IN_QUERY, SHAPE_SINGLE, DIRECTION_NAMES,
                      "With a turn cost, the direction faced at the start"},
    [FIELD_ONE_WAY] = {"one_way", IN_ALL, SHAPE_SINGLE, "JSON",
                       "How cells may be left: '{\">\":\"right\"}'"},
    [FIELD_LINKS] = {"links", IN_ALL, SHAPE_LIST, "JSON",
                     "Doors and stairs: '{\"from\":[0,0],\"to\":[5,5]}'"},
    [FIELD_HEX] = {"hex", IN_ALL, SHAPE_SINGLE, "odd_r|even_r|odd_q|even_q",
                   "Cells are hexagons, with these rows or columns shifted"},
    [FIELD_INPUT] = {"input", IN_ALL, SHAPE_SINGLE, INPUT_NAMES,
                     "The grid's format (told by its content)"},
    [FIELD_HEADER] = {"header", IN_ALL, SHAPE_SWITCH, "",
                      "The first line is not a row (or --header=false)"},
    [FIELD_THRESHOLD] = {"threshold", IN_ALL, SHAPE_SINGLE, "N",
                         "In a picture, pixels darker than this are 1 (128)"},
    [FIELD_TRIM] = {"trim", IN_ALL, SHAPE_SWITCH, "",
                    "Blank space is outside the map (or --trim=false)"},
    [FIELD_RAGGED] = {"ragged", IN_ALL, SHAPE_SINGLE, "open|solid",
                      "Pad short rows on the right with such cells"},
    [FIELD_LAYER] = {"layer", IN_ALL, SHAPE_LIST, "NAME",
                     "A Tiled map's layers of walls (those that it marks)"},
    [FIELD_FORMAT] = {"format", IN_ALL_OPTIONS, SHAPE_SINGLE, "json|plain|ascii|svg|png",
                      "The form of the answer"},
};

FieldId field_named(Bytes name)
{
    for (FieldId field = 0; name.length && field < FIELD_COUNT; field++)
        if (field_specs[field].name[0] == name.data[0] &&
            bytes_equal(name, field_specs[field].name))
            return field;
    return FIELD_UNKNOWN;
}

// What people call these fields, or the nearest thing on the other route; each as its Spelling.
static const char *const synonyms[FIELD_COUNT] = {
    [FIELD_GRID] = " maze matrix board rows cols cells bits width height ",
    [FIELD_START] = " from source sources origin ",
    [FIELD_GOAL] = " to end finish target destination ",
    [FIELD_GOALS] = " targets destinations goal ",
    [FIELD_SOURCES] = " start from origin origins ",
    [FIELD_MAX_BREAKS] = " k breaks maxwalls budget ",
    [FIELD_PATH] = " returnpath includepath route ",
    [FIELD_QUERIES] = " batch ",
    [FIELD_EDITS] = " changes overrides patch ",
    [FIELD_WALL] = " obstacle obstacles blocked ",
    [FIELD_COSTS] = " weights ",
    [FIELD_RADIUS] = " clearance inflate inflation ",
    [FIELD_FACING] = " heading direction ",
    [FIELD_LINKS] = " portals teleports teleporters doors stairs ",
    [FIELD_FORMAT] = " output ",
};

static bool is_synonym(Spelling word, FieldId field)
{
    Phrase spaced = {0};
    phrase_add(&spaced, " %.*s ", (int)word.length, word.letters);
    return synonyms[field] && strstr(synonyms[field], spaced.text);
}

// A slip of a letter or two, or a name cut short or added to, as "diag" and "start_cell" are.
static bool is_close(Spelling word, Spelling name, size_t distance)
{
    enum { SHORTEST_PART = 4 };
    bool is_start = word.length >= SHORTEST_PART && word.length < name.length &&
                    memcmp(word.letters, name.letters, word.length) == 0;
    bool holds_name = name.length >= SHORTEST_PART &&
                      memmem(word.letters, word.length, name.letters, name.length);
    return is_start || holds_name || 4 * distance <= word.length + name.length;
}

FieldId field_nearest(Bytes name, Scope scope)
{
    Spelling word = spelling_of(name);
    FieldId nearest = FIELD_UNKNOWN;
    // Another route's field is no slip of the pen, so only a synonym will do for it.
    size_t least = field_named(name) == FIELD_UNKNOWN ? SIZE_MAX : 1;
    for (FieldId field = 0; field < FIELD_COUNT; field++) {
        Spelling known = spelling_of(bytes_of(field_specs[field].name));
        size_t distance = is_synonym(word, field) ? 0 : edit_distance(word, known);
        if (field_is_in(field, scope) && distance < least && is_close(word, known, distance)) {
            nearest = field;
            least = distance;
        }
    }
    return nearest;
}
