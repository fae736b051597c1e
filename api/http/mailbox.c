#include "http/mailbox.h"

#include <sys/eventfd.h>
#include <unistd.h>

bool mailbox_open(Mailbox *mailbox)
{
    *mailbox = (Mailbox){.bell = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC),
                         .lock = PTHREAD_MUTEX_INITIALIZER};
    return mailbox->bell >= 0;
}

void mailbox_close(Mailbox *mailbox)
{
    if (mailbox->bell >= 0)
        close(mailbox->bell);
}

void mailbox_ring(Mailbox *mailbox)
{
    if (!atomic_exchange(&mailbox->rung, true))
        eventfd_write(mailbox->bell, 1);
}

void mailbox_post_arrival(Mailbox *mailbox, const Arrival *arrival)
{
    pthread_mutex_lock(&mailbox->lock);
    mailbox->mail.arrivals[mailbox->mail.arrival_count++] = *arrival;
    pthread_mutex_unlock(&mailbox->lock);
    mailbox_ring(mailbox);
}

void mailbox_post_resumption(Mailbox *mailbox, Resumption *resumption)
{
    pthread_mutex_lock(&mailbox->lock);
    resumption->next = mailbox->mail.resumptions;
    mailbox->mail.resumptions = resumption;
    pthread_mutex_unlock(&mailbox->lock);
    mailbox_ring(mailbox);
}

Mail mailbox_take(Mailbox *mailbox)
{
    mailbox->rung = false;
    pthread_mutex_lock(&mailbox->lock);
    Mail mail = mailbox->mail;
    mailbox->mail.resumptions = NULL;
    mailbox->mail.arrival_count = 0;
    pthread_mutex_unlock(&mailbox->lock);
    return mail;
}
