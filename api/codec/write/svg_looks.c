#include "codec/number.h"
#include "codec/write/svg.h"

#define LINK_PIN "<circle r=\".32\"/><circle r=\".11\" fill=\"#fff\"/>"

const SvgLook svg_looks[MARK_COUNT] = {
    [MARK_START] = {"#15803d", "<circle r=\".36\"/>"},
    [MARK_GOAL] = {"#9333ea", "<path d=\"M0-.44.44 0 0 .44-.44 0z\"/>"},
    [MARK_CLOSEST] = {"#d97706", "<path d=\"M0-.42.42.32H-.42z\"/>"},
    [MARK_PATH] = {"#2583f5", NULL},
    [MARK_BROKEN] = {"#dc2626",
                     "<path d=\"M-.46-.46H.46V.46H-.46zM-.22-.22.22.22M.22-.22-.22.22\"/>"},
    [MARK_WAYPOINT] = {"#1d4ed8", "<circle r=\".2\"/>"},
    [MARK_LINK_TAKEN] = {"#2583f5", LINK_PIN},
    [MARK_LINK] = {"#db2777", LINK_PIN},
    [MARK_WALL] = {"#8492a6", NULL},
    [MARK_SOLID] = {"#1e293b", NULL},
    [MARK_NO_ROOM] = {"#d5dce6", NULL},
    [MARK_ONE_WAY] = {"#b9ece2", NULL},
    [MARK_COSTLY] = {"#f3dfae", NULL},
    [MARK_OPEN] = {"#f1f5f9", NULL},
};

void svg_step(Writer *writer, const char *command, int64_t number)
{
    write_text(writer, command);
    char *at = writer_room(writer);
    *at = '-';
    writer->at = put_whole(at + (number < 0), number < 0 ? -number : number);
}

// Ids are shared by all the SVGs inline in a page, so each pin is drawn in full.
void svg_pin(Writer *writer, Mark mark, Point at, double scale)
{
    write_format(writer,
                 "<g transform=\"translate(%.9g %.9g)scale(%g)\" fill=\"%s\" stroke=\"#fff\" "
                 "stroke-width=\".08\">%s</g>\n",
                 at.x, at.y, scale, svg_looks[mark].colour, svg_looks[mark].pin);
}
