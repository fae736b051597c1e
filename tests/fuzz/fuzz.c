#include "fuzz/fuzz.h"

#include <zlib.h>

#include "base/cpu.h"
#include "codec/formats/picture/picture.h"
#include "codec/read/json.h"
#include "codec/read/lines.h"
#include "codec/read/unwrap.h"

Arena *fuzz_arena(void)
{
    static Arena arena;
    if (!arena.base) {
        codec_init();
        FUZZ_REQUIRE(arena_open(&arena, 4 * MIB));
    }
    arena_reset(&arena);
    return &arena;
}

Bytes fuzz_body(Bytes text, char filler)
{
    static char *copy;
    free(copy);
    copy = malloc(text.length + BUFFER_SLACK);
    FUZZ_REQUIRE(copy);
    memcpy(copy, text.data, text.length);
    memset(copy + text.length, filler, BUFFER_SLACK);
    return (Bytes){copy, text.length};
}

static ReadOptions choose_options(uint8_t choice, InputForm form)
{
    static const LegendRule rules[] = {
        {1, RULE_WALL, 0},
        {2, RULE_SOLID, 0},
        {VALUE_CHARACTER + 0x2588, RULE_STRENGTH, 3},
        {VALUE_CHARACTER + ',', RULE_COST, 2 * COST_ONE},
    };
    static const LegendFields legends[] = {
        {.rule_count = 0},
        {.rules = rules, .rule_count = 2, .wall_given = true},
        {.rules = rules, .rule_count = 4, .wall_given = true},
        {.values_are_costs = true},
    };
    bool takes_ragged = form != INPUT_IMAGE && form != INPUT_MAZE && form != INPUT_TILED;
    return (ReadOptions){.legend = legends[choice % 4],
                         .input = choice & 4 ? form : INPUT_AUTO,
                         .header = (Choice)(choice / 8 % 3),
                         .trim = (Choice)(choice / 24 % 3),
                         .ragged = takes_ragged ? (Ragged)(choice / 72 % 3) : RAGGED_REFUSED,
                         .max_cells = FUZZ_LIMITS.max_cells};
}

static uLong digest_cells(uLong digest, CellList list)
{
    return list.count ? crc32_z(digest, (const Bytef *)list.cells, list.count * sizeof(Cell))
                      : digest;
}

// Checks what a Grid promises, and sums up everything that a search could see of it.
static uLong digest_reading(const Reading *reading)
{
    const Grid *grid = &reading->grid;
    FUZZ_REQUIRE(grid->rows > 0 && grid->cols > 0 && grid_cells(grid) <= FUZZ_LIMITS.max_cells);
    uLong digest = (uLong)grid->cols * 31 + reading->max_breaks;
    for (int32_t i = 0; i < grid->rows * grid->cols; i++) {
        Cell cell = {i / grid->cols, i % grid->cols};
        CellKind kind = grid_kind(grid, cell);
        Ground ground = grid_ground(grid, cell);
        FUZZ_REQUIRE(ground.cost >= COST_MIN && ground.cost <= COST_MAX);
        FUZZ_REQUIRE((kind == CELL_WALL) == plane_has(grid->walls, (size_t)i));
        FUZZ_REQUIRE((kind == CELL_WALL) == (ground.strength > 0));
        digest = digest * 1000003 + ground.cost + kind + 4UL * ground.strength;
    }
    return digest ^ digest_cells(digest_cells(0, reading->starts), reading->goals);
}

typedef struct {
    Problem problem;
    uLong digest;
} Outcome;

static Outcome read_once(Bytes text, const ReadOptions *options, CpuChoice cpu)
{
    cpu_choose(cpu);
    Job job = {.body = fuzz_body(text, cpu == CPU_AUTO ? '0' : '"'), .limits = FUZZ_LIMITS};
    Arena *arena = fuzz_arena();
    Meter meter = {0};
    Outcome outcome = {0};
    Body body;
    Reading reading;
    bool read = body_open(&body, &job, arena, &meter, &outcome.problem) &&
                read_grid(&body, options, arena, &meter, &reading, &outcome.problem);
    FUZZ_REQUIRE(read == (outcome.problem.code == PROBLEM_NONE));
    // The fast readers may accept only what the strict check does.
    if (read && (body.kind == BODY_REQUEST || strcmp(reading.input, "json") == 0)) {
        Bytes json = body.text; // a bare grid may end in DOS's mark for the end of a file
        json.length -= body.kind != BODY_REQUEST && bytes_end(json)[-1] == '\x1a';
        FUZZ_REQUIRE(json_check_body(json, &meter, &outcome.problem));
    }
    body_close(&body);
    outcome.digest = read ? digest_reading(&reading) : 0;
    return outcome;
}

// A byte-order mark, CRLF and an empty last line change nothing.
static void require_same_from_windows(Bytes text, const ReadOptions *options, uLong digest)
{
    Buffer saved = buffer_make(NULL, MIB);
    buffer_put(&saved, "\xef\xbb\xbf");
    for (const char *at = text.data; at < bytes_end(text); at++)
        buffer_append(&saved, *at == '\n' ? bytes_of("\r\n") : (Bytes){at, 1});
    buffer_put(&saved, "\r\n\r\n");
    FUZZ_REQUIRE(read_once(buffer_bytes(&saved), options, CPU_AUTO).digest == digest);
    buffer_release(&saved);
}

void fuzz_reader(const uint8_t *data, size_t size, InputForm form)
{
    if (size == 0)
        return;
    ReadOptions options = choose_options(data[0], form);
    Bytes text = {(const char *)data + 1, size - 1};
    Outcome fast = read_once(text, &options, CPU_AUTO);
    Outcome portable = read_once(text, &options, CPU_PORTABLE);
    FUZZ_REQUIRE(fast.digest == portable.digest);
    FUZZ_REQUIRE(strcmp(fast.problem.detail, portable.problem.detail) == 0);
    bool is_plain = !is_gzip(text) && !is_utf16(text) && !looks_like_multipart(text) &&
                    !is_picture(without_byte_order_mark(text)) && data[size - 1] != '\x1a';
    // CR and CRLF would make an empty line, which among ragged rows may be a row.
    is_plain &= !options.ragged || !memchr(text.data, '\r', text.length);
    is_plain &= !memmem(text.data, text.length, "\r\r\n", 3); // and so would a third CR
    if (fast.problem.code == PROBLEM_NONE && is_plain)
        require_same_from_windows(text, &options, fast.digest);
}
