#include "codec/jobs/map_load.h"

#include "base/hash.h"
#include "codec/formats/formats.h"
#include "codec/read/decimal.h"
#include "codec/request/edits.h"
#include "codec/request/named.h"
#include "codec/request/resolve.h"
#include "codec/request/tree.h"
#include "questions/landmarks.h"
#include "search/plan.h"

typedef struct {
    NamedMap *map;
    const MapSource *source;
    Meter meter;
    Problem *problem;
} Loader;

static bool ran_out(const Loader *loader)
{
    return fail(loader->problem, PROBLEM_SEARCH_TOO_LARGE,
                "Loading it needs more than %zu bytes. Raise --worker-memory.",
                loader->source->memory);
}

static bool lay_over(Loader *loader, const Body *body, Given *options)
{
    cJSON *tree = NULL;
    Given layer = {.problem = loader->problem};
    if (!given_parse(body->fields, &loader->meter, &tree, loader->problem) ||
        !given_from_object(&layer, tree, IN_ALL_BODIES))
        return false;
    if (given_has(&layer, FIELD_MAP))
        return given_refuse(&layer, FIELD_MAP, "cannot be given here: a map's name is its file's.");
    FieldSet replaced = fields_replaced_by(layer.fields, JOB_SOLVE);
    for (FieldId field = 0; field < FIELD_COUNT; field++)
        if (replaced & FIELD_BIT(field))
            given_set(options, field, layer.values[field]);
    return true;
}

static bool is_pair(const cJSON *json)
{
    const cJSON *first = cJSON_IsArray(json) ? json->child : NULL;
    if (!first || !first->next || first->next->next)
        return false;
    Decimal number;
    const char *text = cJSON_GetStringValue(first);
    return cJSON_IsNumber(first) || (text && decimal_scan(text, strchr(text, '\0'), &number));
}

static bool keep_string(Arena *arena, char **string)
{
    return !*string || (*string = arena_keep_copy(arena, *string, strlen(*string) + 1, 1));
}

// Copies a tree out of the scratch, or returns NULL. With `keys`, each pair becomes an object that
// has those keys. The strict check has bounded the depth.
// NOLINTNEXTLINE(misc-no-recursion)
static cJSON *keep_tree(Arena *arena, const cJSON *json, const char *const *keys)
{
    cJSON *copy = ARENA_KEEP(arena, cJSON, 1);
    if (!copy)
        return NULL;
    *copy = *json;
    copy->next = copy->prev = NULL;
    cJSON **link = &copy->child;
    for (const cJSON *child = json->child; child; child = child->next, link = &(*link)->next)
        if (!(*link = keep_tree(arena, child, keys)))
            return NULL;
    if (keys && is_pair(copy)) {
        copy->type = cJSON_Object;
        copy->child->string = (char *)keys[0];
        copy->child->next->string = (char *)keys[1];
    }
    return keep_string(arena, &copy->string) && keep_string(arena, &copy->valuestring) ? copy
                                                                                       : NULL;
}

static bool keep_options(Loader *loader, const Given *options)
{
    NamedMap *map = loader->map;
    int coords = COORDS_ROW_COL;
    if (!given_choice(options, FIELD_COORDS, &coords))
        return false;
    for (FieldId field = 0; field < FIELD_COUNT; field++) {
        const char *const *keys = field_is_fixed_by_map(field) ? NULL : pair_keys[coords];
        if (given_has(options, field) &&
            !(map->options[field] = keep_tree(&map->arena, options->values[field], keys)))
            return ran_out(loader);
    }
    return true;
}

static bool open_options(Loader *loader, Body *body)
{
    Problem fault = {0};
    if (body_open(body, &loader->source->options, &loader->map->arena, &loader->meter, &fault) &&
        body->kind == BODY_REQUEST && !body->grid.data)
        return true;
    return fail(loader->problem, fault.code ? fault.code : PROBLEM_MALFORMED_BODY,
                "The options must be a JSON object of request fields, without a grid, such as "
                "{\"diagonal\":\"always\"}.%s%s",
                fault.code ? " " : "", fault.detail);
}

// A map's file may itself be a request, whose fields then lie below those of the options file.
static bool gather_options(Loader *loader, const Body *file)
{
    Arena *arena = &loader->map->arena;
    Given options = {.problem = loader->problem};
    Body body = {0};
    bool valid = !loader->source->options.body.data || open_options(loader, &body);
    tree_use(arena);
    valid = valid && (file->kind != BODY_REQUEST || lay_over(loader, file, &options)) &&
            (body.kind != BODY_REQUEST || lay_over(loader, &body, &options)) &&
            keep_options(loader, &options);
    tree_use(NULL);
    arena_drop_scratch(arena, 0);
    body_close(&body);
    return valid;
}

