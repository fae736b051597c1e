#include "cli/files.h"

#include <errno.h>
#include <limits.h>
#include <sys/stat.h>

#include "codec/escape.h"
#include "codec/read/file_name.h"

static bool refuse_file(const char *name, Problem *problem)
{
    return fail(problem, errno == ENOMEM ? PROBLEM_OVERLOADED : PROBLEM_BAD_REQUEST,
                "Cannot read %s: %s.", excerpt(bytes_of(name)).text, strerror(errno));
}

bool read_stream(FILE *stream, const char *name, Buffer *out, Problem *problem)
{
    char chunk[64 * KIB];
    buffer_reserve(out, 0); // even an empty file is followed by slack
    while (!feof(stream) && !ferror(stream) && !out->fault)
        buffer_append(out, (Bytes){chunk, fread(chunk, 1, sizeof chunk, stream)});
    if (ferror(stream))
        return refuse_file(name, problem);
    if (out->fault == BUFFER_OVER_LIMIT)
        return fail(problem, PROBLEM_BODY_TOO_LARGE,
                    "The input is over the limit of %zu bytes. Raise --max-body.", out->limit);
    return !out->fault || fail(problem, PROBLEM_OVERLOADED, "There is no memory for the input.");
}

bool read_file(const char *path, Buffer *out, Problem *problem)
{
    FILE *stream = fopen(path, "re");
    if (!stream)
        return refuse_file(path, problem);
    bool complete = read_stream(stream, path, out, problem);
    fclose(stream);
    return complete;
}

static bool find_in(Bytes folder, const char *name, char path[PATH_MAX])
{
    int folder_length = *name == '/' ? 0 : (int)folder.length;
    struct stat status;
    return snprintf(path, PATH_MAX, "%.*s%s", folder_length, folder.data, name) < PATH_MAX &&
           stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool read_beside(const char *map_path, const char *name, Buffer *out, Problem *problem)
{
    const char *slash = strrchr(map_path, '/');
    Bytes folder = bytes_between(map_path, slash ? slash + 1 : map_path);
    char path[PATH_MAX];
    bool found =
        find_in(folder, name, path) || find_in(folder, base_name(bytes_of(name)).data, path);
    return !found || read_file(path, out, problem);
}
