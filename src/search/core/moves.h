// The successor function: where a unit can go next, and what that takes. Every movement rule is
// written here and nowhere else.
//
// A node is a cell and, where turning costs something, the direction faced. Its edges are the eight
// moves, a turn on the spot either way, and its links. `edges_from` and `next_link` say which are
// open, and `step_along` what one takes.
#pragma once

#include "search/core/cell_table.h"
#include "search/core/prices.h"
#include "search/core/surroundings.h"
#include "search/core/task.h"

// A grid_index above Moves.heading_bits of heading, which counts clockwise from the right.
typedef uint32_t Node;

// A Move, a turn, or EDGE_LINK plus a link's place in the list.
typedef uint32_t Edge;
enum { EDGE_CLOCKWISE = ALL_MOVES, EDGE_ANTICLOCKWISE, EDGE_LINK };

typedef struct {
    Wide cost; // in price units
    uint32_t breaks;
    Node node;
    StepKind kind;
} Step;

typedef struct LinkIndex {
    CellFilter filter;
    CellTable first; // of the links at a cell
    uint32_t next[]; // at the same cell, for each link
} LinkIndex;

typedef struct {
    Grid grid;
    Prices prices;
    const Link *links;
    const LinkIndex *link_index; // NULL without links
    bool backward;
    bool walls_block; // there are no breaks to spend
    bool has_corners; // some move is diagonal, and must mind the cells that it passes between
    bool hex;
    unsigned heading_bits;
    Node first_heading, headings; // in which the search begins
    Node end_heading, end_mask;   // see node_may_end
    uint64_t by_cols;             // divides by the grid's columns when multiplied by
    Node offsets[ALL_MOVES];      // what each move adds to a node, modulo 2^32
    MoveSet at_parity[2][2];      // a hexagon's moves, by whether row and column are odd
    MoveSet by_open_sides[16];    // those that the corner rule allows, by the open straight moves
    uint8_t ahead[ALL_MOVES];     // the move that each heading makes
} Moves;

// Turning that costs something needs four headings, or eight if the unit can face a corner.
static inline unsigned heading_bits_for(Movement movement, const Task *task)
{
    bool faces_corner = movement.diagonal || (task->has_facing && task->facing > MOVE_UP);
    return movement.turn_cost ? 2U + faces_corner : 0;
}

// Sets up the moves for the task's direction, budget and facing.
Status moves_open(Moves *moves, Searcher *searcher, const Task *task);

// Takes scratch for an item of `size` bytes for each node, all filled with `byte`. There is room
// on either side for a move off the grid.
Status node_array_open(void **array, const Searcher *searcher, const Moves *moves, size_t size,
                       uint8_t byte);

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

static ALWAYS_INLINE Edge move_ahead(const Moves *moves, Node node)
{
    return moves->ahead[node & ((1U << moves->heading_bits) - 1)];
}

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

// A bit for each of the node's moves and turns that is open, given what lies around its cell.
static ALWAYS_INLINE unsigned edges_among(const Moves *moves, Node node, Surroundings around)
{
    unsigned blocked = around.walls | around.solids;
    unsigned set = moves->by_open_sides[~blocked & STRAIGHT_SET];
    set &= ~(moves->walls_block ? blocked : around.solids);
    if (moves->hex) {
        Cell cell = node_cell(moves, node);
        set &= moves->at_parity[cell.row & 1][cell.col & 1];
    }
    if (moves->grid.exits)
        set = moves_with_the_flow(moves, node, set);
    if (!moves->heading_bits)
        return set;
    return (set & 1U << move_ahead(moves, node)) | 1 << EDGE_CLOCKWISE | 1 << EDGE_ANTICLOCKWISE;
}

static ALWAYS_INLINE unsigned edges_from(const Moves *moves, Node node)
{
    return edges_among(moves, node, surroundings_of(&moves->grid, node_cell(moves, node)));
}

