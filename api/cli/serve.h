// The command that runs the service. argv[0] is its name.
#pragma once

int command_serve(int argc, char **argv);
