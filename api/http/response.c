#include "http/response.h"

#include <assert.h>

#include "base/clock.h"
#include "codec/number.h"
#include "http/access_log.h"
#include "http/cors.h"

#define CONTENT_SECURITY_POLICY                                                      \
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: " \
    "blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

typedef struct {
    const char *name, *value;
} Header;

typedef struct {
    unsigned status;
    Bytes body;
    const char *request_id;
    size_t header_count;
    Header headers[16];
    char made_up_id[17];
    char timing[128];
} Response;

static void add(Response *response, const char *name, const char *value)
{
    assert(response->header_count < COUNT_OF(response->headers));
    response->headers[response->header_count++] = (Header){name, value};
}

static void add_request_id(Response *response, Connection *connection)
{
    response->request_id = connection->exchange.head.request_id;
    if (!response->request_id) {
        uint64_t id = connection->shard->next_request_id++;
        for (size_t i = 16; i-- > 0; id >>= 4)
            response->made_up_id[i] = "0123456789abcdef"[id & 15];
        response->request_id = response->made_up_id;
    }
    add(response, "X-Request-Id", response->request_id);
}

// Tells caches which of the request's headers chose this answer.
static void add_vary(Response *response, const char *cors_list, const Exchange *exchange)
{
    bool by_encoding = exchange->gzipped || exchange->unchanged || is_compressible(exchange);
    if (!cors_allows_all(cors_list))
        add(response, "Vary", by_encoding ? "Origin, Accept-Encoding" : "Origin");
    else if (by_encoding)
        add(response, "Vary", "Accept-Encoding");
}

static void add_cors(Response *response, const char *list, const Head *head)
{
    const char *origin = cors_allowed_origin(list, head->origin);
    if (!origin)
        return;
    add(response, "Access-Control-Allow-Origin", origin);
    add(response, "Access-Control-Expose-Headers",
        "Server-Timing, X-Request-Id, Retry-After, ETag");
    add(response, "Timing-Allow-Origin", origin);
}

static void add_allow(Response *response, const Exchange *exchange)
{
    add(response, "Allow", route_methods(exchange->route, exchange->map.data != NULL));
}

static void add_preflight(Response *response)
{
    add(response, "Access-Control-Allow-Methods", "GET, HEAD, POST, OPTIONS");
    // The * admits tracing headers and the like, but by rule does not stand for Authorization.
    add(response, "Access-Control-Allow-Headers",
        "Authorization, Content-Type, Content-Encoding, X-Request-Id, *");
    add(response, "Access-Control-Max-Age", "86400");
}

// Writes milliseconds to three places. With printf this would cost as much as a small job.
static char *put_duration(char *out, const char *prefix, uint64_t nanoseconds)
{
    uint64_t microseconds = nanoseconds / 1000;
    char *point = put_whole(stpcpy(out, prefix), (int64_t)(microseconds / 1000));
    char *end = put_padded(point, (uint32_t)(microseconds % 1000));
    *point = '.'; // over the first of four digits, which is 0
    return end;
}

static void add_timing(Response *response, const Reply *reply)
{
    char *out = put_duration(response->timing, "decode;dur=", reply->decode_ns);
    out = put_duration(out, ", solve;dur=", reply->solve_ns);
    *put_duration(out, ", encode;dur=", reply->encode_ns) = '\0';
    add(response, "Server-Timing", response->timing);
}

// A problem is written outside the budget: it may be saying that the budget is spent.
static void describe_problem(Response *response, Exchange *exchange)
{
    Reply *reply = &exchange->reply;
    buffer_release(&reply->answer);
    reply->answer = buffer_make(NULL, SIZE_MAX);
    problem_write(&reply->problem, &reply->answer);
    response->status = problem_http_status(reply->problem.code);
    response->body = buffer_bytes(&reply->answer);
    add(response, "Content-Type", PROBLEM_CONTENT_TYPE);
    if (reply->problem.code == PROBLEM_OVERLOADED)
        add(response, "Retry-After", "1");
    if (reply->problem.code == PROBLEM_UNAUTHORIZED)
        add(response, "WWW-Authenticate", "Bearer realm=\"gridsolve\"");
    if (reply->problem.code == PROBLEM_UNSUPPORTED_MEDIA && exchange->head.unknown_encoding)
        add(response, "Accept-Encoding", "gzip");
    if (reply->problem.code == PROBLEM_METHOD_NOT_ALLOWED)
        add_allow(response, exchange);
}

