#include "cli/map_folder.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "cli/files.h"
#include "codec/escape.h"
#include "codec/formats/tiled/signature.h"
#include "codec/jobs/map_load.h"
#include "codec/read/file_name.h"

#define OPTIONS_SUFFIX ".options.json"

// Jump points and landmarks take far more memory and time than their map, so they stop when the
// maps hold this much.
#define ROOMY_CATALOG (128 * MIB)

// What file managers, editors and the publishers of maps leave beside them.
static const char *const passed_over[] = {
    ".*",         "*~",           "*.bak",     "Thumbs.db", "desktop.ini", "README", "README.*",
    "LICEN[CS]E", "LICEN[CS]E.*", "*.tiled-*", "*.world",   "*.scen",      "*.yaml",
};

typedef enum {
    ROLE_MAP,
    ROLE_OPTIONS,
    ROLE_NONE, // a folder, a tileset or a tileset's picture
} Role;

typedef struct {
    const char *file;
    Role role;
    Bytes name; // of the map that it is, or gives the options of
} Entry;

typedef struct {
    const Config *config;
    struct dirent **files;
    Entry *entries; // by file, and in the end by name and role
    size_t count;
    size_t loaded_bytes;
    Problem *problem;
} Folder;

typedef struct {
    char text[PATH_MAX];
} Path;

static Path path_of(const Folder *folder, const Entry *entry)
{
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s", folder->config->maps, entry->file);
    return path;
}

static bool matches(const char *file, const char *pattern)
{
    return fnmatch(pattern, file, FNM_CASEFOLD) == 0;
}

static int is_wanted(const struct dirent *file)
{
    for (size_t i = 0; i < COUNT_OF(passed_over); i++)
        if (matches(file->d_name, passed_over[i]))
            return false;
    return true;
}

static int compare_files(const struct dirent **one, const struct dirent **other)
{
    return strcmp((*one)->d_name, (*other)->d_name);
}

static Entry entry_of(const char *file)
{
    size_t length = strlen(file);
    if (matches(file, "*" OPTIONS_SUFFIX))
        return (Entry){file, ROLE_OPTIONS, {file, length - strlen(OPTIONS_SUFFIX)}};
    length -= matches(file, "*.gz") ? strlen(".gz") : 0;
    const char *dot = memrchr(file, '.', length);
    return (Entry){file, ROLE_MAP, {file, dot ? (size_t)(dot - file) : length}};
}

static bool no_memory(const Folder *folder)
{
    return fail(folder->problem, PROBLEM_OVERLOADED, "There is no memory for the maps.");
}

static bool list_files(Folder *folder)
{
    int count = scandir(folder->config->maps, &folder->files, is_wanted, compare_files);
    if (count < 0)
        return fail(folder->problem, errno == ENOMEM ? PROBLEM_OVERLOADED : PROBLEM_INVALID_FIELD,
                    "Cannot read the folder of maps %s: %s.",
                    excerpt(bytes_of(folder->config->maps)).text, strerror(errno));
    folder->count = (size_t)count;
    folder->entries = calloc(folder->count + 1, sizeof(Entry));
    if (!folder->entries)
        return no_memory(folder);
    for (size_t i = 0; i < folder->count; i++)
        folder->entries[i] = entry_of(folder->files[i]->d_name);
    return true;
}

// Puts the file's name before what is wrong with it. `options` may be NULL.
static bool blame(const Folder *folder, const Entry *entry, const Entry *options)
{
    Problem *problem = folder->problem;
    Phrase detail = {0};
    phrase_add(&detail, "Cannot load %s", excerpt(bytes_of(entry->file)).text);
    if (options)
        phrase_add(&detail, " with %s", excerpt(bytes_of(options->file)).text);
    phrase_add(&detail, ": %.*s", (int)(strlen(problem->detail) - problem->repeated_length),
               problem->detail);
    const char *joint = " In";
    for (Suggestion each = {0}; next_suggestion(problem, &each); joint = NULL) {
        if (joint)
            phrase_add(&detail, "%s %s" OPTIONS_SUFFIX ", try", joint, excerpt(entry->name).text);
        phrase_add(&detail, "%s %s (%s)", joint ? "" : ", or", each.options, each.means);
    }
    return fail(problem, problem->code, "%s%s", detail.text, joint ? "" : ".");
}

static bool read_entry(const Folder *folder, const Entry *entry, Buffer *out)
{
    *out = buffer_make(NULL, folder->config->limits.max_body);
    return read_file(path_of(folder, entry).text, out, folder->problem) ||
           blame(folder, entry, NULL);
}

static int compare_file(const void *file, const void *entry)
{
    return bytes_compare(*(const Bytes *)file, bytes_of(((const Entry *)entry)->file));
}

// Tiled names a picture with source="tiles.png" in XML, and with "image":"tiles.png" in JSON.
static void pass_over_pictures(Folder *folder, Bytes text, const char *key)
{
    const char *at = text.data, *end = bytes_end(text);
    while ((at = memmem(at, (size_t)(end - at), key, strlen(key)))) {
        at += strlen(key);
        const char *open = memchr(at, '"', (size_t)(end - at));
        at = open ? memchr(open + 1, '"', (size_t)(end - open - 1)) : NULL;
        if (!at)
            return;
        Bytes file = base_name(bytes_between(open + 1, at));
        Entry *found = bsearch(&file, folder->entries, folder->count, sizeof *found, compare_file);
        if (found)
            found->role = ROLE_NONE;
    }
}

