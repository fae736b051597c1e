#include "http/access_log.h"

#include <netdb.h>
#include <strings.h>

#include "http/log.h"
#include "http/proxies.h"

typedef struct {
    const char *trusted;
    AddressText client;
} Forwarding;

static enum MHD_Result follow_header(void *context, enum MHD_ValueKind kind, const char *name,
                                     const char *value)
{
    (void)kind;
    Forwarding *forwarding = context;
    if (value && strcasecmp(name, "X-Forwarded-For") == 0)
        proxy_follow(forwarding->trusted, value, &forwarding->client);
    return MHD_YES;
}

static void log_client(Buffer *line, const Connection *connection)
{
    const struct sockaddr *address =
        MHD_get_connection_info(connection->handle, MHD_CONNECTION_INFO_CLIENT_ADDRESS)
            ->client_addr;
    char peer[64];
    if (getnameinfo(address, sizeof(struct sockaddr_storage), peer, sizeof peer, NULL, 0,
                    NI_NUMERICHOST) != 0)
        return;
    Forwarding forwarding = {.trusted = config_of(connection)->trusted_proxies};
    if (connection->exchange.method && proxy_is_trusted(forwarding.trusted, peer))
        MHD_get_connection_values(connection->handle, MHD_HEADER_KIND, follow_header, &forwarding);
    bool forwarded = *forwarding.client.text != '\0';
    log_text(line, "client", forwarded ? forwarding.client.text : peer);
    log_text(line, "proxy", forwarded ? peer : NULL);
}

void access_log(const Connection *connection, Outcome outcome)
{
    Buffer line;
    if (!log_begin(&line, LOG_ACCESS, "request"))
        return;
    const Exchange *exchange = &connection->exchange;
    ProblemCode code = exchange->reply.problem.code;
    log_text(&line, "request_id", outcome.request_id);
    log_text(&line, "traceparent", exchange->head.traceparent);
    log_client(&line, connection);
    log_text(&line, "method", exchange->method);
    log_text(&line, "path", exchange->path);
    log_number(&line, "status", outcome.status);
    log_text(&line, "code", code ? problem_name(code) : NULL);
    log_number(&line, "bytes_in", exchange->received);
    log_number(&line, "bytes_out", outcome.bytes_out);
    log_milliseconds(&line, "duration_ms", outcome.nanoseconds);
    log_end(&line);
}
