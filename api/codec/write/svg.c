// The grid as an SVG, with the answer above it and a key below.
//
// The map is drawn in units of one cell, with whole numbers at the cells' centres. A run of like
// cells is one stroke, and so is a straight stretch of the path. The route and its pins keep a
// least size in pixels, so they can be seen on a map of any size. No user's text is in the picture.
#include <math.h>

#include "codec/number.h"
#include "codec/write/scene.h"

// In pixels.
enum {
    MARGIN = 20,
    LINE = 24,
    MAP_TOP = MARGIN + LINE + 8,
    LARGEST_CELL = 40,
    LARGEST_MAP = 1000,
    KEY_COLUMN = 120,
    NARROWEST_PAGE = 4 * KEY_COLUMN,
    HEADLINE_LETTER = 9,
    KEY_CELL = 20,
    SMALLEST_PIN_CELL = 20,
    SMALLEST_PATH_CELL = 10,
};

// XML parsers limit an attribute's length.
enum { RUNS_PER_ELEMENT = 4096 };

static const struct {
    const char *colour;
    const char *pin; // drawn in a cell from -0.5 to 0.5, so that colour is not the only cue
} looks[MARK_COUNT] = {
    [MARK_START] = {"#15803d", "<circle r=\".36\"/>"},
    [MARK_GOAL] = {"#9333ea", "<path d=\"M0-.44.44 0 0 .44-.44 0z\"/>"},
    [MARK_CLOSEST] = {"#d97706", "<path d=\"M0-.42.42.32H-.42z\"/>"},
    [MARK_PATH] = {"#2583f5", NULL},
    [MARK_BROKEN] = {"#dc2626",
                     "<path d=\"M-.46-.46H.46V.46H-.46zM-.22-.22.22.22M.22-.22-.22.22\"/>"},
    [MARK_WALL] = {"#8492a6", NULL},
    [MARK_SOLID] = {"#1e293b", NULL},
    [MARK_COSTLY] = {"#f3dfae", NULL},
    [MARK_OPEN] = {"#f1f5f9", NULL},
};

typedef struct {
    double cell;
    int width;
    int key_top;
    int key_columns;
    int tradeoff_top;
    size_t height;
} Layout;

static Layout lay_out(const Scene *scene, const Phrase *headline)
{
    const Grid *grid = scene->answer->grid;
    double fitted = (double)LARGEST_MAP / MAX(grid->rows, grid->cols);
    Layout layout = {.cell = fitted < 1 ? fitted : MIN(floor(fitted), LARGEST_CELL)};
    int text_width = MAX(HEADLINE_LETTER * (int)headline->length, NARROWEST_PAGE);
    int inner_width = MAX((int)ceil(layout.cell * grid->cols), text_width);
    int key_entries = 0;
    for (Mark mark = 0; mark < MARK_COUNT; mark++)
        key_entries += scene->in_key[mark];

    layout.width = inner_width + 2 * MARGIN;
    layout.key_top = MAP_TOP + (int)ceil(layout.cell * grid->rows) + LINE;
    layout.key_columns = inner_width / KEY_COLUMN;
    layout.tradeoff_top = layout.key_top + LINE * (1 + (key_entries - 1) / layout.key_columns);
    layout.height = (size_t)layout.tradeoff_top + LINE * scene->answer->result->tradeoff_count;
    return layout;
}

// A path command with one number.
static void write_step(Writer *writer, const char *command, int64_t number)
{
    write_text(writer, command);
    char *at = writer_room(writer);
    *at = '-';
    writer->at = put_whole(at + (number < 0), number < 0 ? -number : number);
}

static void write_runs(Writer *writer, const Scene *scene, Mark mark)
{
    size_t cols = (size_t)scene->answer->grid->cols;
    const uint8_t *end = scene->marks + grid_cells(scene->answer->grid);
    const uint8_t *at = scene->marks;
    Cell pen = {0, 0};
    write_format(writer, "<g stroke=\"%s\"><path d=\"M-.5 0", looks[mark].colour);
    for (size_t runs = 1; writer_ok(writer); runs++) {
        at = memchr(at, (int)mark, (size_t)(end - at));
        if (!at)
            break;
        size_t index = (size_t)(at - scene->marks);
        Cell first = {(int32_t)(index / cols), (int32_t)(index % cols)};
        int32_t length = 1;
        while ((size_t)first.col + (size_t)length < cols && at[length] == mark)
            length++;
        if (runs % RUNS_PER_ELEMENT == 0) {
            write_text(writer, "\"/><path d=\"M-.5 0");
            pen = (Cell){0, 0};
        }
        write_step(writer, "m", first.col - pen.col);
        write_step(writer, " ", first.row - pen.row);
        write_step(writer, "h", length);
        pen = (Cell){first.row, first.col + length};
        at += length;
    }
    write_text(writer, "\"/></g>\n");
}

static void write_ground(Writer *writer, const Scene *scene)
{
    const Grid *grid = scene->answer->grid;
    write_format(writer,
                 "<g shape-rendering=\"crispEdges\">"
                 "<rect x=\"-.5\" y=\"-.5\" width=\"%d\" height=\"%d\" fill=\"%s\"/>\n",
                 grid->cols, grid->rows, looks[MARK_OPEN].colour);
    for (Mark mark = MARK_WALL; mark < MARK_OPEN; mark++)
        if (scene->in_key[mark])
            write_runs(writer, scene, mark);
    write_text(writer, "</g>\n");
}

