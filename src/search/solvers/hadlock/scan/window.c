#include "search/solvers/hadlock/scan/window.h"

#include "base/bits.h"

// Adds the part of `box` that lies in one patch, from its first cell on. Returns that part's last.
static Cell read_part(const Patches *patches, uint32_t layer, Box box, Cell first, Window *window)
{
    Spot spot = patches_spot(patches, first);
    bool upside_down = first.row > patches->rows.target;
    bool mirrored = first.col > patches->cols.target;
    unsigned rows_after = upside_down ? spot.row : LAST_ROW - spot.row;
    unsigned cols_after = mirrored ? spot.col : LAST_COL - spot.col;
    Cell last = {MIN(first.row + (int32_t)rows_after, box.last.row),
                 MIN(first.col + (int32_t)cols_after, box.last.col)};

    const Patch *patch = patches->slots[spot.slot].patch;
    uint64_t wanted = UINT64_MAX >> (LAST_COL - (last.col - first.col));
    for (int32_t row = first.row; patch != patches->blank && row <= last.row; row++) {
        uint64_t word = ROW(patch->reached[layer], spot.row);
        word = (mirrored && word ? reverse_bits(word) : word) >> (LAST_COL - cols_after) & wanted;
        window->rows[row - box.first.row] |= word << (first.col - box.first.col);
        spot.row += upside_down ? -1U : 1U;
    }
    return last;
}

bool window_read(Window *window, const Patches *patches, uint32_t layer, Box box)
{
    *window = (Window){0};
    for (Cell first = box.first; first.row <= box.last.row;) {
        Cell last = read_part(patches, layer, box, first, window);
        first = last.col < box.last.col ? (Cell){first.row, last.col + 1}
                                        : (Cell){last.row + 1, box.first.col};
    }
    uint64_t any = 0;
    for (size_t row = 0; row < PATCH_ROWS; row++)
        any |= window->rows[row];
    return any;
}
