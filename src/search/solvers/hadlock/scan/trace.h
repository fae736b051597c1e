// The way back through a scan, along its arrows.
#pragma once

#include "search/solvers/hadlock/scan/scan.h"

// Writes the moves that lead back to the source from a cell that was first reached with `label`,
// and returns how many they are. The task must have asked for the path.
uint32_t trace_back(const Scan *scan, Cell cell, DetourLabel label, uint8_t *moves);
