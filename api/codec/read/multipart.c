#include "codec/read/multipart.h"

#include <ctype.h>
#include <stdlib.h>

#include "codec/escape.h"
#include "codec/read/file_name.h"
#include "codec/read/lines.h"

enum { SNIFFED_BYTES = 512, LONGEST_BOUNDARY = 200, WORK_PER_PART = 64, BYTES_PER_UNIT = 16 };

// Takes what comes before the first `mark`, or everything, and the mark too.
static Bytes take_until(Bytes *rest, char mark)
{
    const char *end = bytes_end(*rest), *found = memchr(rest->data, mark, rest->length);
    Bytes taken = bytes_between(rest->data, found ? found : end);
    *rest = bytes_between(found ? found + 1 : end, end);
    return taken;
}

// In a header's value such as `form-data; name="map"`. `data` is NULL if it has no such parameter.
// Browsers write a quote in a name as %22, and leave a backslash as it is.
static Bytes parameter(Bytes header, const char *wanted)
{
    for (take_until(&header, ';'); header.length;) {
        Bytes name = trim(take_until(&header, '='));
        header = trim(header);
        bool is_quoted = bytes_start_with(header, "\"");
        if (is_quoted)
            take_until(&header, '"');
        Bytes value = take_until(&header, is_quoted ? '"' : ';');
        if (bytes_equal_any_case(name, wanted))
            return is_quoted ? value : trim(value);
        if (is_quoted)
            take_until(&header, ';');
    }
    return (Bytes){0};
}

bool looks_like_multipart(Bytes text)
{
    if (!bytes_start_with(text, "--"))
        return false;
    for (text.length = MIN(text.length, (size_t)SNIFFED_BYTES); text.length;) {
        Bytes line = take_line(&text);
        if (bytes_equal_any_case(take_until(&line, ':'), "Content-Disposition"))
            return true;
    }
    return false;
}

typedef struct {
    Multipart *form;
    Meter *meter;
    Problem *problem;
    Bytes rest;
    size_t part_count;
    bool is_closed;
    char delimiter[LONGEST_BOUNDARY + sizeof "\n--"];
} Splitter;

static bool refuse(const Splitter *splitter, const char *fault)
{
    return fail(splitter->problem, PROBLEM_MALFORMED_BODY,
                "Part %zu of the form %s. Let curl -F or FormData write the form.",
                splitter->part_count, fault);
}

// Takes the end of a boundary's line, unless the boundary only begins a line of content.
static bool end_delimiter(Splitter *splitter, const char *at)
{
    const char *end = bytes_end(splitter->rest);
    splitter->is_closed = bytes_start_with(bytes_between(at, end), "--");
    at = skip_blanks(splitter->is_closed ? at + 2 : at, end);
    if (at < end && !is_line_end(*at))
        return splitter->is_closed = false;
    splitter->rest = bytes_between(at, end);
    take_line(&splitter->rest);
    return true;
}

// Takes all up to the next boundary, and that boundary's line. `taken->data` is NULL if there is
// none.
static bool take_part(Splitter *splitter, Bytes *taken)
{
    const char *start = splitter->rest.data, *end = bytes_end(splitter->rest);
    size_t length = strlen(splitter->delimiter);
    *taken = (Bytes){0};
    for (const char *at = start, *found; !taken->data; at = found + length) {
        found = memmem(at, (size_t)(end - at), splitter->delimiter, length);
        if (!found)
            return true;
        if (!spend_or_fail(splitter->meter, WORK_PER_PART + (size_t)(found - at) / BYTES_PER_UNIT,
                           splitter->problem))
            return false;
        bool is_crlf = found > start && found[-1] == '\r';
        if (end_delimiter(splitter, found + length))
            *taken = bytes_between(start, found - is_crlf);
    }
    return true;
}

// Leaves the content in `part`.
static bool take_disposition(const Splitter *splitter, Bytes *part, Bytes *disposition)
{
    const char *start = part->data;
    *disposition = bytes_of("");
    for (Bytes line; (line = take_line(part)).length;) {
        if (part->data - start > MAX_PART_HEADERS)
            return refuse(splitter, "has headers that are too long, or no empty line after them");
        if (!contains(line, ':'))
            return refuse(splitter, "has no empty line after its headers");
        Bytes name = trim(take_until(&line, ':'));
        if (bytes_equal_any_case(name, "Content-Disposition"))
            *disposition = line;
        if (bytes_equal_any_case(name, "Content-Transfer-Encoding") &&
            (bytes_equal_any_case(trim(line), "base64") ||
             bytes_equal_any_case(trim(line), "quoted-printable")))
            return refuse(splitter, "has a Content-Transfer-Encoding, which HTTP does not use");
    }
    return true;
}

// filename*=UTF-8''NAME is the exact one where both are given.
static Bytes file_name_in(Bytes disposition)
{
    Bytes name = parameter(disposition, "filename*");
    if (!name.data)
        return parameter(disposition, "filename");
    take_until(&name, '\'');
    take_until(&name, '\'');
    return name;
}