static void describe_answer(Response *response, const Exchange *exchange)
{
    if (*exchange->etag.text)
        add(response, "ETag", exchange->etag.text);
    if (!has_method(exchange, "POST"))
        add(response, "Cache-Control", "no-cache");
    response->status = exchange->unchanged ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK;
    if (exchange->unchanged)
        return;

    response->body = exchange->content;
    add(response, "Content-Type", exchange->reply.content_type);
    if (exchange->gzipped)
        add(response, "Content-Encoding", "gzip");
    if (route_is_job(exchange->route))
        add_timing(response, &exchange->reply);
    if (strcmp(exchange->reply.content_type, "application/json") == 0)
        return;
    add(response, "X-Content-Type-Options", "nosniff");
    if (!route_is_job(exchange->route))
        add(response, "Content-Security-Policy", CONTENT_SECURITY_POLICY);
}

// False if there is no memory even for a problem.
static bool prepare(Response *response, Connection *connection, uint64_t now)
{
    Exchange *exchange = &connection->exchange;
    if (exchange->reply.problem.code) {
        describe_problem(response, exchange);
    } else if (has_method(exchange, "OPTIONS")) {
        response->status = MHD_HTTP_NO_CONTENT;
        add_allow(response, exchange);
        add_preflight(response);
    } else {
        describe_answer(response, exchange);
    }
    add_request_id(response, connection);
    add_vary(response, config_of(connection)->cors_origins, exchange);
    add_cors(response, config_of(connection)->cors_origins, &exchange->head);

    exchange->answered = true;
    metrics_count_request(connection->shard->metrics, exchange->route, response->status,
                          exchange->reply.problem.code, now - connection->since);
    access_log(connection, (Outcome){.request_id = response->request_id,
                                     .status = response->status,
                                     .bytes_out = response->body.length,
                                     .nanoseconds = now - connection->since});
    return !exchange->reply.answer.fault;
}

static bool queue(struct MHD_Connection *handle, const Response *response)
{
    struct MHD_Response *message = MHD_create_response_from_buffer(
        response->body.length, (void *)response->body.data, MHD_RESPMEM_PERSISTENT);
    if (!message)
        return false;
    bool whole = true;
    for (const Header *it = response->headers; it < response->headers + response->header_count;
         it++)
        whole &= MHD_add_response_header(message, it->name, it->value) == MHD_YES;
    whole = whole && MHD_queue_response(handle, response->status, message) == MHD_YES;
    MHD_destroy_response(message);
    return whole;
}

bool respond(Connection *connection)
{
    const Shard *shard = connection->shard;
    uint64_t now = clock_now();
    buffer_release(&connection->exchange.body);
    Response response = {0};
    if (!prepare(&response, connection, now))
        return false;
    // A client that is told loses nothing; one that finds its connection closed may lose a request.
    if (shard->service->stage != STAGE_SERVING || shard->kept > shard->share ||
        connection->abandoned)
        add(&response, "Connection", "close");
    connection->phase = PHASE_SENDING;
    connection->since = now;
    return queue(connection->handle, &response);
}

void respond_at_once(Connection *connection)
{
    Response response = {0};
    if (!prepare(&response, connection, clock_now()))
        return;
    char date[32];
    struct tm utc;
    strftime(date, sizeof date, "%a, %d %b %Y %T GMT", gmtime_r(&(time_t){time(NULL)}, &utc));
    add(&response, "Date", date);
    Buffer text = buffer_make(NULL, SIZE_MAX);
    buffer_print(&text, "HTTP/1.1 %u %s\r\nConnection: close\r\nContent-Length: %zu\r\n",
                 response.status, MHD_get_reason_phrase_for(response.status), response.body.length);
    for (size_t i = 0; i < response.header_count; i++)
        buffer_print(&text, "%s: %s\r\n", response.headers[i].name, response.headers[i].value);
    buffer_put(&text, "\r\n");
    if (!has_method(&connection->exchange, "HEAD"))
        buffer_append(&text, response.body);
    if (!text.fault)
        send(connection->socket, text.data, text.length, MSG_DONTWAIT | MSG_NOSIGNAL);
    buffer_release(&text);
}
