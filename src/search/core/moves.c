#include "search/core/moves.h"

static const Move CLOCKWISE[ALL_MOVES] = {MOVE_RIGHT, MOVE_DOWN_RIGHT, MOVE_DOWN, MOVE_DOWN_LEFT,
                                          MOVE_LEFT,  MOVE_UP_LEFT,    MOVE_UP,   MOVE_UP_RIGHT};

static bool joins_hexagons(Hex hex, Cell from, Move move)
{
    Cell here = hex_to_axial(hex, from);
    Cell there = hex_to_axial(hex, cell_after(from, move));
    int32_t rows = there.row - here.row, cols = there.col - here.col;
    return rows * rows + rows * cols + cols * cols == 1; // the distance, squared
}

static bool passes_corners(Diagonal rule, Move move, unsigned open_sides)
{
    if (move <= MOVE_UP || rule == DIAGONAL_ALWAYS || rule == DIAGONAL_NEVER)
        return move <= MOVE_UP || rule == DIAGONAL_ALWAYS;
    Cell way = cell_after((Cell){0, 0}, move);
    bool across = open_sides >> (way.col > 0 ? MOVE_RIGHT : MOVE_LEFT) & 1;
    bool upright = open_sides >> (way.row > 0 ? MOVE_DOWN : MOVE_UP) & 1;
    return rule == DIAGONAL_BOTH_SIDES_OPEN ? across && upright : across || upright;
}

static void fill_tables(Moves *moves, Movement movement)
{
    int32_t down = moves->grid.rows > 1 ? moves->grid.cols : 0;
    for (Move move = MOVE_RIGHT; move <= MOVE_UP_RIGHT; move++) {
        Cell way = cell_after((Cell){0, 0}, move);
        moves->offsets[move] = (Node)(way.row * down + way.col) << moves->heading_bits;
        for (int32_t odd = 0; odd < 4; odd++)
            moves->at_parity[odd / 2][odd % 2] |=
                (MoveSet)(joins_hexagons(movement.hex, (Cell){odd / 2, odd % 2}, move) << move);
        for (unsigned sides = 0; sides <= STRAIGHT_SET; sides++)
            moves->by_open_sides[sides] |=
                (MoveSet)(passes_corners(movement.hex ? DIAGONAL_ALWAYS : movement.diagonal, move,
                                         sides)
                          << move);
    }
    unsigned headings = 1U << moves->heading_bits;
    for (size_t heading = 0; heading < headings; heading++)
        moves->ahead[heading] =
            (uint8_t)CLOCKWISE[heading * ALL_MOVES / headings] ^ moves->backward;
}

static void set_facing(Moves *moves, const Task *task)
{
    moves->headings = 1U << moves->heading_bits;
    if (!task->has_facing || !moves->heading_bits)
        return;
    Node heading = 0;
    while (moves->ahead[heading] != (task->facing ^ moves->backward))
        heading++;
    if (task->backward) {
        moves->end_heading = heading;
        moves->end_mask = moves->headings - 1;
    } else {
        moves->first_heading = heading;
        moves->headings = 1;
    }
}

static Status index_links(Searcher *searcher, bool backward)
{
    const Grid *grid = searcher->grid;
    LinkList list = searcher->movement.links;
    size_t slot_count = cell_table_slots(list.count);
    TRY(meter_spend(searcher->meter, 4 * list.count));
    LinkIndex *index =
        arena_keep(searcher->arena, 1, sizeof *index + list.count * sizeof(uint32_t));
    CellSlot *slots = ARENA_KEEP(searcher->arena, CellSlot, slot_count);
    if (!index || !slots)
        return STATUS_OUT_OF_MEMORY;
    *index = (LinkIndex){.first = cell_table_empty(slots, slot_count)};
    for (uint32_t place = 0; place < list.count; place++) {
        const Link *link = &list.links[place];
        uint32_t cell = (uint32_t)grid_index(grid, backward ? link->to : link->from);
        CellSlot *slot = cell_table_slot(index->first, cell);
        index->next[place] = slot->place;
        *slot = (CellSlot){cell, place};
        cell_filter_add(&index->filter, cell);
    }
    searcher->layouts.links[backward] = index;
    return STATUS_OK;
}

Status moves_open(Moves *moves, Searcher *searcher, const Task *task)
{
    Movement movement = searcher->movement;
    const Prices *prices;
    TRY(prices_provide(searcher, &prices));
    if (movement.links.count && !searcher->layouts.links[task->backward])
        TRY(index_links(searcher, task->backward));
    *moves = (Moves){
        .grid = *searcher->grid,
        .prices = *prices,
        .links = movement.links.links,
        .link_index = searcher->layouts.links[task->backward],
        .backward = task->backward,
        .walls_block = task->max_breaks == 0,
        .has_corners = movement.diagonal && movement.diagonal != DIAGONAL_ALWAYS,
        .hex = movement.hex,
        .heading_bits = heading_bits_for(movement, task),
        .by_cols = (UINT64_MAX >> 1) / (uint32_t)searcher->grid->cols + 1,
    };
    fill_tables(moves, movement);
    set_facing(moves, task);
    return STATUS_OK;
}

Status node_array_open(void **array, const Searcher *searcher, const Moves *moves, size_t size,
                       uint8_t byte)
{
    const Grid *grid = searcher->grid;
    size_t cell_size = size << moves->heading_bits;
    size_t margin = (grid->rows > 1 ? (size_t)grid->cols + 1 : 1) * cell_size;
    size_t total = grid_cells(grid) * cell_size + 2 * margin;
    TRY(meter_spend(searcher->meter, total / 64));
    char *bytes = arena_scratch(searcher->arena, total, 1);
    if (!bytes)
        return STATUS_OUT_OF_MEMORY;
    *array = (char *)memset(bytes, byte, total) + margin;
    return STATUS_OK;
}

Edge first_usable_link(const Moves *moves, uint32_t place)
{
    for (; place != NOT_LISTED; place = moves->link_index->next[place]) {
        const Link *link = &moves->links[place];
        if (grid_kind(&moves->grid, moves->backward ? link->from : link->to) != CELL_SOLID)
            return EDGE_LINK + place;
    }
    return 0;
}
