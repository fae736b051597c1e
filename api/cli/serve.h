// The commands that run the service and ask after it. argv[0] is the command's name.
#pragma once

int command_serve(int argc, char **argv);
int command_health(int argc, char **argv);
