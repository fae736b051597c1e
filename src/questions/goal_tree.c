#include "questions/goal_tree.h"

#include "grid/box.h"

enum {
    MAX_DEPTH = 64 // each level halves a side, and two sides have fewer bits than this
};

// A box without halves is a single cell.
typedef struct GoalBox {
    Box box;
    uint32_t first_goal;
    uint32_t goal_count;
    uint32_t halves; // where the two are
} GoalBox;

static GoalBox box_of(const Cell *goals, uint32_t first, uint32_t count)
{
    return (GoalBox){box_around((CellList){goals + first, count}), first, count, 0};
}

// Cuts across the longer side and moves the goals before the cut to the front. Returns how many.
static uint32_t partition(Cell *goals, uint32_t count, Box box)
{
    Cell cut = box.last;
    if (box.last.row - box.first.row > box.last.col - box.first.col)
        cut.row = box.first.row + (box.last.row - box.first.row) / 2;
    else
        cut.col = box.first.col + (box.last.col - box.first.col) / 2;
    uint32_t before = 0;
    for (uint32_t i = 0; i < count; i++) {
        Cell goal = goals[i];
        if (goal.row <= cut.row && goal.col <= cut.col) {
            goals[i] = goals[before];
            goals[before++] = goal;
        }
    }
    return before;
}

Status goal_tree_build(GoalTree *tree, const Searcher *searcher, CellList goals)
{
    Cell *sorted = ARENA_SCRATCH(searcher->arena, Cell, goals.count);
    GoalBox *boxes = ARENA_SCRATCH(searcher->arena, GoalBox, 2 * goals.count);
    if (!sorted || !boxes)
        return STATUS_OUT_OF_MEMORY;
    Movement movement = searcher->movement;
    for (size_t i = 0; i < goals.count; i++)
        sorted[i] = hex_to_axial(movement.hex, goals.cells[i]);
    *tree = (GoalTree){boxes, movement.diagonal != DIAGONAL_NEVER, movement.hex, searcher->meter};

    uint32_t count = 0;
    boxes[count++] = box_of(sorted, 0, (uint32_t)goals.count);
    for (GoalBox *whole = boxes; whole < boxes + count; whole++) {
        TRY(meter_spend(searcher->meter, whole->goal_count));
        if (cell_equal(whole->box.first, whole->box.last))
            continue;
        uint32_t before = partition(sorted + whole->first_goal, whole->goal_count, whole->box);
        whole->halves = count;
        boxes[count++] = box_of(sorted, whole->first_goal, before);
        boxes[count++] = box_of(sorted, whole->first_goal + before, whole->goal_count - before);
    }
    return STATUS_OK;
}

static uint64_t gap_to_box(const GoalTree *tree, const GoalBox *goals, Cell cell)
{
    if (tree->hex)
        return hexagons_to_box(goals->box, cell);
    uint64_t rows = rows_to_box(goals->box, cell);
    uint64_t cols = cols_to_box(goals->box, cell);
    return tree->straight_line ? rows * rows + cols * cols : rows + cols;
}

Status goal_tree_lower_gap(const GoalTree *tree, Cell cell, uint64_t *gap)
{
    const GoalBox *pending[MAX_DEPTH];
    pending[0] = tree->boxes;
    cell = hex_to_axial(tree->hex, cell);
    uint64_t work = 0;
    for (size_t count = 1; count > 0; work++) {
        const GoalBox *goals = pending[--count];
        if (gap_to_box(tree, goals, cell) >= *gap)
            continue;
        if (!goals->halves) {
            *gap = gap_to_box(tree, goals, cell);
            continue;
        }
        const GoalBox *halves = tree->boxes + goals->halves;
        bool nearer = gap_to_box(tree, &halves[1], cell) < gap_to_box(tree, &halves[0], cell);
        pending[count++] = &halves[!nearer];
        pending[count++] = &halves[nearer];
    }
    return meter_spend(tree->meter, work);
}
