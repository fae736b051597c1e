// Acknowledges the headers of requests whose bodies are being held back.
//
// A client with Nagle's algorithm on sends its body only once its headers are acknowledged, and the
// kernel delays that by 40 ms. Acknowledging every request at once would cost each a packet, so it
// is done only for the bodies that are still awaited at the end of an I/O thread's round.
#pragma once

#include <stddef.h>

// Starts zeroed.
typedef struct {
    size_t count;
    int sockets[64];
} QuickAcks;

// Says that a request's headers are here and its body is not, and later that it is.
void quick_ack_add(QuickAcks *acks, int socket);
void quick_ack_withdraw(QuickAcks *acks, int socket);

void quick_ack_flush(QuickAcks *acks);
