// Turns a connection's reply into status, headers and body, and counts and logs it.
#pragma once

#include "http/connection.h"

// Sends the reply's problem if it has one, and otherwise the exchange's content.
// False if the connection can only be closed.
bool respond(Connection *connection);

// Writes the reply's problem straight to the socket, which must then be closed. The library takes
// no answer while a request is still arriving, which is just when 408 and 413 are due.
void respond_at_once(Connection *connection);
