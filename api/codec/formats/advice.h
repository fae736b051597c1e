// What to tell someone whose grid was refused. Nothing here runs unless one was.
#pragma once

#include "codec/read/reader.h"

// Adds the likely cause and the suggestions to the problem of a reader that has failed. `read` is
// what it failed in: a suggestion is tried with it before it is made.
void advise(Reader *failed, bool (*read)(Reader *reader));
