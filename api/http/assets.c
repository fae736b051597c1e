// The assembler includes the files, so building needs no generator. api/rules.mk defines ASSETS as
// one ASSET(symbol, url, file) for each.
#include "http/assets.h"

#include "base/util.h"

#ifndef ASSETS
#define ASSETS
#endif

// clang-format off
#define ASSET(symbol, url, file)                            \
    __asm__(".pushsection .rodata\n"                        \
            ".globl " #symbol "_begin, " #symbol "_end\n"   \
            ".hidden " #symbol "_begin, " #symbol "_end\n"  \
            #symbol "_begin: .incbin \"" file "\"\n"        \
            #symbol "_end:\n"                               \
            ".popsection");                                 \
    extern const char symbol##_begin[], symbol##_end[];
ASSETS
#undef ASSET

#define ASSET(symbol, url, file) {"/" url, symbol##_begin, symbol##_end},
static const struct File {
    const char *url, *begin, *end;
} files[] = {ASSETS {NULL, NULL, NULL}};
// clang-format on

static const char *content_type_of(const char *path)
{
    static const char *const types[][2] = {
        {".html", "text/html; charset=utf-8"}, {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},   {".svg", "image/svg+xml"},
        {".yaml", "application/yaml"},
    };
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (strcmp(strrchr(path, '.'), types[i][0]) == 0)
            return types[i][1];
    return "application/octet-stream";
}

bool asset_find(const char *path, Asset *asset)
{
    for (const struct File *file = files; file->url; file++) {
        if (strcmp(path, file->url) == 0) {
            *asset = (Asset){bytes_between(file->begin, file->end), content_type_of(file->url)};
            return true;
        }
    }
    return false;
}
