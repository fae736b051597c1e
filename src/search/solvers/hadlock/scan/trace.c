#include "search/solvers/hadlock/scan/trace.h"

uint32_t trace_back(const Scan *scan, Cell cell, DetourLabel label, uint8_t *moves)
{
    const Patches *patches = &scan->patches;
    Cell target = scan->ends.target;
    uint32_t steps = steps_to(scan->ends, cell, label.detours);
    for (uint32_t i = 0; i < steps; i++) {
        Spot spot = patches_spot(patches, cell);
        Patch *patch = patches->slots[spot.slot].patch;
        const Arrows *arrows = &patches_arrows(patches, patch)[label.breaks];
        bool sideways = cells_have(&arrows->sideways, spot);
        bool mirrored = sideways ? cell.col > target.col : cell.row > target.row;
        Move move =
            (sideways ? MOVE_RIGHT : MOVE_DOWN) ^ cells_have(&arrows->outward, spot) ^ mirrored;
        label.breaks -= cells_have(&patch->walls, spot);
        cell = cell_after(cell, move);
        moves[i] = (uint8_t)move;
    }
    return steps;
}
