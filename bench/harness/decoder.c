#include "decoder.h"

#include "require.h"
#include "workspace.h"

Decoder decoder_open(const Form *form, const Map *map)
{
    return (Decoder){
        .form = form, .map = map, .body = form_write(form, map), .arena = workspace_open()};
}

void decoder_run(void *context)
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

double decoder_close(Decoder *decoder)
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
