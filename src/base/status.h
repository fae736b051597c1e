// How a piece of the engine's work ended. "No path" is an answer, not a status.
#pragma once

typedef enum {
    STATUS_OK,
    STATUS_OUT_OF_MEMORY, // the workspace is too small for this
    STATUS_OUT_OF_TIME,   // the deadline passed, or the work was cancelled
    STATUS_OUT_OF_WORK,   // the meter's work limit was reached
    STATUS_GAVE_UP,       // one solver leaves its task to the next; never leaves the plan
} Status;

// Returns from the calling function unless `call` succeeds.
#define TRY(call)                \
    do {                         \
        Status tried_ = (call);  \
        if (tried_ != STATUS_OK) \
            return tried_;       \
    } while (0)
