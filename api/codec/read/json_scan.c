#include "codec/read/json_scan.h"

#include "base/cpu.h"
#include "grid/pack.h"
#include "grid/word.h"

#if HAVE_AVX2_KERNELS
#include <immintrin.h>
#endif

// The UTF-16 unit that \uXXXX stands for, or -1.
static int32_t escaped_unit(const char *at, const char *end)
{
    if (end - at < 6 || at[0] != '\\' || at[1] != 'u')
        return -1;
    int32_t unit = 0;
    for (int i = 2; i < 6; i++) {
        int digit = at[i] - '0', letter = (at[i] | 0x20) - 'a';
        bool is_decimal = digit >= 0 && digit <= 9;
        if (!is_decimal && (letter < 0 || letter > 5))
            return -1;
        unit = unit * 16 + (is_decimal ? digit : letter + 10);
    }
    return unit;
}

size_t json_escape(const char *at, const char *end, uint32_t *code_point)
{
    static const uint8_t meanings[256] = {['"'] = '"',  ['\\'] = '\\', ['/'] = '/',  ['b'] = '\b',
                                          ['f'] = '\f', ['n'] = '\n',  ['r'] = '\r', ['t'] = '\t'};
    if (end - at >= 2 && meanings[(uint8_t)at[1]]) {
        *code_point = meanings[(uint8_t)at[1]];
        return 2;
    }
    int32_t unit = escaped_unit(at, end);
    if (unit < 0)
        return 0;
    *code_point = (uint32_t)unit;
    if (!is_surrogate(*code_point))
        return 6;
    return join_surrogates(*code_point, (uint32_t)escaped_unit(at + 6, end), code_point) ? 12 : 0;
}

// Whether eight bytes are all printable ASCII, with no quote or backslash among them.
static bool is_plain_word(const char *at)
{
    uint64_t word = load_word(at);
    return !((word & EACH_BYTE(0x80)) | bytes_below(word, ' ') | bytes_matching(word, '"') |
             bytes_matching(word, '\\'));
}

const char *json_unescape(const char *at, const char *end, char **out)
{
    for (char *next = *out;;) {
        for (; end - at >= 8 && is_plain_word(at); at += 8)
            next = mempcpy(next, at, 8);
        uint32_t code_point;
        size_t length = json_character(at, end, &code_point);
        if (length == 0) {
            *out = next;
            return at;
        }
        next += utf8_encode(code_point, next);
        at += length;
    }
}

const char *json_word(const char *at, const char *end, Word *word)
{
    word->length = 0;
    if (at == end || *at++ != '"')
        return NULL;
    uint32_t code_point;
    for (size_t length; (length = json_character(at, end, &code_point)); at += length) {
        if (word->length + UTF8_MAX_LENGTH > sizeof word->bytes)
            return NULL;
        word->length += utf8_encode(code_point, word->bytes + word->length);
    }
    return at < end && *at == '"' ? at + 1 : NULL;
}

// A stretch of text, with a bit for each quote, backslash and bracket in it, and maybe for others.
typedef struct {
    const char *start;
    size_t length;
    uint64_t bits;
    uint64_t quotes; // those of `bits` that are quotes
} Marks;

static Marks find_marks_portable(const char *at, const char *end)
{
    for (; at < end; at += 8) {
        // Without the case bit, brackets and the backslash are what comes after Z.
        uint64_t word = load_word(at), folded = word & EACH_BYTE(0xdf);
        uint64_t marks =
            bytes_matching(word, '"') | (bytes_below(folded, 0x80) ^ bytes_below(folded, '['));
        if (marks)
            return (Marks){at, 8, gather_answers(marks), gather_answers(bytes_matching(word, '"'))};
    }
    return (Marks){.start = end};
}

#if HAVE_AVX2_KERNELS
// With the case bit set, the marks are " { | }, and each has a low nibble of its own.
static ALWAYS_INLINE TARGET_AVX2 __m256i match_marks(const char *at)
{
    __m256i by_nibble = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, 0, '"', 0, 0, 0, 0, 0, 0, 0, 0, '{', '|', '}', 0, 0));
    __m256i folded = _mm256_loadu_si256((const __m256i *)at) | _mm256_set1_epi8(0x20);
    return _mm256_cmpeq_epi8(_mm256_shuffle_epi8(by_nibble, folded), folded);
}

static ALWAYS_INLINE TARGET_AVX2 __m256i match_quotes(const char *at)
{
    return _mm256_cmpeq_epi8(_mm256_loadu_si256((const __m256i *)at), _mm256_set1_epi8('"'));
}

static ALWAYS_INLINE TARGET_AVX2 uint64_t gather_halves(__m256i low, __m256i high)
{
    uint64_t high_bits = (uint32_t)_mm256_movemask_epi8(high);
    return high_bits << 32 | (uint32_t)_mm256_movemask_epi8(low);
}

static TARGET_AVX2 Marks find_marks_avx2(const char *at, const char *end)
{
    for (; at < end; at += 64) {
        __builtin_prefetch(at + PREFETCH_DISTANCE);
        __m256i low = match_marks(at), high = match_marks(at + 32);
        if (_mm256_movemask_epi8(low | high))
            return (Marks){at, 64, gather_halves(low, high),
                           gather_halves(match_quotes(at), match_quotes(at + 32))};
    }
    return (Marks){.start = end};
}
#endif

// The first stretch from `at` on that has any marks. It may reach past `end`.
static Marks find_marks(const char *at, const char *end)
{
#if HAVE_AVX2_KERNELS
    if (cpu_uses_avx2())
        return find_marks_avx2(at, end);
#endif
    return find_marks_portable(at, end);
}

const char *json_skim(const char *at, const char *end)
{
    size_t depth = 0;
    bool in_string = false;
    const char *escaped = NULL;
    for (Marks marks; (marks = find_marks(at, end)).bits; at = marks.start + marks.length) {
        if (depth > 0 && marks.bits == marks.quotes && escaped != marks.start) {
            in_string ^= __builtin_parityll(marks.quotes);
            continue;
        }
        for (; marks.bits; marks.bits &= marks.bits - 1) {
            const char *mark = marks.start + __builtin_ctzll(marks.bits);
            if (mark >= end || mark == escaped)
                continue;
            if (*mark == '"')
                in_string = !in_string;
            else if (*mark == '\\')
                escaped = mark + 1;
            else if (!in_string && (*mark == '[' || *mark == '{'))
                depth++;
            else if (!in_string && (*mark == ']' || *mark == '}'))
                depth--;
            if (depth == 0 && !in_string)
                return mark + 1;
        }
    }
    return NULL;
}
