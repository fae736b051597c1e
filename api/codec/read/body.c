#include "codec/read/body.h"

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

bool body_inflate(Body *body, Arena *arena, Meter *meter, Problem *problem)
{
    if (!body->job->gzip && !is_gzip(body->text))
        return true;
    Buffer inflated = buffer_make(body->job->store, body->job->limits.max_body);
    bool unwrapped = unwrap_gzip(body->text, &inflated, arena, meter, problem);
    move_into(body, inflated);
    return unwrapped;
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

void body_close(Body *body)
{
    buffer_release(&body->converted);
}
