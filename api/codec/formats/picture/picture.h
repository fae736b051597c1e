// Pictures: a pixel is a cell, of value 1 if it is dark and 0 if it is light.
#pragma once

#include "codec/read/reader.h"

// True as well of the kinds of picture that are refused by name.
bool is_picture(Bytes body);

bool read_picture(Reader *reader);
