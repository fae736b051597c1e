#include "codec/formats/picture/unsupported.h"

#include "base/util.h"

enum { SNIFFED_BYTES = 1024 };

#define SIGNATURE(text)        \
    {                          \
        text, sizeof(text) - 1 \
    }

// In a signature, an underscore after the first byte stands for any byte.
static const struct {
    Bytes signature;
    const char *kind;
} kinds[] = {
    {SIGNATURE("\xff\xd8\xff"), "a JPEG"},
    {SIGNATURE("\xff\x0a"), "a JPEG XL"},
    {SIGNATURE("\0\0\0\x0cJXL "), "a JPEG XL"},
    {SIGNATURE("\0\0\0\x0cjP  "), "a JPEG 2000"},
    {SIGNATURE("GIF8_a"), "a GIF"},
    {SIGNATURE("BM____\0\0\0\0"), "a BMP"},
    {SIGNATURE("II*\0"), "a TIFF"},
    {SIGNATURE("MM\0*"), "a TIFF"},
    {SIGNATURE("RIFF____WEBP"), "a WebP"},
    {SIGNATURE("\0___ftypavi"), "an AVIF"},
    {SIGNATURE("\0___ftyphei"), "a HEIC"},
    {SIGNATURE("\0___ftypmif1"), "a HEIF"},
    {SIGNATURE("8BPS\0"), "a Photoshop"},
    {SIGNATURE("gimp xcf"), "a GIMP"},
    {SIGNATURE("qoif\0"), "a QOI"},
    {SIGNATURE("P7\nWIDTH"), "a PAM"},
};

static bool bears(Bytes body, Bytes signature)
{
    size_t same = 0;
    while (same < MIN(signature.length, body.length) &&
           (signature.data[same] == '_' || signature.data[same] == body.data[same]))
        same++;
    return same == signature.length;
}

static bool is_svg(Bytes body)
{
    static const char root[] = "<svg";
    return bytes_start_with(body, "<") &&
           memmem(body.data, MIN(body.length, (size_t)SNIFFED_BYTES), root, strlen(root));
}

const char *unsupported_picture_kind(Bytes body)
{
    for (size_t i = 0; body.length && i < COUNT_OF(kinds); i++)
        if (*body.data == *kinds[i].signature.data && bears(body, kinds[i].signature))
            return kinds[i].kind;
    return is_svg(body) ? "an SVG" : NULL;
}
