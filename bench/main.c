// The benchmark's command line: options, then the sections to run.

#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/cpu.h"
#include "codec/job.h"
#include "grids/families.h"
#include "harness/report.h"
#include "harness/require.h"
#include "sections/sections.h"

typedef struct {
    const char *name;
    void (*run)(void);
    const char *help;
    bool only_by_name;
} Section;

static const Section sections[] = {
    {"search", bench_search, "one break, against the textbook search", false},
    {"breaks", bench_breaks, "the same with no breaks and with ten", false},
    {"variants", bench_variants, "other seeds, goal directions and sizes", false},
    {"paths", bench_paths, "a search with its path against one without", false},
    {"budgets", bench_budgets, "100 and 1,000 breaks, and the worst case", false},
    {"maps", bench_maps, "Moving AI scenarios with four moves; needs --data", false},
    {"questions", bench_questions, "tradeoff, closest, fewest breaks, a field, a batch", false},
    {"diagonal", bench_diagonal, "diagonal moves against A*; Moving AI maps with --data", false},
    {"costs", bench_costs, "costs from 1 to 9 against Dijkstra, with budgets to 100", false},
    {"movement", bench_movement, "turn costs, hexagons, one-way cells and links", false},
    {"units", bench_units, "size and radius against the textbook search", false},
    {"smoothing", bench_smoothing, "straightening and waypoints against the plain path", false},
    {"many", bench_many, "batches that share an end, a matrix and /walls", false},
    {"solvers", bench_solvers, "what each solver buys, by switching it off", false},
    {"decode", bench_decode, "each form of grid, and its growth", false},
    {"pictures", bench_pictures, "reading a PNG against libpng alone", false},
    {"growth", bench_growth, "time and memory for ten times the cells", false},
    {"request", bench_request, "a whole request against the plain service and the floor", false},
    {"rate", bench_rate, "small requests a second against the floor", false},
    {"named", bench_named, "named maps: short queries, Moving AI with --data, memory", false},
    {"crowd", bench_crowd, "an ordinary request while long searches fill the service", false},
    {"memory", bench_memory, "the service's resident memory", false},
    {"peers", bench_peers, "other path finders; only by name: see make bench-peers", true},
};

static const char usage[] =
    "Usage: bench [OPTION]... [SECTION]...\n"
    "Measures gridsolve against baselines, compares the answers and prints Markdown.\n\n"
    "  --family TEXT    only the families, maps or forms whose names contain TEXT\n"
    "  --size N         cells on a side (1000)\n"
    "  --seed N         of the generated grids (1)\n"
    "  --toward CORNER  where the goal is: se, sw, ne or nw (se)\n"
    "  --breaks N       the budget in search, variants, paths, budgets and maps\n"
    "  --ms N           time to spend on a row (200)\n"
    "  --data DIR       the folder that holds movingai/*.map and *.map.scen\n"
    "  --program FILE   the service to start (build/gridsolve)\n"
    "  --portable       switch the vector kernels off\n"
    "  --quick          small grids, one round: only checks the answers\n\n"
    "Sections:\n";

static const struct option options[] = {
    {"family", required_argument, NULL, 'f'}, {"size", required_argument, NULL, 'n'},
    {"seed", required_argument, NULL, 's'},   {"toward", required_argument, NULL, 't'},
    {"breaks", required_argument, NULL, 'b'}, {"ms", required_argument, NULL, 'm'},
    {"data", required_argument, NULL, 'd'},   {"program", required_argument, NULL, 'p'},
    {"portable", no_argument, NULL, 'P'},     {"quick", no_argument, NULL, 'q'},
    {"help", no_argument, NULL, 'h'},         {0},
};

static _Noreturn void show_help(void)
{
    fputs(usage, stdout);
    for (size_t i = 0; i < COUNT_OF(sections); i++)
        printf("  %-16s %s\n", sections[i].name, sections[i].help);
    exit(EXIT_SUCCESS);
}

static int32_t parse_number(const char *text, int32_t low, int32_t high)
{
    char *end;
    errno = 0;
    long number = strtol(text, &end, 10);
    REQUIRE(!errno && end != text && !*end && number >= low && number <= high,
            "'%s' is not a whole number from %d to %d", text, low, high);
    return (int32_t)number;
}

static Toward parse_corner(const char *text)
{
    static const char *const names[] = {"se", "sw", "ne", "nw"};
    for (Toward toward = TOWARD_SE; toward <= TOWARD_NW; toward++)
        if (strcmp(text, names[toward]) == 0)
            return toward;
    die("'%s' is not se, sw, ne or nw", text);
}

static void apply_option(int letter, const char *value)
{
    // clang-format off
    switch (letter) {
    case 'f': setup.only = value; break;
    case 'n': setup.variant.size = parse_number(value, FAMILY_MIN_SIZE, 4096); break;
    case 's': setup.variant.seed = (uint64_t)parse_number(value, 0, INT32_MAX); break;
    case 't': setup.variant.toward = parse_corner(value); break;
    case 'b': setup.breaks = parse_number(value, 0, 100000); break;
    case 'm': setup.seconds = parse_number(value, 0, 60000) / 1e3; break;
    case 'd': setup.data = value; break;
    case 'p': setup.program = value; break;
    case 'P': cpu_choose(CPU_PORTABLE); break;
    case 'q': setup.quick = true; setup.seconds = 0; setup.variant.size = 120; break;
    case 'h': show_help();
    default: die("try --help");
    }
    // clang-format on
}

static const Section *section_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(sections); i++)
        if (strcmp(name, sections[i].name) == 0)
            return &sections[i];
    die("there is no section '%s'; --help lists them", name);
}

int main(int argc, char **argv)
{
    cpu_choose(CPU_AUTO);
    codec_init();
    for (int letter; (letter = getopt_long(argc, argv, "", options, NULL)) != -1;)
        apply_option(letter, optarg);
    for (int i = optind; i < argc; i++)
        section_named(argv[i]); // a misspelt name should not wait for the sections before it

    report_begin();
    for (int i = optind; i < argc; i++)
        section_named(argv[i])->run();
    for (size_t i = 0; optind == argc && i < COUNT_OF(sections); i++)
        if (!sections[i].only_by_name)
            sections[i].run();
    report_end();
    return EXIT_SUCCESS;
}
