// Works out the dialect of a grid of plain text.
#pragma once

#include "codec/formats/text/dialect.h"

// Fills in `*dialect`, and notes what it skips. Fails if the text has two sensible readings.
bool sniff_dialect(Reader *reader, Dialect *dialect);
