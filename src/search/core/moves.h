// The successor function: where a unit can go next, and what that takes. Every movement rule is
// written here and nowhere else.
//
// A node is a cell and, where turning costs something, the direction faced. Its edges are the eight
// moves, a turn on the spot either way, and its links. `edges_from` and `next_link` say which are
// open, and `step_along` what one takes.
#pragma once

#include "search/core/cell_table.h"
#include "search/core/prices.h"
#include "search/core/task.h"

// A grid_index above Moves.heading_bits of heading, which counts clockwise from the right.
typedef uint32_t Node;

// A Move, a turn, or EDGE_LINK plus a link's place in the list.
typedef uint32_t Edge;
enum { EDGE_CLOCKWISE = ALL_MOVES, EDGE_ANTICLOCKWISE, EDGE_LINK };

typedef enum { STEP_MOVE, STEP_TURN, STEP_LINK } StepKind;

typedef struct {
    Wide cost; // in price units
    uint32_t breaks;
    Node node;
    StepKind kind;
} Step;

typedef struct LinkIndex {
    CellTable first; // of the links at a cell
    uint32_t next[]; // at the same cell, for each link
} LinkIndex;

typedef struct {
    Grid grid;
    Prices prices;
    const Ground *grounds;
    const Link *links;
    const LinkIndex *link_index; // NULL without links
    bool backward;
    bool walls_block; // there are no breaks to spend
    bool has_corners; // some move is diagonal, and must mind the cells that it passes between
    unsigned heading_bits;
    Node first_heading, headings; // in which the search begins
    Node end_heading, end_mask;   // see node_may_end
    uint64_t by_cols;             // divides by the grid's columns when multiplied by
    Node offsets[ALL_MOVES];      // what each move adds to a node, modulo 2^32
    MoveSet at_parity[2][2];      // the unit's moves, by whether row and column are odd
    MoveSet by_open_sides[16];    // those that the corner rule allows, by the open straight moves
    uint8_t ahead[ALL_MOVES];     // the move that each heading makes
} Moves;

// For the task's direction, budget and facing.
Status moves_open(Moves *moves, Searcher *searcher, const Task *task);

// The first of the Moves.headings nodes in which a search begins at a cell.
static inline Node node_at(const Moves *moves, Cell cell)
{
    return (Node)grid_index(&moves->grid, cell) << moves->heading_bits | moves->first_heading;
}

// A backward search must end with the unit facing as it was told to.
static inline bool node_may_end(const Moves *moves, Node node)
{
    return (node & moves->end_mask) == moves->end_heading;
}

static inline uint32_t node_index(const Moves *moves, Node node)
{
    return node >> moves->heading_bits;
}

static inline Cell node_cell(const Moves *moves, Node node)
{
    uint64_t index = node_index(moves, node);
    uint64_t row = (uint64_t)((Wide)(2 * index) * moves->by_cols >> 64);
    return (Cell){(int32_t)row, (int32_t)(index - row * (uint32_t)moves->grid.cols)};
}

static ALWAYS_INLINE unsigned moves_on_grid(const Grid *grid, Cell cell)
{
    enum {
        UP = 1 << MOVE_UP | 1 << MOVE_UP_LEFT | 1 << MOVE_UP_RIGHT,
        DOWN = 1 << MOVE_DOWN | 1 << MOVE_DOWN_LEFT | 1 << MOVE_DOWN_RIGHT,
        LEFT = 1 << MOVE_LEFT | 1 << MOVE_UP_LEFT | 1 << MOVE_DOWN_LEFT,
        RIGHT = 1 << MOVE_RIGHT | 1 << MOVE_UP_RIGHT | 1 << MOVE_DOWN_RIGHT,
    };
    return ~((cell.row == 0 ? UP : 0U) | (cell.row == grid->rows - 1 ? DOWN : 0U) |
             (cell.col == 0 ? LEFT : 0U) | (cell.col == grid->cols - 1 ? RIGHT : 0U));
}

// For each way that three cells side by side can be set, the moves that lead into those that are.
#define INTO_THREE(a, b, c)                                          \
    {                                                                \
        0, a, b, (a) | (b), c, (a) | (c), (b) | (c), (a) | (b) | (c) \
    }

// The moves that lead into a cell of the plane. Those that leave the grid may be among them.
static ALWAYS_INLINE unsigned moves_into(const Grid *grid, const uint64_t *plane, Cell cell)
{
    static const MoveSet into[3][8] = {
        INTO_THREE(1 << MOVE_UP_LEFT, 1 << MOVE_UP, 1 << MOVE_UP_RIGHT),
        INTO_THREE(1 << MOVE_LEFT, 0, 1 << MOVE_RIGHT),
        INTO_THREE(1 << MOVE_DOWN_LEFT, 1 << MOVE_DOWN, 1 << MOVE_DOWN_RIGHT),
    };
    bool at_edge = cell.col == 0;
    size_t middle = grid_index(grid, cell) - !at_edge, cols = (size_t)grid->cols;
    size_t firsts[] = {cell.row > 0 ? middle - cols : middle, middle,
                       cell.row < grid->rows - 1 ? middle + cols : middle};
    unsigned set = 0;
#pragma GCC unroll 3
    for (size_t i = 0; i < COUNT_OF(firsts); i++) {
        uint16_t bits;
        memcpy(&bits, (const char *)plane + firsts[i] / 8, sizeof bits);
        set |= into[i][(unsigned)bits >> firsts[i] % 8 << at_edge & 7];
    }
    return set;
}

