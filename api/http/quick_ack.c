#include "http/quick_ack.h"

#include <netinet/in.h>
#include <netinet/tcp.h>

#include "base/util.h"

void quick_ack_add(QuickAcks *acks, int socket)
{
    if (acks->count == COUNT_OF(acks->sockets))
        quick_ack_flush(acks);
    acks->sockets[acks->count++] = socket;
}

void quick_ack_withdraw(QuickAcks *acks, int socket)
{
    if (acks->count && acks->sockets[acks->count - 1] == socket)
        acks->count--;
}

void quick_ack_flush(QuickAcks *acks)
{
    while (acks->count)
        setsockopt(acks->sockets[--acks->count], IPPROTO_TCP, TCP_QUICKACK, &(int){1}, sizeof(int));
}
