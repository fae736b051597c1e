#include "codec/request/catalog.h"

#include <stdlib.h>

#include "codec/escape.h"
#include "codec/request/named_map.h"

enum { MOST_NAMES_SHOWN = 5 };

static int compare_name(const void *key, const void *map)
{
    return bytes_compare(*(const Bytes *)key, bytes_of(((const NamedMap *)map)->name));
}

const NamedMap *catalog_find(const Catalog *catalog, Bytes name)
{
    if (!catalog || !catalog->count)
        return NULL;
    return bsearch(&name, catalog->maps, catalog->count, sizeof(NamedMap), compare_name);
}

bool catalog_refuse(const Catalog *catalog, Bytes name, Problem *problem)
{
    size_t count = catalog ? catalog->count : 0;
    Phrase advice = {0};
    phrase_add(&advice, "%s",
               count ? "A name is a file's, without its extension. The maps are"
                     : "No maps are loaded. Send the grid itself, or give gridsolve a folder of "
                       "maps with --maps.");
    for (size_t i = 0; i < MIN(count, (size_t)MOST_NAMES_SHOWN); i++)
        phrase_add(&advice, " \"%s\"%s", excerpt(bytes_of(catalog->maps[i].name)).text,
                   i + 1 < count ? "," : ".");
    if (count > MOST_NAMES_SHOWN)
        phrase_add(&advice, " and %zu more.", count - MOST_NAMES_SHOWN);
    return fail_at(problem, PROBLEM_UNKNOWN_MAP, "/map", "There is no map \"%s\". %s",
                   excerpt(name).text, advice.text);
}

bool catalog_finish(Catalog *catalog)
{
    Buffer *out = &catalog->listing;
    *out = buffer_make(NULL, SIZE_MAX);
    buffer_put(out, "{\"maps\":[");
    for (size_t i = 0; i < catalog->count; i++) {
        const NamedMap *map = &catalog->maps[i];
        buffer_put(out, i ? ",{\"name\":" : "{\"name\":");
        write_json_string(out, bytes_of(map->name));
        buffer_print(out, ",\"rows\":%d,\"cols\":%d}", map->reading.grid.rows,
                     map->reading.grid.cols);
        catalog->memory += sizeof *map + strlen(map->name) + map->arena.size;
    }
    buffer_put(out, "]}");
    catalog->memory += catalog->count ? out->capacity : 0;
    return !out->fault;
}

void catalog_close(Catalog *catalog)
{
    for (size_t i = 0; i < catalog->count; i++) {
        arena_close(&catalog->maps[i].arena);
        free(catalog->maps[i].name);
    }
    free(catalog->maps);
    buffer_release(&catalog->listing);
    *catalog = (Catalog){0};
}
