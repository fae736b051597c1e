// Pictures: a pixel is a cell, of value 1 if it is dark and 0 if it is light.
#pragma once

#include "codec/read/reader.h"

// Whether the body has a picture's signature, even that of a kind which is refused by name.
bool is_picture(Bytes body);

bool read_picture(Reader *reader);
