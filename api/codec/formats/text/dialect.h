// How a grid of plain text is written. The dialect is sniffed once, and the text is then parsed by
// it, with no more guessing.
#pragma once

#include "codec/formats/text/size_line.h"
#include "codec/read/lines.h"
#include "codec/read/reader.h"

typedef struct {
    // From the top down. Each is empty if the text has none.
    Bytes titles; // the lines that are skipped above the size line or the rows
    Bytes names;  // the last of those that has fields
    SizeLine size;
    Bytes rule; // Markdown's, where it lies among the rows
    Bytes rows;

    char separator; // NO_SEPARATOR for rows of characters
    bool labelled;  // each row of values begins with a label, which is skipped

    // Of rows of characters.
    size_t indent;     // blanks that are skipped at the start of each
    size_t width;      // blanks beyond this are skipped too
    size_t height;     // lines of spaces after this many rows are skipped
    const char *model; // the line that gave the width

    const Doubt *doubt; // the first that the options do not settle, or NULL
    const char *doubted_line;
} Dialect;

// What each step of the sniffing works on.
typedef struct {
    const Legend *legend;
    const ReadOptions *options;
    Dialect dialect;
} Sniffer;

static inline void raise_doubt(Sniffer *sniffer, Bytes line, const Doubt *doubt)
{
    if (!sniffer->dialect.doubt) {
        sniffer->dialect.doubt = doubt;
        sniffer->dialect.doubted_line = line.data;
    }
}
