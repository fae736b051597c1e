// How fast each form of grid is read, and how that grows.

#include "../grids/families.h"
#include "../grids/forms.h"
#include "../harness/race.h"
#include "../harness/report.h"
#include "../harness/require.h"
#include "../harness/workspace.h"
#include "codec/read/read.h"
#include "sections.h"

typedef struct {
    const Form *form;
    const Map *map;
    Buffer body;
    Arena arena;
    Reading reading;
    size_t converted; // bytes of the body once inflated or turned into UTF-8, if it was
} Decoder;

typedef struct {
    double megabytes, ms, time_growth, memory_growth;
} Measure;

static Decoder decoder_open(const Form *form, const Map *map)
{
    return (Decoder){
        .form = form, .map = map, .body = form_write(form, map), .arena = workspace_open()};
}

static void decoder_run(void *context)
{
    Decoder *decoder = context;
    const Form *form = decoder->form;
    Job job = {.body = buffer_bytes(&decoder->body),
               .gzip = form->packing == PACKING_GZIP,
               .limits = DEFAULT_LIMITS,
               .store = workspace_store()};
    job.limits.max_body = decoder->body.limit;
    LegendRule wall = {.kind = RULE_WALL, .value = form->wall_value ? *form->wall_value : 0};
    ReadOptions options = {.max_cells = job.limits.max_cells};
    if (form->wall_value)
        options.legend = (LegendFields){.rules = &wall, .rule_count = 1, .wall_given = true};

    Body body;
    Meter meter = {0};
    Problem problem = {0};
    arena_reset(&decoder->arena);
    REQUIRE(body_open(&body, &job, &decoder->arena, &meter, &problem) &&
                read_grid(&body, &options, &decoder->arena, &meter, &decoder->reading, &problem),
            "%s refused: %s", form->name, problem.detail);
    decoder->converted = body.converted.length;
    body_close(&body);
}

// Checks the grid, and returns the memory that reading it took.
static double decoder_close(Decoder *decoder)
{
    const Map *map = decoder->map;
    const Grid *grid = &decoder->reading.grid;
    require_equal(decoder->form->name, "the number of rows", grid->rows, map->rows);
    require_equal(decoder->form->name, "the number of columns", grid->cols, map->cols);
    for (Cell cell = {0}; cell.row < map->rows; cell.row++)
        for (cell.col = 0; cell.col < map->cols; cell.col++)
            require_equal(decoder->form->name, "a cell", grid_kind(grid, cell),
                          map_kind(map, cell));
    size_t memory = workspace_touched(&decoder->arena) + decoder->converted;
    arena_close(&decoder->arena);
    buffer_release(&decoder->body);
    return (double)memory;
}

static Measure measure(const Form *form, const Map *map, const Map *tenth)
{
    Decoder large = decoder_open(form, map), small = decoder_open(form, tenth);
    Contender contenders[] = {{.run = decoder_run, .context = &large},
                              {.run = decoder_run, .context = &small}};
    RACE(contenders);
    size_t bytes = form->packing == PACKING_GZIP ? large.converted : large.body.length;
    return (Measure){.megabytes = (double)bytes / 1e6,
                     .ms = contenders[0].ms,
                     .time_growth = contenders[0].ms / contenders[1].ms,
                     .memory_growth = decoder_close(&large) / decoder_close(&small)};
}

void bench_decode(void)
{
    Map map = family_generate(FAMILY_RANDOM_20, setup.variant);
    Map tenth = family_generate(FAMILY_RANDOM_20, variant_scaled(setup.variant, 0.1));
    table_begin("Decoding",
                "`random-20`, from the body's bytes to the checked grid; gzip counts its inflated "
                "size. Growth is from a grid with a tenth of the cells, so 10× is linear.",
                "Form|MB|Time|Time growth|Memory growth|MB/s" TARGET_HEADINGS);
    for (const Form *form = forms; form < forms + form_count; form++) {
        if (!setup_selects(form->name))
            continue;
        Measure result = measure(form, &map, &tenth);
        cell_text("%s", form->name);
        cell_text("%.2f", result.megabytes);
        cell_ms(result.ms);
        cell_figure(result.time_growth, "×");
        cell_figure(result.memory_growth, "×");
        cell_judged(result.megabytes / result.ms * 1e3, (Target){AT_LEAST, 300, 0, ""});
    }
    table_end();
    map_free(&tenth);
    map_free(&map);
}