static bool add_part(Splitter *splitter, Bytes part)
{
    Multipart *form = splitter->form;
    Bytes disposition;
    if (!take_disposition(splitter, &part, &disposition))
        return false;
    Bytes name = parameter(disposition, "name"), file_name = file_name_in(disposition);
    if (!name.data && !file_name.data)
        return refuse(splitter, "has no Content-Disposition with a name");
    // The grid may be a text field. A browser sends a file input that is empty as a nameless file.
    if (!file_name.data && !bytes_equal(name, "grid"))
        form->options[form->option_count++] = (Option){name, part};
    else if (file_name.length || part.length)
        form->files[form->file_count++] = (FormFile){file_name.data ? file_name : name, part, NULL};
    return true;
}

static bool take_first_boundary(Splitter *splitter, const char *content_type)
{
    Bytes text = splitter->rest, first_line = take_line(&(Bytes){text.data, text.length});
    Bytes boundary = parameter(bytes_of(content_type ? content_type : ""), "boundary");
    if (!boundary.length && bytes_start_with(first_line, "--"))
        boundary = trim_end(bytes_between(first_line.data + 2, bytes_end(first_line)));
    Bytes preamble = {0};
    if (boundary.length && boundary.length <= LONGEST_BOUNDARY && !contains(boundary, '\0')) {
        memcpy(stpcpy(splitter->delimiter, "\n--"), boundary.data, boundary.length);
        const char *opener = splitter->delimiter + 1;
        if (bytes_start_with(text, opener) && end_delimiter(splitter, text.data + strlen(opener)))
            return true;
        if (!take_part(splitter, &preamble))
            return false;
    }
    return preamble.data ||
           fail(splitter->problem, PROBLEM_MALFORMED_BODY,
                "The body is said to be a multipart form, but has no boundary to match. Let curl "
                "-F or FormData set Content-Type; to send a file as it is, leave that header out.");
}

static bool split(Splitter *splitter)
{
    while (!splitter->is_closed) {
        Bytes part;
        if (++splitter->part_count > MAX_FORM_PARTS)
            return fail(splitter->problem, PROBLEM_REQUEST_TOO_LARGE,
                        "The form has more than %d parts. Give a long list as JSON in one part.",
                        MAX_FORM_PARTS);
        if (!take_part(splitter, &part))
            return false;
        if (!part.data)
            return fail(splitter->problem, PROBLEM_MALFORMED_BODY,
                        "The form is cut short in part %zu: it has no closing boundary. Send all "
                        "of it.",
                        splitter->part_count);
        if (!add_part(splitter, part))
            return false;
    }
    return true;
}

bool multipart_split(Bytes text, const char *content_type, Multipart *form, Arena *arena,
                     Meter *meter, Problem *problem)
{
    enum { SHORTEST_PART = sizeof "Content-Disposition:" };
    size_t most = MIN(text.length / SHORTEST_PART, (size_t)MAX_FORM_PARTS);
    *form = (Multipart){.files = ARENA_KEEP(arena, FormFile, most),
                        .options = ARENA_KEEP(arena, Option, most)};
    if (!form->files || !form->options)
        return fail_with_status(problem, STATUS_OUT_OF_MEMORY);
    Splitter splitter = {.form = form, .meter = meter, .problem = problem, .rest = text};
    return take_first_boundary(&splitter, content_type) && split(&splitter);
}

// Some clients percent-encode a file's name, and some do not.
static bool is_named(Bytes sent, Bytes name)
{
    const char *at = sent.data, *end = bytes_end(sent);
    if (sent.length == name.length)
        return memcmp(at, name.data, name.length) == 0;
    size_t matched = 0;
    for (; at < end && matched < name.length; matched++) {
        bool is_escape =
            *at == '%' && end - at > 2 && isxdigit((uint8_t)at[1]) && isxdigit((uint8_t)at[2]);
        long byte = is_escape ? strtol((char[]){at[1], at[2], '\0'}, NULL, 16) : (uint8_t)*at;
        if (byte != (uint8_t)name.data[matched])
            return false;
        at += is_escape ? 3 : 1;
    }
    return at == end && matched == name.length;
}

typedef enum {
    MATCH_NONE,
    MATCH_BASE_NAME,
    MATCH_PATH,
} Match;

static Match match_of(const FormFile *file, Bytes path, Bytes base)
{
    if (is_named(file->name, path))
        return MATCH_PATH;
    return is_named(base_name(file->name), base) ? MATCH_BASE_NAME : MATCH_NONE;
}

bool multipart_find(const Multipart *form, const char *path, Bytes *content, Meter *meter,
                    Problem *problem)
{
    Bytes whole = bytes_of(path), base = base_name(whole);
    FormFile *found = NULL;
    Match best = MATCH_BASE_NAME;
    bool has_rival = false;
    for (size_t i = 1; i < form->file_count; i++) {
        FormFile *file = &form->files[i];
        if (!spend_or_fail(meter, 1 + file->name.length, problem))
            return false;
        Match match = match_of(file, whole, base);
        if (match >= best) {
            has_rival = found && match == best;
            found = file;
            best = match;
        }
    }
    *content = found ? found->content : (Bytes){0};
    if (!found)
        return true;
    if (has_rival || (found->taken_for && strcmp(found->taken_for, path) != 0))
        return fail(problem, PROBLEM_INVALID_GRID,
                    "The map refers to \"%s\", and more than one file has that base name. Send "
                    "each once, under the path that the map gives, as in -F "
                    "'a=@FILE;filename=PATH'.",
                    excerpt(whole).text);
    found->taken_for = path;
    return true;
}