// Of these moves, those that lead into a cell of that kind. Slow, but it sees the grid's edits.
unsigned moves_into_kind(const Grid *grid, Cell cell, unsigned set, CellKind kind);

static ALWAYS_INLINE MoveSet exits_at(const Moves *moves, Node node)
{
    uint32_t index = node_index(moves, node);
    return grid_edit(&moves->grid, index) ? EVERY_MOVE : moves->grid.exits[index];
}

// Of these moves from a node, those that one-way cells allow.
static ALWAYS_INLINE unsigned moves_with_the_flow(const Moves *moves, Node node, unsigned set)
{
    if (!moves->backward)
        return set & exits_at(moves, node);
    for (unsigned rest = set; rest; rest &= rest - 1) {
        unsigned move = (unsigned)__builtin_ctz(rest);
        MoveSet exits = exits_at(moves, node + moves->offsets[move]);
        set &= ~((~(unsigned)exits >> (move ^ 1) & 1U) << move);
    }
    return set;
}

// A bit for each of the node's moves and turns that is open.
static ALWAYS_INLINE unsigned edges_from(const Moves *moves, Node node)
{
    const Grid *grid = &moves->grid;
    Cell cell = node_cell(moves, node);
    unsigned set = moves->at_parity[cell.row & 1][cell.col & 1] & moves_on_grid(grid, cell);
    unsigned solids = grid->solids ? moves_into(grid, grid->solids, cell) : 0;
    unsigned walls =
        moves->walls_block | moves->has_corners ? moves_into(grid, grid->walls, cell) : 0;
    if (UNLIKELY(grid->edits)) {
        walls = moves_into_kind(grid, cell, set, CELL_WALL);
        solids = moves_into_kind(grid, cell, set, CELL_SOLID);
    }
    set &= moves->by_open_sides[~(walls | solids) & STRAIGHT_SET];
    set &= ~(solids | (moves->walls_block ? walls : 0));
    if (grid->exits)
        set = moves_with_the_flow(moves, node, set);
    if (!moves->heading_bits)
        return set;
    unsigned heading = node & ((1U << moves->heading_bits) - 1);
    return (set & 1U << moves->ahead[heading]) | 1 << EDGE_CLOCKWISE | 1 << EDGE_ANTICLOCKWISE;
}

// Where a move or a turn leads.
static ALWAYS_INLINE Node node_after(const Moves *moves, Node node, Edge edge)
{
    if (edge < ALL_MOVES)
        return node + moves->offsets[edge];
    Node headings = (1U << moves->heading_bits) - 1;
    return (node & ~headings) | ((edge == EDGE_CLOCKWISE ? node + 1 : node - 1) & headings);
}

// For next_link.
Edge first_usable_link(const Moves *moves, uint32_t place);

// The node's first link, or the one after `edge`; 0 if there is no more.
static ALWAYS_INLINE Edge next_link(const Moves *moves, Node node, Edge edge)
{
    const LinkIndex *index = moves->link_index;
    if (!index)
        return 0;
    uint32_t place = edge ? index->next[edge - EDGE_LINK]
                          : cell_table_slot(index->first, node_index(moves, node))->place;
    return place == NOT_LISTED ? 0 : first_usable_link(moves, place);
}

// What it takes to enter the later of a step's two cells.
static ALWAYS_INLINE Ground ground_entered(const Moves *moves, Node from, Node to)
{
    const Grid *grid = &moves->grid;
    uint32_t index = node_index(moves, moves->backward ? from : to);
    const Edit *edit = grid_edit(grid, index);
    if (edit)
        return (Ground){COST_ONE / moves->prices.survey->unit, edit->kind == CELL_WALL};
    return moves->grounds[grid->ground_of ? grid->ground_of[index] : plane_has(grid->walls, index)];
}

// The step may use more breaks than the budget has.
static ALWAYS_INLINE Step step_along(const Moves *moves, Node node, Edge edge)
{
    const Prices *prices = &moves->prices;
    if (edge < ALL_MOVES) {
        Node to = node_after(moves, node, edge);
        Ground ground = ground_entered(moves, node, to);
        uint64_t factor = edge < STRAIGHT_MOVES ? prices->straight : prices->diagonal;
        if (moves->grid.walls_right)
            ground.strength += grid_thin_wall(&moves->grid, node_cell(moves, node), edge);
        return (Step){(Wide)ground.cost * factor, ground.strength, to, STEP_MOVE};
    }
    if (edge < EDGE_LINK) { // from one heading to the next
        Wide cost = prices->eighth_turn * (ALL_MOVES >> moves->heading_bits);
        return (Step){cost, 0, node_after(moves, node, edge), STEP_TURN};
    }
    const Link *link = &moves->links[edge - EDGE_LINK];
    Node index = (Node)grid_index(&moves->grid, moves->backward ? link->from : link->to);
    Node to = index << moves->heading_bits | (node & ((1U << moves->heading_bits) - 1));
    return (Step){price_of_link(prices, link), ground_entered(moves, node, to).strength, to,
                  STEP_LINK};
}
