// The command that asks the service whether it is up. argv[0] is its name.
#pragma once

int command_health(int argc, char **argv);
