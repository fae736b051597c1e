// How fast each form of grid is read, and how that grows.

#include "../grids/families.h"
#include "../harness/decoder.h"
#include "../harness/race.h"
#include "../harness/report.h"
#include "sections.h"

typedef struct {
    double megabytes, ms, time_growth, memory_growth;
} Measure;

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
                "size. Growth is from a grid with a tenth of the cells, so 10× is linear. A "
                "Tiled map is here for its growth, and has no target for speed.",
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
        double rate = result.megabytes / result.ms * 1e3;
        if (strncmp(form->name, "Tiled", strlen("Tiled")) == 0) {
            cell_figure(rate, "");
            cell_blanks(3);
        } else {
            cell_judged(rate, (Target){AT_LEAST, 300, 0, ""});
        }
    }
    table_end();
    map_free(&tenth);
    map_free(&map);
}
