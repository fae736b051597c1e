#include "load.h"

#include <netinet/tcp.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <unistd.h>

#include "../harness/answer.h"
#include "../harness/require.h"

#define READ_SIZE (64 * KIB)

enum {
    PATIENCE_SECONDS = 30,
    EVENTS_AT_ONCE = 64,
};

typedef struct Line {
    int socket;
    Buffer received;
} Line;

static int connect_to(uint16_t port)
{
    int fd = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), on = 1;
    struct sockaddr_in address = loopback_address(port);
    struct timeval patience = {.tv_sec = PATIENCE_SECONDS};
    REQUIRE(setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on) == 0 &&
                setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience) == 0 &&
                connect(fd, (struct sockaddr *)&address, sizeof address) == 0,
            "cannot connect to port %d", port);
    return fd;
}

static void send_request(const Load *load, const Line *line)
{
    for (Bytes rest = buffer_bytes(&load->request); rest.length > 0;) {
        ssize_t sent = send(line->socket, rest.data, rest.length, MSG_NOSIGNAL);
        REQUIRE(sent > 0, "a server did not take a whole request");
        rest = bytes_between(rest.data + sent, bytes_end(rest));
    }
}

// The body, once all of it is here; until then `data` is NULL.
static Bytes whole_body(Bytes received)
{
    const char *gap = memmem(received.data, received.length, "\r\n\r\n", 4);
    if (!gap)
        return (Bytes){0};
    Bytes length = answer_after(bytes_between(received.data, gap), "Content-Length:");
    Bytes body = bytes_between(gap + 4, bytes_end(received));
    return (int64_t)body.length >= answer_take_number(&length) ? body : (Bytes){0};
}

// True when this completes an answer.
static bool receive(const Load *load, Line *line)
{
    char *room = buffer_reserve(&line->received, READ_SIZE);
    ssize_t length = room ? recv(line->socket, room, READ_SIZE, 0) : -1;
    REQUIRE(length > 0, "a server did not give a whole answer");
    line->received.length += (size_t)length;
    Bytes body = whole_body(buffer_bytes(&line->received));
    if (!body.data)
        return false;
    require_equal("a request", "the distance", answer_take_distance(&body), load->distance);
    line->received.length = 0;
    return true;
}

static void exchange(const Load *load, size_t requests)
{
    size_t sent = 0, answered = 0;
    while (sent < load->pressure.connections)
        send_request(load, &load->lines[sent++]);
    while (answered < requests) {
        struct epoll_event events[EVENTS_AT_ONCE];
        int ready = epoll_wait(load->epoll, events, EVENTS_AT_ONCE, PATIENCE_SECONDS * 1000);
        REQUIRE(ready > 0, "a server stopped answering");
        for (int i = 0; i < ready; i++) {
            if (!receive(load, events[i].data.ptr))
                continue;
            answered++;
            if (sent++ < requests)
                send_request(load, events[i].data.ptr);
        }
    }
}

static Buffer post_of(Bytes body)
{
    Buffer request = buffer_make(NULL, 1024 * MIB);
    buffer_print(&request,
                 "POST /solve HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
                 "Content-Length: %zu\r\n\r\n",
                 body.length);
    buffer_append(&request, body);
    return request;
}

static Load connect_all(const Server *server, Buffer request, int64_t distance, Pressure pressure)
{
    Load load = {.pressure = pressure,
                 .distance = distance,
                 .request = request,
                 .lines = ALLOCATE(Line, pressure.connections),
                 .epoll = epoll_create1(EPOLL_CLOEXEC)};
    for (Line *line = load.lines; line < load.lines + pressure.connections; line++) {
        *line = (Line){connect_to(server->port), buffer_make(NULL, 1024 * MIB)};
        struct epoll_event event = {.events = EPOLLIN, .data.ptr = line};
        REQUIRE(epoll_ctl(load.epoll, EPOLL_CTL_ADD, line->socket, &event) == 0,
                "cannot watch a connection");
    }
    return load;
}

Load load_open(const Server *server, Bytes body, int64_t distance, Pressure pressure)
{
    Load load = connect_all(server, post_of(body), distance, pressure);
    exchange(&load, pressure.connections);
    return load;
}

Load load_get(const Server *server, const char *target, int64_t distance, Pressure pressure)
{
    Buffer request = buffer_make(NULL, MIB);
    buffer_print(&request, "GET %s HTTP/1.1\r\nHost: localhost\r\n\r\n", target);
    Load load = connect_all(server, request, distance, pressure);
    exchange(&load, pressure.connections);
    return load;
}

Load load_park(const Server *server, Bytes body, size_t connections)
{
    Load load = connect_all(server, post_of(body), 0, (Pressure){connections, connections});
    for (size_t i = 0; i < connections; i++)
        send_request(&load, &load.lines[i]);
    return load;
}

void load_close(Load *load)
{
    for (size_t i = 0; i < load->pressure.connections; i++) {
        close(load->lines[i].socket);
        buffer_release(&load->lines[i].received);
    }
    close(load->epoll);
    free(load->lines);
    buffer_release(&load->request);
}

void load_run(void *context)
{
    const Load *load = context;
    exchange(load, load->pressure.requests);
}
