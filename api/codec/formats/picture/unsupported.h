// The kinds of picture that are not read, so that they can be refused by name.
#pragma once

#include "base/bytes.h"

// "a JPEG", and the like; NULL if the body is none of them.
const char *unsupported_picture_kind(Bytes body);
