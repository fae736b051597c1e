// The grid as an SVG, with the answer above it and a key below.
#include "codec/write/svg.h"

#include <math.h>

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
    Point extent = scene_extent(scene);
    double fitted = LARGEST_MAP / MAX(extent.x, extent.y);
    Layout layout = {.cell = fitted < 1 ? fitted : MIN(floor(fitted), LARGEST_CELL)};
    int text_width = MAX(HEADLINE_LETTER * (int)headline->length, NARROWEST_PAGE);
    int inner_width = MAX((int)ceil(layout.cell * extent.x), text_width);
    int key_entries = 0;
    for (Mark mark = 0; mark < MARK_COUNT; mark++)
        key_entries += scene->in_key[mark];

    layout.width = inner_width + 2 * MARGIN;
    layout.key_top = MAP_TOP + (int)ceil(layout.cell * extent.y) + LINE;
    layout.key_columns = inner_width / KEY_COLUMN;
    layout.tradeoff_top = layout.key_top + LINE * (1 + (key_entries - 1) / layout.key_columns);
    layout.height = (size_t)layout.tradeoff_top + LINE * scene->answer->result->tradeoff_count;
    return layout;
}

static void write_map(Writer *writer, const Scene *scene, double cell)
{
    write_format(writer,
                 "<g transform=\"translate(%d %d)scale(%g)translate(.5 .5)\" fill=\"none\">\n",
                 MARGIN, MAP_TOP, cell);
    svg_ground(writer, scene, cell);
    svg_route(writer, scene, cell);
    write_text(writer, "</g>\n");
}

static void write_key_entry(Writer *writer, Mark mark, int left, int middle)
{
    Cell centre = {middle, left + KEY_CELL / 2};
    int height = mark == MARK_PATH ? 4 : 16;
    if (svg_pins[mark])
        svg_pin(writer, mark, (Point){centre.col, centre.row}, KEY_CELL);
    else
        write_format(writer, "<rect x=\"%d\" y=\"%d\" width=\"16\" height=\"%d\" fill=\"%s\"/>",
                     centre.col - 8, middle - height / 2, height, mark_colours[mark]);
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
