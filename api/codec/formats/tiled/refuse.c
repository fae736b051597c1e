#include "codec/formats/tiled/refuse.h"

#include "codec/phrase.h"
#include "codec/read/file_name.h"
#include "codec/read/lines.h"

bool refuse_in_file(Reader *reader, ProblemCode code, const TiledFile *file, const char *at,
                    const char *format, ...)
{
    TextPlace place = place_in(file->name ? file->text : reader->whole, at);
    Phrase fault = {0};
    va_list arguments;
    va_start(arguments, format);
    phrase_add_list(&fault, format, arguments);
    va_end(arguments);
    Bytes name = base_name(bytes_of(file->name ? file->name : "the map"));
    return fail_at(reader->problem, code, reader->root, "At line %zu, column %zu of %s, %s",
                   place.line, place.column, excerpt(name).text, fault.text);
}

bool refuse_too_many(Reader *reader, int limit, const char *what)
{
    return fail_at(reader->problem, PROBLEM_REQUEST_TOO_LARGE, reader->root,
                   "The map has more than %d %s. Remove those that it does not need.", limit, what);
}

const char *missing_file_advice(const Reader *reader)
{
    if (reader->body->job->read_beside && !reader->body->form.file_count)
        return "was not found. Put it beside the map";
    return "did not come with the map. Send both, as in curl -F map=@MAP -F tiles=@FILE or "
           "gridsolve solve MAP";
}
