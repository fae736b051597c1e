// What the threads of one server share.
#pragma once

#include <stdatomic.h>
#include <time.h>

#include "base/buffer_store.h"
#include "http/config.h"
#include "http/metrics.h"
#include "pool/pool.h"

// A server goes through these in order.
typedef enum {
    STAGE_SERVING,
    STAGE_UNREADY,   // /readyz fails, so that balancers turn away
    STAGE_FINISHING, // nothing is accepted, and connections close as they fall idle
    STAGE_ABORTING,  // the time for that has run out
} Stage;

typedef struct {
    const Config *config;
    BufferStore *store;
    Pool *pool;
    Metrics *metrics; // one for each I/O thread
    time_t start_time;
    _Atomic Stage stage;
} Service;
