// Columns of spaces on either side of rows of characters, which may be layout or open ground.
#pragma once

#include "codec/formats/text/dialect.h"

// Sets the dialect's `indent`, `width`, `height` and `model`.
void sniff_margins(Sniffer *sniffer);
