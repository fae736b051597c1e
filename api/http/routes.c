#include "http/routes.h"

#include "codec/escape.h"
#include "http/assets.h"
#include "http/list.h"

// The jobs' paths are in job_specs.
static const char *const paths[ROUTE_COUNT] = {
    [ROUTE_OTHER] = "other",      [ROUTE_HEALTH] = "/healthz", [ROUTE_READY] = "/readyz",
    [ROUTE_METRICS] = "/metrics", [ROUTE_INFO] = "/info",      [ROUTE_OPENAPI] = "/openapi.yaml",
    [ROUTE_PLAYGROUND] = "/",     [ROUTE_WEB_FILE] = "/web/*", [ROUTE_MAPS] = "/maps",
    [ROUTE_MAP] = (MAP_PATH "*"),
};

const char *route_path(RouteId route)
{
    return route_is_job(route) ? job_specs[route_job(route)].route : paths[route];
}

RouteId route_find(const char *path)
{
    for (RouteId route = ROUTE_FIRST_JOB; route < ROUTE_WEB_FILE; route++)
        if (strcmp(path, route_path(route)) == 0)
            return route;
    if (bytes_start_with(bytes_of(path), MAP_PATH))
        return ROUTE_MAP;
    Asset asset;
    return asset_find(path, &asset) ? ROUTE_WEB_FILE : ROUTE_OTHER;
}

const char *route_methods(RouteId route, bool names_map)
{
    if (!route_is_job(route))
        return "GET, HEAD, OPTIONS";
    return names_map ? "GET, HEAD, POST, OPTIONS" : "POST, OPTIONS";
}

static bool is_listed(const char *methods, const char *method)
{
    for (Bytes listed; list_next(&methods, &listed);)
        if (bytes_equal(listed, method))
            return true;
    return false;
}

bool route_check(RouteId route, bool names_map, const char *method, const char *path,
                 Problem *problem)
{
    if (route == ROUTE_OTHER)
        return fail(problem, PROBLEM_NOT_FOUND,
                    "There is nothing at \"%s\". POST a grid to /solve, or GET "
                    "/openapi.yaml for all the routes.",
                    excerpt(bytes_of(path)).text);
    if (is_listed(route_methods(route, names_map), method))
        return true;
    return fail(problem, PROBLEM_METHOD_NOT_ALLOWED, "%s does not take %s. %s",
                excerpt(bytes_of(path)).text, excerpt(bytes_of(method)).text,
                route_is_job(route)
                    ? "Use POST with the grid as the body, as curl --data-binary @FILE does, or "
                      "GET with ?map=NAME."
                    : "Use GET.");
}
