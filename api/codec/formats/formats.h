// Reads a grid in any format that users keep one in.
//
// To add a format, give it a name in InputForm and INPUT_NAMES, a file that feeds the Reader, and
// a row in the table in formats.c.
#pragma once

#include "codec/read/read.h"

// Unwraps the job's body, looks for a format's signature, and splits a JSON request into its grid
// and its fields. Call body_close whether or not this succeeds.
bool body_open(Body *body, const Job *job, Arena *arena, Meter *meter, Problem *problem);

// Reads the grid as `options->input` says, or else in the format that it is recognised to be in.
// The reading is kept in the arena, and does not point into the body.
bool read_grid(const Body *body, const ReadOptions *options, Arena *arena, Meter *meter,
               Reading *reading, Problem *problem);
