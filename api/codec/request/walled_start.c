#include "codec/request/walled_start.h"

#include "codec/escape.h"
#include "codec/phrase.h"

enum { FRAME_PERCENT = 80, MOST_OBJECTS = 4 };

typedef struct {
    size_t length;
    size_t gap_count; // of open cells
    Cell gaps[2];     // the first, in reading order
    bool has_open_corner;
} Edge;

static Edge survey_edge(const Grid *grid)
{
    Edge edge = {0};
    for (Cell cell = {0, 0}; cell.row < grid->rows; cell.row++) {
        bool is_end = cell.row == 0 || cell.row == grid->rows - 1;
        for (cell.col = 0; cell.col < grid->cols; cell.col += is_end ? 1 : MAX(grid->cols - 1, 1)) {
            edge.length++;
            if (grid_kind(grid, cell) != CELL_OPEN)
                continue;
            edge.has_open_corner |= is_end && (cell.col == 0 || cell.col == grid->cols - 1);
            if (edge.gap_count++ < COUNT_OF(edge.gaps))
                edge.gaps[edge.gap_count - 1] = cell;
        }
    }
    return edge;
}

static bool is_framed(const Grid *grid, const Edge *edge)
{
    return MIN(grid->rows, grid->cols) > 2 && !edge->has_open_corner &&
           (edge->gap_count <= 2 || edge->gap_count * 100 <= edge->length * (100 - FRAME_PERCENT));
}

static Phrase pair_of(Cell cell, Coords coords)
{
    Phrase pair = {0};
    bool is_xy = coords == COORDS_XY;
    phrase_add(&pair, "[%d,%d]", is_xy ? cell.col : cell.row, is_xy ? cell.row : cell.col);
    return pair;
}

static bool has_only_default_ends(const Request *request, const Reading *reading)
{
    const Question *question = request->questions;
    return request->kind == JOB_SOLVE && !question->sources.count && !question->goals.count &&
           !reading->goals.count;
}

static void offer_objects(const Reading *reading, Problem *problem)
{
    size_t offered = 0;
    for (size_t i = 0; i < reading->name_count && offered < MOST_OBJECTS; i++) {
        const NamedCells *object = &reading->names[i];
        Quoted name = json_quoted(bytes_of(object->name));
        if (!*name.text || object->cells.count != 1 ||
            grid_kind(&reading->grid, object->cells.cells[0]) != CELL_OPEN)
            continue;
        suggest(problem, "the route starts at that object", "{\"start\":{\"name\":%s}}", name.text);
        offered++;
    }
}

void advise_on_walled_start(const Request *request, const Reading *reading, Problem *problem)
{
    if (request->kind == JOB_SOLVE && !request->questions->sources.count)
        offer_objects(reading, problem);
    Edge edge = survey_edge(&reading->grid);
    Phrase options = {0};
    if (!is_framed(&reading->grid, &edge)) {
        phrase_add(&options, "\"wall\":0%s", reading->has_header ? ",\"header\":true" : "");
        if (reading->is_zeros_and_ones && !request->map) // a named map's legend is fixed
            suggest_in_words(problem, "1 is open and 0 is a wall", options.text, options.text);
    } else if (edge.gap_count == 2 && has_only_default_ends(request, reading)) {
        phrase_add(&options, "\"start\":%s,\"goal\":%s",
                   pair_of(edge.gaps[0], request->coords).text,
                   pair_of(edge.gaps[1], request->coords).text);
        suggest_in_words(problem, "the route joins the two gaps in the outer wall", options.text,
                         options.text);
    }
}
