#include "search/core/searcher.h"

void searcher_adopt(Searcher *searcher, const Searcher *other)
{
    Movement ours = searcher->movement, theirs = other->movement;
    bool same_cells = searcher->grid->edits == other->grid->edits;
    bool same_links =
        ours.links.links == theirs.links.links && ours.links.count == theirs.links.count;
    Layouts *layouts = &searcher->layouts;
    layouts->survey = other->layouts.survey;
    if (same_links) {
        layouts->links[0] = other->layouts.links[0];
        layouts->links[1] = other->layouts.links[1];
    }
    if (same_cells) {
        layouts->surroundings = other->layouts.surroundings;
        layouts->lines = other->layouts.lines;
        layouts->walls = other->layouts.walls;
    }
    if (same_cells && ours.diagonal == theirs.diagonal)
        layouts->whole_jump_map = other->layouts.whole_jump_map;
    if (same_cells && same_links && ours.diagonal == theirs.diagonal && ours.hex == theirs.hex &&
        ours.diagonal_cost == theirs.diagonal_cost && ours.turn_cost == theirs.turn_cost) {
        layouts->prices = other->layouts.prices;
        layouts->landmarks = other->layouts.landmarks;
    }
}
