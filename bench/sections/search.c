// The search against the textbook: on each family, and on variants that nobody tuned for.

#include "../grids/families.h"
#include "../harness/engine.h"
#include "../harness/race.h"
#include "../harness/report.h"
#include "sections.h"

typedef struct {
    int32_t distance;
    double textbook_ms, search_ms;
} Duel;

static Target target_of(Family family, int32_t max_breaks)
{
    static const double one_break[COMMON_FAMILIES][2] = {
        [FAMILY_OPEN] = {100, 500},     [FAMILY_RANDOM_20] = {100, 500},
        [FAMILY_RANDOM_30] = {35, 100}, [FAMILY_RANDOM_35] = {8, 25},
        [FAMILY_SEALED] = {35, 100},    [FAMILY_MAZE] = {3.5, 10},
        [FAMILY_SNAKE_ROWS] = {1, 4},   [FAMILY_SNAKE_COLS] = {1, 4},
    };
    return max_breaks == 1 ? SPEED_UP(one_break[family][0], one_break[family][1]) : SPEED_UP(1, 4);
}

static Duel duel(Family family, Variant variant, int32_t max_breaks)
{
    Map map = family_generate(family, variant);
    Textbook textbook = textbook_open(&map, max_breaks);
    Engine *engine = engine_open(&map, max_breaks, DIAGONAL_NEVER);
    Contender contenders[] = {{.run = textbook_run, .context = &textbook},
                              warmed(engine_run_first, engine)};
    RACE(contenders);
    require_route(map.name, engine->result.route, textbook.answer);
    Duel result = {textbook.answer.distance, contenders[0].ms, contenders[1].ms};
    engine_close(engine);
    textbook_close(&textbook);
    map_free(&map);
    return result;
}

static void search_table(const char *title, int32_t max_breaks)
{
    table_begin(title, "Distance only.",
                "Family|Breaks|Distance|Textbook|Search|Speed-up" TARGET_HEADINGS);
    FOR_EACH_FAMILY (family) {
        Duel result = duel(family, setup.variant, max_breaks);
        cell_text("`%s`", family_name(family));
        cell_text("%d", max_breaks);
        cell_text("%d", result.distance);
        cell_ms(result.textbook_ms);
        cell_ms(result.search_ms);
        cell_judged(result.textbook_ms / result.search_ms, target_of(family, max_breaks));
    }
    table_end();
}

void bench_search(void)
{
    search_table("Search", setup_breaks(1));
}

void bench_breaks(void)
{
    search_table("Search without breaks", 0);
    search_table("Search with ten breaks", 10);
}

void bench_variants(void)
{
    Variant usual = setup.variant;
    const Variant variants[] = {
        {usual.size, usual.seed + 1, usual.toward},
        {usual.size, usual.seed + 2, usual.toward},
        {usual.size, usual.seed, TOWARD_SW},
        {usual.size, usual.seed, TOWARD_NE},
        {usual.size, usual.seed, TOWARD_NW},
        {usual.size / 4, usual.seed, usual.toward},
        {usual.size * 3 / 2, usual.seed, usual.toward},
    };
    table_begin("Other seeds, directions and sizes",
                "The speed-up over the textbook search, with the goal in each other corner, and "
                "with each side scaled.",
                "Family|Seed + 1|Seed + 2|South-west|North-east|North-west|Side × 0.25|Side × 1.5");
    FOR_EACH_FAMILY (family) {
        cell_text("`%s`", family_name(family));
        for (size_t i = 0; i < COUNT_OF(variants); i++) {
            Duel result = duel(family, variants[i], setup_breaks(1));
            cell_figure(result.textbook_ms / result.search_ms, "×");
        }
    }
    table_end();
}