// Faint lines between cells that are large enough to be counted.
static void write_rulings(Writer *writer, const Grid *grid, double cell)
{
    if (cell < SMALLEST_PATH_CELL)
        return;
    write_format(writer, "<path stroke=\"#fff\" opacity=\".6\" stroke-width=\"%g\" d=\"", 1 / cell);
    for (int32_t row = 0; row + 1 < grid->rows; row++)
        write_format(writer, "M-.5 %d.5h%d", row, grid->cols);
    for (int32_t col = 0; col + 1 < grid->cols; col++)
        write_format(writer, "M%d.5-.5v%d", col, grid->rows);
    write_text(writer, "\"/>\n");
}

static void write_path(Writer *writer, const Scene *scene, double cell)
{
    const Route *route = scene->route;
    write_format(writer,
                 "<path stroke=\"%s\" stroke-width=\"%g\" stroke-linejoin=\"round\" d=\"M%d %d",
                 looks[MARK_PATH].colour, 0.25 * MAX(1, SMALLEST_PATH_CELL / cell),
                 scene->start.col, scene->start.row);
    Cell stretch = {0, 0};
    for (uint32_t step = 0; step < route->steps && writer_ok(writer); step++) {
        const Cell *at = &route->cells[step];
        stretch = cell_after(stretch, move_between(at[0], at[1]));
        if (step + 1 < route->steps && move_between(at[1], at[2]) == move_between(at[0], at[1]))
            continue;
        if (stretch.col)
            write_step(writer, stretch.row ? "l" : "h", stretch.col);
        if (stretch.row)
            write_step(writer, stretch.col ? " " : "v", stretch.row);
        stretch = (Cell){0, 0};
    }
    write_text(writer, "\"/>\n");
}

// Ids are shared by all the SVGs inline in a page, so each pin is drawn in full.
static void write_pin(Writer *writer, Mark mark, Cell at, double scale)
{
    write_format(writer,
                 "<g transform=\"translate(%d %d)scale(%g)\" fill=\"%s\" stroke=\"#fff\" "
                 "stroke-width=\".08\">%s</g>\n",
                 at.col, at.row, scale, looks[mark].colour, looks[mark].pin);
}

static void write_pins(Writer *writer, const Scene *scene, double cell)
{
    double scale = MAX(1, SMALLEST_PIN_CELL / cell);
    Cell at = scene->start;
    for (uint32_t step = 0; scene->route && step < scene->route->steps; step++) {
        at = scene->route->cells[step + 1];
        if (grid_kind(scene->answer->grid, at) == CELL_WALL && writer_ok(writer))
            write_pin(writer, MARK_BROKEN, at, MAX(1, 0.7 * scale));
    }
    CellList goals = scene->answer->query->goals;
    for (size_t i = 0; i < goals.count && writer_ok(writer); i++)
        write_pin(writer, MARK_GOAL, goals.cells[i], scale);
    write_pin(writer, MARK_START, scene->start, scale);
    if (scene->in_key[MARK_CLOSEST])
        write_pin(writer, MARK_CLOSEST, at, scale);
}

static void write_map(Writer *writer, const Scene *scene, double cell)
{
    write_format(writer,
                 "<g transform=\"translate(%d %d)scale(%g)translate(.5 .5)\" fill=\"none\">\n",
                 MARGIN, MAP_TOP, cell);
    write_ground(writer, scene);
    write_rulings(writer, scene->answer->grid, cell);
    if (scene->in_key[MARK_PATH])
        write_path(writer, scene, cell);
    write_pins(writer, scene, cell);
    write_text(writer, "</g>\n");
}

static void write_key_entry(Writer *writer, Mark mark, int left, int middle)
{
    Cell centre = {middle, left + KEY_CELL / 2};
    int height = mark == MARK_PATH ? 4 : 16;
    if (looks[mark].pin)
        write_pin(writer, mark, centre, KEY_CELL);
    else
        write_format(writer, "<rect x=\"%d\" y=\"%d\" width=\"16\" height=\"%d\" fill=\"%s\"/>",
                     centre.col - 8, middle - height / 2, height, looks[mark].colour);
    write_format(writer, "<text x=\"%d\" y=\"%d\">%s</text>\n", left + KEY_CELL + 5, middle + 4,
                 mark_names[mark]);
}

static void write_key(Writer *writer, const Scene *scene, const Layout *layout)
{
    int entry = 0;
    for (Mark mark = 0; mark < MARK_COUNT; mark++) {
        if (!scene->in_key[mark])
            continue;
        write_key_entry(writer, mark, MARGIN + KEY_COLUMN * (entry % layout->key_columns),
                        layout->key_top + LINE * (entry / layout->key_columns));
        entry++;
    }
    for (size_t i = 0; i < scene->answer->result->tradeoff_count && writer_ok(writer); i++)
        write_format(writer, "<text x=\"%d\" y=\"%zu\">%s</text>\n", MARGIN,
                     (size_t)layout->tradeoff_top + LINE * i + 4,
                     scene_tradeoff_line(scene, i).text);
}

void write_svg(Writer *writer, const Answer *answer)
{
    Scene scene;
    if (!scene_open(&scene, writer, answer))
        return;
    Phrase headline = scene_headline(&scene);
    Layout layout = lay_out(&scene, &headline);
    write_format(writer,
                 "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%zu\" "
                 "viewBox=\"0 0 %d %zu\" role=\"img\" font-family=\"system-ui,sans-serif\" "
                 "font-size=\"13\" fill=\"#1e293b\">\n<title>%s</title>\n"
                 "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n"
                 "<text x=\"%d\" y=\"%d\" font-size=\"15\" font-weight=\"600\">%s</text>\n",
                 layout.width, layout.height, layout.width, layout.height, headline.text, MARGIN,
                 MARGIN + 14, headline.text);
    write_map(writer, &scene, layout.cell);
    write_key(writer, &scene, &layout);
    write_text(writer, "</svg>\n");
}
