// A worker's memory, and how much of it a job really used.
#pragma once

#include "base/arena.h"
#include "base/buffer.h"

// Of the service's default size.
Arena workspace_open(void);

// The bytes in pages touched since it was opened.
size_t workspace_touched(const Arena *arena);

// Where jobs get their buffers: as in the service, large ones are used again.
BufferStore *workspace_store(void);
