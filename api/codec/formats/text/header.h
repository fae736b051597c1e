// The lines above a grid's rows: titles, column names or numbers, Markdown's rule, a size line.
#pragma once

#include "codec/formats/text/dialect.h"

// Moves the dialect's `rows` past them.
void sniff_header(Sniffer *sniffer);
