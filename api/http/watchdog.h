// Ends the connections that have had their time, or whose place is needed, and the jobs that
// nobody is waiting for.
//
// libmicrohttpd's own timeout starts again with every byte, so a client could drip for ever. These
// deadlines run from the start of a phase, whatever arrives.
#pragma once

#include "http/connection.h"

// Starts zeroed.
typedef struct {
    uint64_t next_sweep, next_probe;
} Watchdog;

// Looks at every connection, and sets the time of the next sweep.
void watchdog_sweep(Watchdog *watchdog, Shard *shard, uint64_t now);

// Cuts the least useful connections, while the shard has more than its share.
void watchdog_make_room(Shard *shard, uint64_t now);
