#include "http/exchange.h"

#include "base/clock.h"
#include "codec/escape.h"
#include "http/auth.h"
#include "http/cors.h"
#include "http/dispatch.h"
#include "http/pages.h"
#include "http/response.h"

// A client that is still sending when the connection closes gets a reset, and never reads why. So
// a refused body is read and dropped, up to this much beyond twice the limit.
#define DROP_ALLOWANCE (64 * MIB)

void *exchange_begin(void *unused, const char *target, struct MHD_Connection *handle)
{
    (void)unused;
    Connection *connection =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (!connection || connection->phase == PHASE_CUT)
        return NULL;
    if (connection->phase == PHASE_IDLE)
        connection->since = clock_now();
    connection->phase = PHASE_HEAD;
    head_add_target(&connection->exchange.head, target ? target : "");
    return connection;
}

static enum MHD_Result read_header(void *context, enum MHD_ValueKind kind, const char *name,
                                   size_t name_length, const char *value, size_t value_length)
{
    (void)kind;
    Head *head = context;
    // 0.9.75 joins a continuation line to the header's name, not its value, so "Transfer-: chunked"
    // and " Encoding" become a header that no proxy saw. Such a name has moved past its value.
    if ((uintptr_t)value < (uintptr_t)name + name_length)
        head->fault = "A header continues on a second line. Write each header on one.";
    head_add_header(head, (Bytes){name, name_length}, (Bytes){value ? value : "", value_length});
    return MHD_YES;
}

static bool refuse_size(const Connection *connection, Problem *problem)
{
    size_t limit = config_of(connection)->limits.max_body;
    return fail(problem, PROBLEM_BODY_TOO_LARGE,
                "The body is larger than the limit of %zu bytes. Send the grid as row strings or "
                "packed bits, which are shorter, or raise %s.",
                limit, flag_to_raise("--max-body", limit, connection->shard->service->store));
}

static bool wants_job(const Exchange *exchange)
{
    return (route_is_job(exchange->route) || exchange->route == ROUTE_MAP) &&
           !has_method(exchange, "OPTIONS");
}

static bool needs_key(const Exchange *exchange)
{
    return wants_job(exchange) ||
           (exchange->route == ROUTE_MAPS && !has_method(exchange, "OPTIONS"));
}

static Bytes map_in_url(const Connection *connection)
{
    const Exchange *exchange = &connection->exchange;
    if (exchange->route == ROUTE_MAP)
        return bytes_of(exchange->path + strlen(MAP_PATH));
    Bytes name = {0};
    MHD_lookup_connection_value_n(connection->handle, MHD_GET_ARGUMENT_KIND, "map", strlen("map"),
                                  &name.data, &name.length);
    return name;
}

// Caches and the ETag go by the URL alone.
static bool check_no_body(const Exchange *exchange, Problem *problem)
{
    return has_method(exchange, "POST") || !(exchange->head.length || exchange->head.chunked) ||
           fail(problem, PROBLEM_BAD_REQUEST,
                "A %s takes no body. Put the fields in the query string, or use POST.",
                exchange->method);
}

// DNS rebinding: a page whose own name has been pointed at loopback is of the same origin, so CORS
// does not stop it. Only Host gives it away.
static bool check_host(const Config *config, const char *host, Problem *problem)
{
    bool is_private = config->maps && !*config->api_key &&
                      strcmp(config->cors_origins, CORS_LOCAL) == 0 &&
                      (cors_is_local_host(config->host) || strcmp(config->host, "::1") == 0);
    return !is_private || !host || cors_is_local_host(host) ||
           fail(problem, PROBLEM_BAD_REQUEST,
                "This service keeps its maps to its own machine, but Host is \"%s\". Call it as "
                "localhost or 127.0.0.1. Behind a proxy, give it an API key, or name the site in "
                "--cors-origins.",
                excerpt(bytes_of(host)).text);
}

static bool admit(const Connection *connection, Problem *problem)
{
    const Exchange *exchange = &connection->exchange;
    const Head *head = &exchange->head;
    const Config *config = config_of(connection);
    // Any preflight passes, so that a page gets to read its 404.
    bool preflight = head->preflight && has_method(exchange, "OPTIONS");
    if (!preflight && !route_check(exchange->route, exchange->map.data != NULL, exchange->method,
                                   exchange->path, problem))
        return false;
    if (needs_key(exchange) && !(auth_check(head->authorization, config->api_key, problem) &&
                                 check_host(config, head->host, problem)))
        return false;
    if (wants_job(exchange) &&
        !(check_no_body(exchange, problem) && head_check_media(head, problem)))
        return false;
    return head->length <= config->limits.max_body || refuse_size(connection, problem);
}

