// One request, from its first line to its answer: admit, receive, dispatch, respond. These are the
// callbacks that libmicrohttpd drives; its state for a request is our Connection.
#pragma once

#include "http/connection.h"

void *exchange_begin(void *unused, const char *target, struct MHD_Connection *handle);

// Called after the headers, with each piece of the body, after the last, and after resuming.
enum MHD_Result exchange_continue(void *unused, struct MHD_Connection *handle, const char *url,
                                  const char *method, const char *version, const char *piece,
                                  size_t *piece_length, void **state);

void exchange_end(void *unused, struct MHD_Connection *handle, void **state,
                  enum MHD_RequestTerminationCode reason);

// Gives back the exchange's memory, and zeroes it.
void exchange_release(Exchange *exchange);
