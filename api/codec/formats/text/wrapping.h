// Damage from pasting and from curl: code fences round a grid, and line breaks that were lost.
#pragma once

#include "codec/read/reader.h"

// Narrows `reader->text` to what is inside a Markdown code fence or Python's triple quotes, and
// drops the mark that DOS tools end a file with.
void strip_wrapping(Reader *reader);

// Refuses a JSON request that was not taken for one, because of a fence or a comment before it.
bool check_is_no_request(Reader *reader);

// Refuses plain text that curl -d has joined into one line, or that is only a file's name.
bool check_sent_whole(Reader *reader);

// Whether the text is the whole body, and has no line break.
bool is_unbroken_body(const Reader *reader);
