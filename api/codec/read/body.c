#include "codec/read/body.h"

#include "codec/read/json.h"
#include "codec/read/json_scan.h"
#include "codec/read/lines.h"
#include "codec/read/unwrap.h"

enum { SNIFFED_BYTES = 512 };

// Files that people keep grids in, but that are not text.
static const struct {
    const char *signature;
    const char *what;
    const char *remedy;
} binary_kinds[] = {
    {"\x89PNG", "a PNG image", "Turn its pixels into rows of 0 and 1"},
    {"\xff\xd8\xff", "a JPEG image", "Turn its pixels into rows of 0 and 1"},
    {"GIF8", "a GIF image", "Turn its pixels into rows of 0 and 1"},
    {"PK\x03\x04", "a ZIP archive or an Excel workbook", "Unpack it, or save the sheet as CSV"},
    {"\xd0\xcf\x11\xe0", "an Excel workbook", "Save the sheet as CSV"},
    {"\x93NUMPY", "a NumPy .npy file", "Write the array with numpy.savetxt"},
    {"%PDF-", "a PDF document", "Send the grid as JSON or text"},
    {"\x1f\x8b", "compressed twice", "Compress it once"},
};

static bool is_multipart(Bytes start)
{
    static const char header[] = "\nContent-Disposition:";
    return bytes_start_with(start, "--") &&
           memmem(start.data, start.length, header, strlen(header));
}

bool refuse_multipart(Problem *problem)
{
    return fail(problem, PROBLEM_UNSUPPORTED_MEDIA,
                "The body is a multipart form. Send the file itself as the body: with curl, "
                "use --data-binary @FILE in place of -F.");
}

static bool is_json(Bytes text, char opener)
{
    const char *at = text.data;
    return json_take(&at, bytes_end(text), opener);
}

static bool check_is_text(Bytes text, Problem *problem)
{
    Bytes start = {text.data, MIN(text.length, (size_t)SNIFFED_BYTES)};
    for (size_t i = 0; i < COUNT_OF(binary_kinds); i++) {
        if (bytes_start_with(start, binary_kinds[i].signature))
            return fail(problem, PROBLEM_UNSUPPORTED_MEDIA, "The body is %s. %s.",
                        binary_kinds[i].what, binary_kinds[i].remedy);
    }
    if (is_multipart(start))
        return refuse_multipart(problem);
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

static bool unwrap(Body *body, const Job *job, Arena *arena, Meter *meter, Problem *problem)
{
    bool unwrapped = true;
    if (job->gzip || is_gzip(body->text)) {
        Buffer inflated = buffer_make(job->store, job->limits.max_body);
        unwrapped = unwrap_gzip(body->text, &inflated, arena, meter, problem);
        move_into(body, inflated);
    }
    if (unwrapped && is_utf16(body->text)) {
        Buffer decoded = buffer_make(job->store, job->limits.max_body);
        unwrapped = unwrap_utf16(body->text, &decoded, meter, problem);
        move_into(body, decoded);
    }
    body->text = without_byte_order_mark(body->text);
    return unwrapped;
}

bool body_open(Body *body, const Job *job, Arena *arena, Meter *meter, Problem *problem)
{
    *body = (Body){.kind = BODY_TEXT, .text = job->body.data ? job->body : bytes_of("")};
    if (!unwrap(body, job, arena, meter, problem))
        return false;
    if (is_json(body->text, '{')) {
        body->kind = BODY_REQUEST;
        return json_split_request(body->text, &body->grid, &body->fields, arena, meter, problem);
    }
    body->grid = body->text;
    if (is_json(body->text, '['))
        body->kind = BODY_JSON_GRID;
    return body->kind == BODY_JSON_GRID || check_is_text(body->text, problem);
}

void body_close(Body *body)
{
    buffer_release(&body->converted);
}
