// PNG files of every colour type and depth, through libpng.
#pragma once

#include "codec/formats/picture/pixels.h"

bool is_png(Bytes body);

// Feeds `reader->text` to the pixels.
bool decode_png(Reader *reader, Pixels *pixels);
