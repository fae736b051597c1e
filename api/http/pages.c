#include "http/pages.h"

#include "base/clock.h"
#include "base/cpu.h"
#include "base/hash.h"
#include "codec/request/catalog.h"
#include "http/assets.h"
#include "http/capacity.h"
#include "http/prometheus.h"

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
        {"map_memory", (double)config->map_memory},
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

static void write_info(const Config *config, Buffer *out)
{
    buffer_print(out, "{\"version\":\"%s\",\"cpu\":\"%s\",\"api_key_required\":%s,\"limits\":",
                 GRIDSOLVE_VERSION, cpu_path_name(), *config->api_key ? "true" : "false");
    write_limits(config, out);
    buffer_put(out, "}");
}

static Page tagged(Bytes content)
{
    return (Page){content, etag_of(hash_bytes(HASH_START, content))};
}

static Page get_file(const char *path, Reply *reply)
{
    Asset asset = {0};
    asset_find(path, &asset); // routed, so it is there
    reply->content_type = asset.content_type;
    return tagged(asset.content);
}

Page page_get(const Service *service, RouteId route, const char *path, Reply *reply)
{
    reply->answer = buffer_make(NULL, SIZE_MAX);
    reply->content_type = "application/json";
    switch (route) {
    case ROUTE_HEALTH:
        return (Page){.content = bytes_of("{\"status\":\"ok\"}")};
    case ROUTE_READY:
        if (service->stage != STAGE_SERVING)
            fail(&reply->problem, PROBLEM_OVERLOADED,
                 "This replica is draining before it stops. Send requests to another.");
        return (Page){.content = bytes_of("{\"status\":\"ready\"}")};
    case ROUTE_MAPS:
        return tagged(buffer_bytes(&service->config->catalog->listing));
    case ROUTE_METRICS:
        reply->content_type = PROMETHEUS_CONTENT_TYPE;
        prometheus_write(service, &reply->answer);
        break;
    case ROUTE_INFO:
        write_info(service->config, &reply->answer);
        break;
    default:
        return get_file(route == ROUTE_PLAYGROUND ? "/web/index.html" : path, reply);
    }
    return (Page){.content = buffer_bytes(&reply->answer)};
}