// Reads those options that this kind of job takes, and that no earlier kind has. So each is checked
// once, and two that would clash only on some route do not stop the start.
static bool read_options(Loader *loader, JobKind kind, Request *request)
{
    Given given = {.problem = loader->problem};
    Scope earlier = IN_ALL_BODIES & (IN_BODY_OF(kind) - 1);
    for (FieldId field = 0; field < FIELD_COUNT; field++)
        if (field_is_in(field, IN_BODY_OF(kind)) && !field_is_in(field, earlier))
            given_set(&given, field, loader->map->options[field]);
    Job job = {.kind = kind, .limits = loader->source->file.limits};
    return request_of_defaults(&job, &given, &loader->map->arena, request);
}

// The map's request is that of /solve, but it seeks the values that any route's positions name.
static bool read_requests(Loader *loader)
{
    LegendFields *legend = &loader->map->request.read.legend;
    if (!read_options(loader, JOB_SOLVE, &loader->map->request))
        return false;
    for (JobKind kind = JOB_SOLVE + 1; kind < JOB_KIND_COUNT; kind++) {
        Request other;
        if (!read_options(loader, kind, &other))
            return false;
        const LegendFields *more = &other.read.legend;
        size_t count = legend->sought_count + more->sought_count;
        SoughtValue *all = ARENA_KEEP(&loader->map->arena, SoughtValue, count);
        if (!all)
            return ran_out(loader);
        for (size_t i = 0; i < count; i++)
            all[i] = i < legend->sought_count ? legend->sought[i]
                                              : more->sought[i - legend->sought_count];
        legend->sought = all;
        legend->sought_count = count;
    }
    return true;
}

static bool check_edits(Loader *loader, const GivenEdits *given, const Locator *locator)
{
    Edits edits;
    return !given || edits_collect(locator, given, &(Place){.key = field_specs[FIELD_EDITS].name},
                                   &loader->map->arena, &edits, loader->problem);
}

// The ends are found as /grid finds them, so that one off the grid stops the start.
static bool open_course(Loader *loader)
{
    NamedMap *map = loader->map;
    Resolver resolver;
    Query query;
    map->request.kind = JOB_GRID;
    // Each request lays the edits anew, since its own may replace them.
    const GivenEdits *edits = map->request.defaults.edits;
    map->request.defaults.edits = NULL;
    if (!resolver_open(&resolver, &map->request, &map->reading, &map->arena, &loader->meter,
                       loader->problem) ||
        !check_edits(loader, edits, &resolver.course.locator) ||
        (map->request.question_count && !resolve_for_show(&resolver, &query, loader->problem)))
        return false;
    map->course = resolver.course;
    map->reading.grid.exits = map->course.grid.exits;
    map->searcher =
        searcher_make(&map->course.grid, map->course.movement, &map->arena, &loader->meter);
    size_t spare = loader->source->spare;
    bool prepared =
        !loader->source->for_reuse ||
        (plan_prepare(&map->searcher, spare) == STATUS_OK &&
         landmarks_prepare(&map->searcher, spare - MIN(spare, map->arena.kept)) == STATUS_OK);
    map->searcher.meter = NULL;
    return prepared || ran_out(loader);
}

static uint64_t hash_plane(uint64_t hash, const uint64_t *plane, size_t cells)
{
    if (!plane)
        return hash;
    uint64_t last = plane[cells / 64] & ((UINT64_C(1) << cells % 64) - 1);
    hash = hash_bytes(hash, (Bytes){(const char *)plane, cells / 64 * sizeof *plane});
    return hash_bytes(hash, (Bytes){(const char *)&last, sizeof last});
}

// The walls and the objects stand for the tilesets and templates that the file refers to.
static uint64_t fingerprint(const MapSource *source, const Reading *reading)
{
    uint64_t hash = hash_bytes(HASH_START, bytes_of(GRIDSOLVE_VERSION));
    hash = hash_bytes(hash_bytes(hash, source->file.body), source->options.body);
    hash = hash_plane(hash, reading->grid.walls, grid_cells(&reading->grid));
    for (size_t i = 0; i < reading->name_count; i++) {
        CellList list = reading->names[i].cells;
        hash = hash_bytes(hash, bytes_of(reading->names[i].name));
        hash = hash_bytes(hash, (Bytes){(const char *)list.cells, list.count * sizeof(Cell)});
    }
    return hash;
}

bool map_load(NamedMap *map, const MapSource *source, Problem *problem)
{
    Loader loader = {.map = map, .source = source, .problem = problem};
    if (!arena_open(&map->arena, source->memory))
        return fail(problem, PROBLEM_OVERLOADED,
                    "Cannot map %zu bytes to load it in. Lower --worker-memory.", source->memory);
    Body body;
    bool loaded =
        body_open(&body, &source->file, &map->arena, &loader.meter, problem) &&
        gather_options(&loader, &body) && read_requests(&loader) &&
        read_grid(&body, &map->request.read, &map->arena, &loader.meter, &map->reading, problem) &&
        open_course(&loader);
    body_close(&body);
    if (!loaded)
        return problem->outgrew_workspace && ran_out(&loader);
    map->fingerprint = fingerprint(source, &map->reading);
    arena_seal(&map->arena);
    return true;
}
