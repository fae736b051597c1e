// The slips that people make in saving and sending a text grid, and what to tell them.
#include "codec/escape.h"
#include "codec/formats/guess.h"
#include "codec/formats/text.h"
#include "codec/read/lines.h"

static const char data_binary_advice[] =
    "If the file has several lines, curl -d has joined them: send it with --data-binary.";

static bool is_body_without_line_ends(const Reader *reader, Bytes text)
{
    return !*reader->root && first_filled_line(text).length == text.length;
}

static bool is_file_name(Bytes line)
{
    static const char *const endings[] = {".txt", ".csv", ".tsv", ".map", ".json", ".gz"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        size_t length = strlen(endings[i]);
        if (line.length > length && memcmp(bytes_end(line) - length, endings[i], length) == 0)
            return true;
    }
    return false;
}

bool check_sent_whole(Reader *reader, Bytes text)
{
    bool is_settled =
        reader->options->input != INPUT_AUTO || reader->options->header != CHOICE_AUTO;
    if (is_settled || !is_body_without_line_ends(reader, text))
        return true;
    if (is_file_name(text))
        return reader_refuse_line(reader, text.data,
                                  "is \"%s\", which looks like a file's name. Send what the file "
                                  "holds: curl --data-binary @FILE.",
                                  excerpt(text).text);
    return !has_lost_line_ends(text) ||
           reader_refuse_line(reader, text.data,
                              "is the only line, and looks like several run together. %s If it is "
                              "one row, give header=false.",
                              data_binary_advice);
}

// If the text was meant as a request, what went wrong with it; otherwise NULL.
static const char *garbled_request(Bytes first_line)
{
    Bytes start = trim(first_line);
    if (bytes_start_with(start, "'{") || bytes_start_with(start, "\"{"))
        return "If this is a JSON request, it has quotes around it: remove them.";
    if (bytes_start_with(start, "grid=") || bytes_start_with(start, "%7B"))
        return "If this is a request, it has been encoded as a form: send it as plain JSON.";
    return NULL;
}

// The likeliest cause of a fault, by where it lies; NULL if nothing comes to mind.
static const char *likely_cause(const Reader *reader, Bytes text)
{
    if (is_body_without_line_ends(reader, text))
        return data_binary_advice;
    Bytes below = text, first = take_filled_line(&below), second = take_filled_line(&below);
    if (second.length == 0)
        return NULL;
    bool has_wrong_shape = reader->problem->code == PROBLEM_INVALID_GRID;
    bool blames_first =
        reader->fault < bytes_end(first) || (has_wrong_shape && reader->fault == second.data);
    if (blames_first && reader->options->header == CHOICE_AUTO && !reader->is_sized)
        return "If the first line is a title or column names, give header=true.";
    bool is_last = count_filled_lines(bytes_between(reader->fault, bytes_end(text))) == 1;
    return has_wrong_shape && is_last ? "This is the last line: the file may be cut short." : NULL;
}

void advise_on_fault(Reader *reader, Bytes text)
{
    const char *garbled = garbled_request(first_filled_line(text));
    const char *cause = garbled ? garbled : likely_cause(reader, text);
    if (cause)
        reader_advise(reader, cause);
    if (!garbled && reader->options->input == INPUT_AUTO && !reader->is_sized && reader->rows < 2)
        reader_advise(reader, "If the form was mistaken, give input=chars, values or judge.");
}
