#include "codec/number.h"
#include "codec/write/svg.h"

#define LINK_PIN "<circle r=\".32\"/><circle r=\".11\" fill=\"#fff\"/>"

const char *const svg_pins[MARK_COUNT] = {
    [MARK_START] = "<circle r=\".36\"/>",
    [MARK_GOAL] = "<path d=\"M0-.44.44 0 0 .44-.44 0z\"/>",
    [MARK_CLOSEST] = "<path d=\"M0-.42.42.32H-.42z\"/>",
    [MARK_BROKEN] = "<path d=\"M-.46-.46H.46V.46H-.46zM-.22-.22.22.22M.22-.22-.22.22\"/>",
    [MARK_WAYPOINT] = "<circle r=\".2\"/>",
    [MARK_LINK_TAKEN] = LINK_PIN,
    [MARK_LINK] = LINK_PIN,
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
                 at.x, at.y, scale, mark_colours[mark], svg_pins[mark]);
}
