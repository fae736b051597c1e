// Whether a picture's walls are plain to see, or it needs a `threshold`.
#pragma once

#include "codec/formats/picture/pixels.h"

enum { DEFAULT_THRESHOLD = 128 };

// Refuses a picture that the default may misread, and suggests the thresholds that settle it.
bool check_default_threshold(Reader *reader, const Pixels *pixels);