// An answer given in this first call makes the library close the connection. That suits broken
// framing, and a client that waits to be asked for its body; other refusals wait for the last call.
static bool on_headers(Connection *connection, const char *version)
{
    Exchange *exchange = &connection->exchange;
    Head *head = &exchange->head;
    Problem *problem = &exchange->reply.problem;
    size_t max_body = config_of(connection)->limits.max_body;
    exchange->route = route_find(exchange->path);
    exchange->map = map_in_url(connection);
    MHD_get_connection_values_n(connection->handle, MHD_HEADER_KIND, read_header, head);
    if (!head_check_framing(head, version, problem) ||
        (!admit(connection, problem) && head->expects_continue))
        return respond(connection);

    connection->phase = PHASE_BODY;
    if (head->length > max_body)
        respond_at_once(connection);
    // Nothing is set aside yet: memory is spent on bytes that arrive, not on promised ones.
    exchange->body =
        buffer_make(connection->shard->service->store, head->chunked ? max_body : head->length);
    quick_ack_add(&connection->shard->acks, connection->socket);
    return true;
}

static bool on_body(Connection *connection, Bytes piece)
{
    Exchange *exchange = &connection->exchange;
    Problem *problem = &exchange->reply.problem;
    size_t max_body = config_of(connection)->limits.max_body;
    exchange->received += piece.length;
    if (exchange->received > max_body && !exchange->answered) {
        refuse_size(connection, problem);
        respond_at_once(connection);
    }
    if (!problem->code && wants_job(exchange))
        buffer_append(&exchange->body, piece);
    if (exchange->body.fault)
        fail_for_buffer_memory(problem);
    if (problem->code)
        buffer_release(&exchange->body);
    return exchange->received <= 2 * max_body + DROP_ALLOWANCE;
}

static Dispatch get_page(Connection *connection)
{
    Exchange *exchange = &connection->exchange;
    Page page =
        page_get(connection->shard->service, exchange->route, exchange->path, &exchange->reply);
    exchange->content = page.content;
    exchange->etag = page.etag;
    exchange->unchanged = etag_matches(&page.etag, exchange->head.if_none_match);
    return dispatch_content(connection);
}

static bool on_request(Connection *connection)
{
    Exchange *exchange = &connection->exchange;
    quick_ack_withdraw(&connection->shard->acks, connection->socket);
    if (exchange->answered)
        return false;
    if (exchange->reply.problem.code || has_method(exchange, "OPTIONS"))
        return respond(connection);
    Dispatch dispatch = wants_job(exchange) ? dispatch_job(connection) : get_page(connection);
    return dispatch == DISPATCH_SUSPENDED || respond(connection);
}

static bool advance(Connection *connection, const char *version, Bytes piece)
{
    switch (connection->phase) {
    case PHASE_HEAD:
        return on_headers(connection, version);
    case PHASE_BODY:
        return piece.length ? on_body(connection, piece) : on_request(connection);
    case PHASE_POOLED:
        dispatch_resume(connection);
        return respond(connection);
    default:
        return false;
    }
}

enum MHD_Result exchange_continue(void *unused, struct MHD_Connection *handle, const char *url,
                                  const char *method, const char *version, const char *piece,
                                  size_t *piece_length, void **state)
{
    (void)unused, (void)handle;
    Connection *connection = *state;
    if (!connection)
        return MHD_NO;
    connection->exchange.method = method;
    connection->exchange.path = path_of_target(url);
    Bytes taken = {piece, *piece_length};
    *piece_length = 0;
    return advance(connection, version, taken) ? MHD_YES : MHD_NO;
}

void exchange_end(void *unused, struct MHD_Connection *handle, void **state,
                  enum MHD_RequestTerminationCode reason)
{
    (void)unused, (void)handle, (void)reason;
    Connection *connection = *state;
    if (!connection)
        return;
    exchange_release(&connection->exchange);
    if (connection->phase != PHASE_CUT)
        connection->phase = PHASE_IDLE;
    connection->since = clock_now();
    connection->used = true;
}

void exchange_release(Exchange *exchange)
{
    buffer_release(&exchange->body);
    buffer_release(&exchange->options);
    buffer_release(&exchange->reply.answer);
    *exchange = (Exchange){0};
}
