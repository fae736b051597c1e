#include "codec/read/body.h"

#include <stdio.h>

#include "codec/escape.h"
#include "codec/phrase.h"
#include "codec/read/lines.h"
#include "codec/read/unwrap.h"

enum { SNIFFED_BYTES = 512 };

// Files that people keep grids in, but that are not text.
static const struct {
    const char *signature;
    const char *what;
    const char *remedy;
} binary_kinds[] = {
    {"PK\x03\x04", "a ZIP archive or an Excel workbook", "Unpack it, or save the sheet as CSV"},
    {"\xd0\xcf\x11\xe0", "an Excel workbook", "Save the sheet as CSV"},
    {"\x93NUMPY", "a NumPy .npy file", "Write the array with numpy.savetxt"},
    {"%PDF-", "a PDF document", "Send the grid as JSON or text"},
    {"\x1f\x8b", "compressed twice", "Compress it once"},
};

static bool check_is_text(Bytes text, Problem *problem)
{
    Bytes start = {text.data, MIN(text.length, (size_t)SNIFFED_BYTES)};
    for (size_t i = 0; i < COUNT_OF(binary_kinds); i++) {
        if (bytes_start_with(start, binary_kinds[i].signature))
            return fail(problem, PROBLEM_UNSUPPORTED_MEDIA, "The body is %s. %s.",
                        binary_kinds[i].what, binary_kinds[i].remedy);
    }
    if (contains(start, '\0'))
        return fail(problem, PROBLEM_UNSUPPORTED_MEDIA,
                    "The body is a binary file. Send JSON or text, in UTF-8 or UTF-16.");
    return true;
}

// The body now lives in `buffer`, and any earlier form of it can go.
static void move_into(Body *body, Buffer buffer)
{
    buffer_release(&body->converted);
    body->converted = buffer;
    body->text = buffer_bytes(&buffer);
}

static bool inflate_if_gzip(Body *body, bool is_declared, Arena *arena, Meter *meter,
                            Problem *problem)
{
    if (!is_declared && !is_gzip(body->text))
        return true;
    Buffer inflated = buffer_make(body->job->store, body->job->limits.max_body);
    bool unwrapped = unwrap_gzip(body->text, &inflated, arena, meter, problem);
    move_into(body, inflated);
    return unwrapped;
}

static bool names_map(const Multipart *form)
{
    for (size_t i = 0; i < form->option_count; i++)
        if (bytes_equal(form->options[i].name, "map"))
            return true;
    return false;
}

bool body_unwrap(Body *body, Arena *arena, Meter *meter, Problem *problem)
{
    const Job *job = body->job;
    if (!inflate_if_gzip(body, job->gzip, arena, meter, problem))
        return false;
    if (!job->multipart && !looks_like_multipart(body->text))
        return true;
    body->form_text = body->converted;
    body->converted = (Buffer){0};
    if (!multipart_split(body->text, job->multipart, &body->form, arena, meter, problem))
        return false;
    if (body->form.file_count == 0) {
        body->text.length = 0;
        return (job->maps && names_map(&body->form)) ||
               fail(problem, PROBLEM_INVALID_GRID,
                    "The form has no file. With curl, put @ before its name, as in -F "
                    "map=@level.tmx.");
    }
    body->text = body->form.files[0].content;
    return inflate_if_gzip(body, false, arena, meter, problem);
}

bool body_decode(Body *body, Meter *meter, Problem *problem)
{
    if (is_utf16(body->text)) {
        Buffer decoded = buffer_make(body->job->store, body->job->limits.max_body);
        bool unwrapped = unwrap_utf16(body->text, &decoded, meter, problem);
        move_into(body, decoded);
        if (!unwrapped)
            return false;
    }
    body->text = without_byte_order_mark(body->text);
    return bytes_start_with(body->text, "{") || check_is_text(body->text, problem);
}

static bool find_beside(Body *body, const Body *map, const char *path, Meter *meter,
                        Problem *problem)
{
    const Job *job = map->job;
    if (map->form.file_count || !job->read_beside)
        return multipart_find(&map->form, path, &body->text, meter, problem);
    body->converted = buffer_make(job->store, job->limits.max_body);
    bool read = job->read_beside(job->path, path, &body->converted, problem);
    body->text = (Bytes){body->converted.data, body->converted.length};
    return read;
}

bool body_open_beside(Body *body, const Body *map, const char *path, Arena *arena, Meter *meter,
                      Problem *problem)
{
    *body = (Body){.job = map->job};
    if (!find_beside(body, map, path, meter, problem))
        return false;
    if (!body->text.data ||
        (inflate_if_gzip(body, false, arena, meter, problem) && body_decode(body, meter, problem)))
        return true;
    Phrase detail = {0};
    phrase_add(&detail, "In \"%s\": %s", excerpt(bytes_of(path)).text, problem->detail);
    snprintf(problem->detail, sizeof problem->detail, "%s", detail.text);
    return false;
}

void body_close(Body *body)
{
    buffer_release(&body->form_text);
    buffer_release(&body->converted);
}
