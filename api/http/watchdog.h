// Ends the connections that have had their time, or whose place is needed.
//
// libmicrohttpd's own timeout starts again with every byte, so a client could drip for ever. These
// deadlines run from the start of a phase, whatever arrives.
#pragma once

#include "http/loop.h"

// Looks at every connection, and sets the time of the loop's next sweep.
void watchdog_sweep(Loop *loop, uint64_t now);

// Cuts the least useful connections, while the loop has more than its share.
void watchdog_make_room(Loop *loop, uint64_t now);
