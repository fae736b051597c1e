#include "codec/write/answer.h"

const OutputFormat output_formats[] = {
    [FORMAT_JSON] = {"application/json", write_json},
    [FORMAT_PLAIN] = {"text/plain; charset=utf-8", write_plain},
    [FORMAT_ASCII] = {"text/plain; charset=utf-8", write_ascii},
    [FORMAT_SVG] = {"image/svg+xml", write_svg},
};
