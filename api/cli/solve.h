// `gridsolve solve` and `gridsolve field`: one job, from a file or standard input.
#pragma once

// argv[0] is the command's name. Each returns the exit status: 0 for any answer, 2 for bad input,
// 1 if the machine failed it: no memory, or the answer could not be written.
int command_solve(int argc, char **argv);
int command_field(int argc, char **argv);