// Where an edge leads.
static ALWAYS_INLINE Node node_after(const Moves *moves, Node node, Edge edge)
{
    Node headings = (1U << moves->heading_bits) - 1;
    if (edge < ALL_MOVES)
        return node + moves->offsets[edge];
    if (edge < EDGE_LINK)
        return (node & ~headings) | ((edge == EDGE_CLOCKWISE ? node + 1 : node - 1) & headings);
    const Link *link = &moves->links[edge - EDGE_LINK];
    Node index = (Node)grid_index(&moves->grid, moves->backward ? link->from : link->to);
    return index << moves->heading_bits | (node & headings);
}

// For next_link.
Edge first_usable_link(const Moves *moves, uint32_t place);

// The node's first link, or the one after `edge`; 0 if there is no more.
static ALWAYS_INLINE Edge next_link(const Moves *moves, Node node, Edge edge)
{
    const LinkIndex *index = moves->link_index;
    if (!index || LIKELY(!cell_filter_may_have(&index->filter, node_index(moves, node))))
        return 0;
    uint32_t place = edge ? index->next[edge - EDGE_LINK]
                          : cell_table_slot(index->first, node_index(moves, node))->place;
    return place == NOT_LISTED ? 0 : first_usable_link(moves, place);
}

// The later of a step's two cells, which is the one that it pays for.
static ALWAYS_INLINE uint32_t cell_entered(const Moves *moves, Node node, Edge edge)
{
    return node_index(moves, moves->backward ? node : node_after(moves, node, edge));
}

static ALWAYS_INLINE size_t ground_number(const Grid *grid, uint32_t index)
{
    return grid->ground_of ? grid->ground_of[index] : plane_has(grid->walls, index);
}

static ALWAYS_INLINE bool crosses_thin_wall(const Moves *moves, Node node, Edge edge)
{
    return moves->grid.walls_right && grid_thin_wall(&moves->grid, node_cell(moves, node), edge);
}

// The step may use more breaks than the budget has.
static ALWAYS_INLINE Step step_along(const Moves *moves, Node node, Edge edge)
{
    const Prices *prices = &moves->prices;
    Node to = node_after(moves, node, edge);
    if (edge >= ALL_MOVES && edge < EDGE_LINK) // from one heading to the next
        return (Step){prices->eighth_turn * (ALL_MOVES >> moves->heading_bits), 0, to, STEP_TURN};

    uint32_t index = cell_entered(moves, node, edge);
    const Edit *edit = grid_edit(&moves->grid, index);
    Ground ground = edit ? (Ground){COST_ONE / prices->survey->unit, edit->kind == CELL_WALL}
                         : prices->survey->grounds[ground_number(&moves->grid, index)];
    if (edge >= EDGE_LINK)
        return (Step){price_of_link(prices, &moves->links[edge - EDGE_LINK]), ground.strength, to,
                      STEP_LINK};
    return (Step){(Wide)ground.cost * (edge < STRAIGHT_MOVES ? prices->straight : prices->diagonal),
                  ground.strength + crosses_thin_wall(moves, node, edge), to, STEP_MOVE};
}

// On a grid with no edits, steps of one class take the same. There are two classes for each ground,
// then one for turns, and one for each link.
static ALWAYS_INLINE size_t step_class(const Moves *moves, Node node, Edge edge)
{
    if (edge >= ALL_MOVES)
        return 2 * MAX(moves->grid.ground_count, 2U) +
               (edge < EDGE_LINK ? 0 : edge - EDGE_LINK + 1);
    bool is_more = (edge >= STRAIGHT_MOVES && !moves->hex) || crosses_thin_wall(moves, node, edge);
    return 2 * ground_number(&moves->grid, cell_entered(moves, node, edge)) + is_more;
}

static inline size_t step_classes(const Searcher *searcher)
{
    return 2 * MAX(searcher->grid->ground_count, 2U) + 1 + searcher->movement.links.count;
}
