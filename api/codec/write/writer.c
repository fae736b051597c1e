#include "codec/write/writer.h"

#include "codec/phrase.h"

enum { BYTES_PER_WORK = 4 };

void writer_open(Writer *writer, Buffer *out, Meter *meter)
{
    writer->out = out;
    writer->meter = meter;
    writer->status = STATUS_OK;
    writer->at = writer->chunk;
}

void writer_spend(Writer *writer, uint64_t work)
{
    if (writer->status == STATUS_OK)
        writer->status = meter_spend(writer->meter, work);
}

void writer_flush(Writer *writer)
{
    Bytes written = bytes_between(writer->chunk, writer->at);
    buffer_append(writer->out, written);
    writer_spend(writer, written.length / BYTES_PER_WORK);
    writer->at = writer->chunk;
}

void write_format(Writer *writer, const char *format, ...)
{
    Phrase phrase = {0};
    va_list arguments;
    va_start(arguments, format);
    phrase_add_list(&phrase, format, arguments);
    va_end(arguments);
    writer_flush(writer);
    buffer_put(writer->out, phrase.text);
    writer_spend(writer, phrase.length); // printf is slower by the byte than the other writers
}
