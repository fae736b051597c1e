// PBM, PGM and PPM files, plain and binary: P1 to P6.
#pragma once

#include "codec/formats/picture/pixels.h"

bool is_netpbm(Bytes body);

// Feeds `reader->text`, which must pass is_netpbm, to the pixels.
bool decode_netpbm(Reader *reader, Pixels *pixels);
