// Grids that state their size: a flat list of cells, or base64 with one bit for each.
#include "codec/escape.h"
#include "codec/formats/json/forms.h"
#include "codec/read/decimal.h"
#include "codec/read/json_scan.h"

typedef enum {
    MEMBER_ROWS,
    MEMBER_COLS,
    MEMBER_CELLS,
    MEMBER_BITS,
    MEMBER_COUNT,
} Member;

static const struct {
    const char *name;
    const char *pointer;
} members[MEMBER_COUNT] = {
    {"rows", "/grid/rows"},
    {"cols", "/grid/cols"},
    {"cells", "/grid/cells"},
    {"bits", "/grid/bits"},
};

// The end of the value at `at`, or NULL. The value is checked when it is read.
static const char *skip_value(const char *at, const char *end)
{
    if (at < end && (*at == '[' || *at == '{' || *at == '"'))
        return json_skim(at, end);
    const char *start = at;
    while (at != end && *at > ' ' && *at != ',' && *at != '}')
        at++;
    return at > start ? at : NULL;
}

static bool refuse_key(Reader *reader, Bytes key)
{
    return fail_at(
        reader->problem, PROBLEM_UNKNOWN_FIELD, reader->root,
        "The grid has an unknown field \"%s\". It takes \"rows\", \"cols\", and \"cells\" "
        "or \"bits\"; other fields go beside \"grid\".",
        excerpt(key).text);
}

static bool note_member(Reader *reader, Bytes key, Bytes value, Bytes values[MEMBER_COUNT])
{
    for (size_t i = 0; i < MEMBER_COUNT; i++) {
        if (!bytes_equal(key, members[i].name))
            continue;
        if (values[i].data)
            return fail_at(reader->problem, PROBLEM_INVALID_FIELD, members[i].pointer,
                           "The grid's key \"%s\" appears twice. Give it once.", members[i].name);
        values[i] = bytes_equal(value, "null") ? (Bytes){value.data, 0} : value;
        return true;
    }
    return refuse_key(reader, key);
}

// A member that is absent or null is left empty.
static bool find_members(Reader *reader, Bytes json, Bytes values[MEMBER_COUNT])
{
    const char *at = json.data + 1, *end = bytes_end(json);
    for (bool first = true; !json_take(&at, end, '}'); first = false) {
        Word key;
        at = first || json_take(&at, end, ',') ? json_word(json_skip_space(at, end), end, &key)
                                               : NULL;
        if (!at || !json_take(&at, end, ':'))
            return refuse_json_grid(reader);
        const char *value = json_skip_space(at, end);
        at = skip_value(value, end);
        if (!at)
            return refuse_json_grid(reader);
        if (!note_member(reader, word_bytes(&key), bytes_between(value, at), values))
            return false;
    }
    return at == end || refuse_json_grid(reader);
}

static bool read_dimension(Reader *reader, Member member, Bytes json, uint64_t *count)
{
    Word word;
    Decimal number;
    bool is_number = json.length && (json_word(json.data, bytes_end(json), &word)
                                         ? decimal_parse(word_bytes(&word), &number)
                                         : *json.data != '+' && decimal_parse(json, &number));
    if (is_number && decimal_to_count(number, count) && *count > 0)
        return true;
    return fail_at(reader->problem, PROBLEM_INVALID_GRID, members[member].pointer,
                   "The grid's \"%s\" is %s. Give it as a whole number from 1 up.",
                   members[member].name, json.length ? excerpt(json).text : "missing");
}

static bool read_flat(Reader *reader, Bytes json, size_t rows)
{
    if (*json.data != '[')
        return fail_at(reader->problem, PROBLEM_INVALID_GRID, members[MEMBER_CELLS].pointer,
                       "The grid's \"cells\" must be an array, such as [0,1,0,0].");
    RunStyle style = JSON_CELL_STYLE;
    if (!reader_begin(reader, LAYOUT_FLAT, json.data, json.length / 2) ||
        !read_json_cells(reader, json.data + 1, bytes_end(json), &style))
        return false;
    size_t count = builder_count(&reader->builder);
    if (count != rows * reader->cols)
        return fail_at(reader->problem, PROBLEM_INVALID_GRID, members[MEMBER_CELLS].pointer,
                       "A grid of %zu by %zu has %zu cells, but \"cells\" lists %zu. Correct "
                       "\"rows\" and \"cols\", or send every cell.",
                       rows, reader->cols, rows * reader->cols, count);
    return reader_pay(reader, bytes_end(json));
}

bool read_json_sized(Reader *reader, Bytes json)
{
    Bytes values[MEMBER_COUNT] = {{0}};
    uint64_t rows = 0, cols = 0;
    if (!find_members(reader, json, values) ||
        !read_dimension(reader, MEMBER_ROWS, values[MEMBER_ROWS], &rows) ||
        !read_dimension(reader, MEMBER_COLS, values[MEMBER_COLS], &cols) ||
        !reader_check_size(reader, rows, cols))
        return false;
    Bytes cells = values[MEMBER_CELLS], bits = values[MEMBER_BITS];
    if (!cells.length == !bits.length)
        return fail_at(reader->problem, PROBLEM_INVALID_GRID, reader->root,
                       "The grid needs either \"cells\" or \"bits\". Give exactly one of them.");
    reader->cols = cols;
    return cells.length ? read_flat(reader, cells, rows) : read_json_packed(reader, bits, rows);
}
