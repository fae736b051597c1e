// A grid pasted from source code or a console: Python, C, Java, JavaScript, NumPy or MATLAB.
#pragma once

#include "codec/read/reader.h"

// Whether the text begins as such a grid does.
bool is_literal(const Reader *reader);

bool read_literal(Reader *reader);
