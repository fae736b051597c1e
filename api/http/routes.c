#include "http/routes.h"

#include "base/clock.h"
#include "base/cpu.h"
#include "codec/escape.h"
#include "http/assets.h"
#include "http/capacity.h"
#include "http/service.h"

#define JSON "application/json"

static Bytes get_health(const Service *service, const char *path, Reply *reply)
{
    (void)service, (void)path;
    reply->content_type = JSON;
    return bytes_of("{\"status\":\"ok\"}");
}

static Bytes get_ready(const Service *service, const char *path, Reply *reply)
{
    (void)path;
    if (service->stage != STAGE_SERVING)
        fail(&reply->problem, PROBLEM_OVERLOADED,
             "This replica is draining before it stops. Send requests to another.");
    reply->content_type = JSON;
    return bytes_of("{\"status\":\"ready\"}");
}

static Bytes get_metrics(const Service *service, const char *path, Reply *reply)
{
    (void)path;
    reply->content_type = "text/plain; version=0.0.4; charset=utf-8";
    metrics_write(service, &reply->answer);
    return buffer_bytes(&reply->answer);
}

static void write_limits(const Config *config, Buffer *out)
{
    const struct {
        const char *name;
        double value;
    } limits[] = {
        {"max_cells", (double)config->limits.max_cells},
        {"max_body", (double)config->limits.max_body},
        {"max_answer", (double)config->limits.max_answer},
        {"max_queries", (double)config->limits.max_queries},
        {"max_json_depth", MAX_JSON_DEPTH},
        {"max_json_values", MAX_JSON_VALUES},
        {"workers", (double)config->workers},
        {"worker_memory", (double)config->worker_memory},
        {"queue", (double)config->queue},
        {"buffer_memory", (double)config->buffer_memory},
        {"max_connections", (double)config->max_connections},
        {"memory_bound", (double)memory_bound(config)},
        {"solve_timeout", (double)config->solve_timeout / (double)NS_PER_SECOND},
        {"request_timeout", (double)config->request_timeout / (double)NS_PER_SECOND},
        {"idle_timeout", (double)config->idle_timeout / (double)NS_PER_SECOND},
    };
    for (size_t i = 0; i < COUNT_OF(limits); i++)
        buffer_print(out, "%c\"%s\":%.15g", i ? ',' : '{', limits[i].name, limits[i].value);
    buffer_put(out, "}");
}

static Bytes get_info(const Service *service, const char *path, Reply *reply)
{
    (void)path;
    reply->content_type = JSON;
    buffer_print(&reply->answer,
                 "{\"version\":\"%s\",\"cpu\":\"%s\",\"api_key_required\":%s,\"limits\":",
                 GRIDSOLVE_VERSION, cpu_path_name(), *service->config->api_key ? "true" : "false");
    write_limits(service->config, &reply->answer);
    buffer_put(&reply->answer, "}");
    return buffer_bytes(&reply->answer);
}

static Bytes get_file(const Service *service, const char *path, Reply *reply)
{
    (void)service;
    Asset asset = {0};
    asset_find(strcmp(path, "/") == 0 ? "/web/index.html" : path, &asset); // routed, so it is there
    reply->content_type = asset.content_type;
    return asset.content;
}

const Route routes[ROUTE_COUNT] = {
    [ROUTE_OTHER] = {"other", .get = NULL},
    [ROUTE_HEALTH] = {"/healthz", .get = get_health},
    [ROUTE_READY] = {"/readyz", .get = get_ready},
    [ROUTE_METRICS] = {"/metrics", .get = get_metrics},
    [ROUTE_INFO] = {"/info", .get = get_info},
    [ROUTE_OPENAPI] = {"/openapi.yaml", .get = get_file},
    [ROUTE_PLAYGROUND] = {"/", .get = get_file},
    [ROUTE_WEB_FILE] = {"/web/*", .get = get_file},
};

RouteId route_find(const char *path)
{
    for (RouteId route = ROUTE_FIRST_JOB; route < ROUTE_WEB_FILE; route++)
        if (strcmp(path, route_path(route)) == 0)
            return route;
    Asset asset;
    return asset_find(path, &asset) ? ROUTE_WEB_FILE : ROUTE_OTHER;
}

const char *route_methods(RouteId route)
{
    return route_is_job(route) ? "POST, OPTIONS" : "GET, HEAD, OPTIONS";
}

static bool takes(RouteId route, const char *method)
{
    for (const char *at = route_methods(route); *at; at += strspn(at, ", ")) {
        Bytes listed = {at, strcspn(at, ",")};
        if (bytes_equal(listed, method))
            return true;
        at = bytes_end(listed);
    }
    return false;
}

bool route_check(RouteId route, const char *method, const char *path, Problem *problem)
{
    if (route == ROUTE_OTHER)
        return fail(problem, PROBLEM_NOT_FOUND,
                    "There is nothing at \"%s\". POST a grid to /solve, or GET "
                    "/openapi.yaml for all the routes.",
                    excerpt(bytes_of(path)).text);
    if (takes(route, method))
        return true;
    return fail(problem, PROBLEM_METHOD_NOT_ALLOWED, "%s does not take %s. %s", path,
                excerpt(bytes_of(method)).text,
                route_is_job(route)
                    ? "Use POST with the grid as the body, as curl --data-binary @FILE does."
                    : "Use GET.");
}
