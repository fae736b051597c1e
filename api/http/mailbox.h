// What other threads leave for an I/O thread, and the bell that wakes it.
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <sys/socket.h>

#include "http/capacity.h"

typedef struct {
    int socket;
    socklen_t address_length;
    struct sockaddr_storage address;
} Arrival;

// A suspended connection whose task has ended. In 0.9.75, resuming it from a worker would not wake
// the I/O thread; so that thread does it.
typedef struct Resumption {
    struct MHD_Connection *handle;
    struct Resumption *next;
} Resumption;

typedef struct {
    Resumption *resumptions;
    size_t arrival_count;
    Arrival arrivals[SPARE_CONNECTIONS];
} Mail;

typedef struct {
    int bell; // an eventfd, for the owner to poll and read
    atomic_bool rung;
    pthread_mutex_t lock;
    Mail mail;
} Mailbox;

// Makes an empty mailbox. On failure errno is set. Either way, close it later.
bool mailbox_open(Mailbox *mailbox);
void mailbox_close(Mailbox *mailbox);

// Wakes the owner. The two that post do so too.
void mailbox_ring(Mailbox *mailbox);

// At most SPARE_CONNECTIONS arrivals may be waiting.
void mailbox_post_arrival(Mailbox *mailbox, const Arrival *arrival);
void mailbox_post_resumption(Mailbox *mailbox, Resumption *resumption);

// Empties the mailbox, and returns what it held.
Mail mailbox_take(Mailbox *mailbox);