// A link that leads nowhere is left to fail when it is read.
static bool settle_role(Folder *folder, Entry *entry)
{
    struct stat status;
    if (stat(path_of(folder, entry).text, &status) == 0 && !S_ISREG(status.st_mode))
        entry->role = ROLE_NONE;
    if (entry->role != ROLE_MAP)
        return true;
    Buffer text;
    bool read = read_entry(folder, entry, &text);
    TiledKind kind = read ? tiled_kind(buffer_bytes(&text)) : TILED_NONE;
    if (kind) {
        entry->role = kind == TILED_MAP ? ROLE_MAP : ROLE_NONE;
        pass_over_pictures(folder, buffer_bytes(&text), " source=");
        pass_over_pictures(folder, buffer_bytes(&text), "\"image\":");
    }
    buffer_release(&text);
    return read;
}

static int compare_entries(const void *one, const void *other)
{
    const Entry *a = one, *b = other;
    int order = bytes_compare(a->name, b->name);
    order = order ? order : (int)a->role - (int)b->role;
    return order ? order : strcmp(a->file, b->file);
}

// Leaves only the maps, each followed by its options if it has any.
static bool sort_entries(Folder *folder, size_t *count)
{
    for (size_t i = 0; i < folder->count; i++)
        if (!settle_role(folder, &folder->entries[i]))
            return false;
    for (size_t i = 0; i < folder->count; i++)
        if (folder->entries[i].role != ROLE_NONE)
            folder->entries[(*count)++] = folder->entries[i];
    qsort(folder->entries, *count, sizeof(Entry), compare_entries);

    for (const Entry *entry = folder->entries; entry < folder->entries + *count; entry++) {
        bool follows = entry > folder->entries && bytes_compare(entry[-1].name, entry->name) == 0;
        if (follows && entry[-1].role == entry->role)
            return fail(folder->problem, PROBLEM_INVALID_FIELD,
                        "Both %s and %s would give the map \"%s\". Rename or remove one.",
                        excerpt(bytes_of(entry[-1].file)).text, excerpt(bytes_of(entry->file)).text,
                        excerpt(entry->name).text);
        if (!follows && entry->role == ROLE_OPTIONS)
            return fail(folder->problem, PROBLEM_INVALID_FIELD,
                        "%s has no map \"%s\" beside it. The options of town.txt go in "
                        "town" OPTIONS_SUFFIX ".",
                        excerpt(bytes_of(entry->file)).text, excerpt(entry->name).text);
    }
    return true;
}

static bool load_map(Folder *folder, const Entry *entry, const Entry *options, bool for_reuse,
                     NamedMap *map)
{
    const Config *config = folder->config;
    Path path = path_of(folder, entry);
    Buffer file = {0}, fields = {0};
    map->name = strndup(entry->name.data, entry->name.length);
    bool loaded = (map->name || no_memory(folder)) && read_entry(folder, entry, &file) &&
                  (!options || read_entry(folder, options, &fields));
    MapSource source = {
        .file = {.body = buffer_bytes(&file),
                 .limits = config->limits,
                 .path = path.text,
                 .read_beside = read_beside},
        .options = {.body = {fields.data, fields.length}, .limits = config->limits},
        .memory = config->worker_memory,
        .for_reuse = for_reuse,
        .spare = ROOMY_CATALOG - MIN(folder->loaded_bytes, ROOMY_CATALOG),
    };
    loaded = loaded && (map_load(map, &source, folder->problem) || blame(folder, entry, options));
    folder->loaded_bytes += map->arena.size;
    buffer_release(&file);
    buffer_release(&fields);
    return loaded;
}

// `only` is NULL for a service.
static bool load_maps(Folder *folder, const Bytes *only, Catalog *catalog)
{
    size_t count = 0, maps = 0;
    if (!list_files(folder) || !sort_entries(folder, &count))
        return false;
    const Entry *first = folder->entries, *end = first + count;
    for (const Entry *entry = first; only && entry < end; entry++) {
        if (entry->role == ROLE_MAP && bytes_compare(entry->name, *only) == 0) {
            first = entry;
            end = entry + 1 + (entry + 1 < end && entry[1].role == ROLE_OPTIONS);
        }
    }
    for (const Entry *entry = first; entry < end; entry++)
        maps += entry->role == ROLE_MAP;
    catalog->maps = calloc(maps + 1, sizeof(NamedMap));
    if (!catalog->maps)
        return no_memory(folder);
    for (const Entry *entry = first; entry < end; entry++) {
        const Entry *options = entry + 1 < end && entry[1].role == ROLE_OPTIONS ? entry + 1 : NULL;
        if (entry->role == ROLE_MAP &&
            !load_map(folder, entry, options, !only, &catalog->maps[catalog->count++]))
            return false;
    }
    return true;
}

static bool load_folder(const Config *config, const Bytes *only, Catalog *catalog, Problem *problem)
{
    Folder folder = {.config = config, .problem = problem};
    bool loaded = (!config->maps || load_maps(&folder, only, catalog)) &&
                  (catalog_finish(catalog) || no_memory(&folder));
    for (size_t i = 0; i < folder.count; i++)
        free(folder.files[i]);
    free(folder.files);
    free(folder.entries);
    return loaded;
}

bool map_folder_load(const Config *config, Catalog *catalog, Problem *problem)
{
    return load_folder(config, NULL, catalog, problem);
}

bool map_folder_load_once(const Config *config, Bytes name, Catalog *catalog, Problem *problem)
{
    return load_folder(config, &name, catalog, problem);
}
