#include "cli/settings.h"

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/clock.h"
#include "cli/quantity.h"
#include "cli/variables.h"
#include "codec/choices.h"
#include "codec/escape.h"
#include "grid/grid.h"
#include "http/cors.h"
#include "http/proxies.h"

typedef struct Setting Setting;

// A kind of value. `origin` is the flag or variable that gave the text, for messages.
typedef struct {
    const char *placeholder;
    bool (*read)(const Setting *, const char *origin, const char *text, void *field, Problem *);
    QuantityKind quantity;
    const char *noun; // of a quantity; NULL for other kinds
} Kind;

struct Setting {
    const char *name;
    const Kind *kind;
    size_t offset;
    unsigned audience;
    const char *help;
    uint64_t initial, least, most; // of a quantity
    const char *initial_text;      // of other kinds; NULL for none
};

static bool refuse(const char *origin, const char *text, const char *expected, Problem *problem)
{
    return fail(problem, PROBLEM_INVALID_FIELD, "%s is \"%s\", but must be %s.", origin,
                excerpt(bytes_of(text)).text, expected);
}

static bool read_quantity(const Setting *setting, const char *origin, const char *text, void *field,
                          Problem *problem)
{
    QuantityKind quantity = setting->kind->quantity;
    uint64_t value;
    if (quantity_parse(text, quantity, &value) && value >= setting->least &&
        value <= setting->most) {
        memcpy(field, &value, sizeof value);
        return true;
    }
    char expected[160];
    snprintf(expected, sizeof expected, "%s from %s to %s", setting->kind->noun,
             quantity_text(setting->least, quantity).text,
             quantity_text(setting->most, quantity).text);
    return refuse(origin, text, expected, problem);
}

static bool read_text(const Setting *setting, const char *origin, const char *text, void *field,
                      Problem *problem)
{
    *(const char **)field = text;
    return *text || fail(problem, PROBLEM_INVALID_FIELD, "%s is empty. Give a %s, or leave it out.",
                         origin, setting->kind->placeholder);
}

static bool read_origins(const Setting *setting, const char *origin, const char *text, void *field,
                         Problem *problem)
{
    if (cors_list_is_valid(text))
        return read_text(setting, origin, text, field, problem);
    return refuse(origin, text,
                  "*, or " CORS_LOCAL " and origins without a path or a final slash, such as "
                  "https://app.example.com,http://localhost:5173",
                  problem);
}

static bool read_proxies(const Setting *setting, const char *origin, const char *text, void *field,
                         Problem *problem)
{
    if (proxy_list_is_valid(text))
        return read_text(setting, origin, text, field, problem);
    return refuse(origin, text, "addresses or ranges, such as 127.0.0.1,10.0.0.0/8,fd00::/8",
                  problem);
}

// A key from a file, or from a secret made of one, ends in a line break. No message shows the key.
static bool store_key(const char *origin, Bytes key, char *field, Problem *problem)
{
    while (key.length && isspace((unsigned char)key.data[key.length - 1]))
        key.length--;
    bool valid = key.length > 0 && key.length <= MAX_API_KEY_LENGTH;
    for (size_t i = 0; i < key.length; i++)
        valid &= isgraph((unsigned char)key.data[i]) != 0;
    if (!valid)
        return fail(problem, PROBLEM_INVALID_FIELD,
                    "%s must give a key of 1 to %d printable ASCII characters, without spaces.",
                    origin, MAX_API_KEY_LENGTH);
    memcpy(field, key.data, key.length);
    field[key.length] = '\0';
    return true;
}

static bool read_key(const Setting *setting, const char *origin, const char *text, void *field,
                     Problem *problem)
{
    (void)setting;
    return store_key(origin, bytes_of(text), field, problem);
}

// The placeholder lists the choices, in the order of their enum.
static bool read_choice(const Setting *setting, const char *origin, const char *text, void *field,
                        Problem *problem)
{
    int index = choices_find(setting->kind->placeholder, text);
    if (index < 0)
        return refuse(origin, text, setting->kind->placeholder, problem);
    memcpy(field, &index, sizeof index);
    return true;
}

static const Kind count = {"N", read_quantity, QUANTITY_COUNT, "a whole number"};
static const Kind size = {"SIZE", read_quantity, QUANTITY_BYTES,
                          "a size (whole bytes, or KiB, MiB or GiB)"};
static const Kind duration = {"TIME", read_quantity, QUANTITY_NANOSECONDS, "a time (s or ms)"};
static const Kind host = {.placeholder = "HOST", .read = read_text};
static const Kind file = {.placeholder = "FILE", .read = read_text};
static const Kind folder = {.placeholder = "DIR", .read = read_text};
static const Kind origins = {.placeholder = "LIST", .read = read_origins};
static const Kind proxies = {.placeholder = "LIST", .read = read_proxies};
static const Kind key = {.placeholder = "KEY", .read = read_key};
static const Kind log_level = {.placeholder = "error|info|access", .read = read_choice};
static const Kind cpu = {.placeholder = "auto|portable", .read = read_choice};

#define AT(field) offsetof(Settings, field)
#define RANGE(initial, least, most) initial, least, most, NULL
#define TEXT(initial) 0, 0, 0, initial
#define GIB (1024 * MIB)
#define SECONDS(n) ((n)*NS_PER_SECOND)
#define DAY SECONDS(86400)

static const Setting table[] = {
    {"host", &host, AT(config.host), FOR_SERVE | FOR_HEALTH,
     "The service's address; 0.0.0.0 or :: for all", TEXT("127.0.0.1")},
    {"port", &count, AT(config.port), FOR_SERVE | FOR_HEALTH,
     "The service's port, also read from PORT; 0 picks a free one", RANGE(8080, 0, 65535)},
    {"maps", &folder, AT(config.maps), FOR_SERVE | FOR_SOLVE,
     "A folder of maps, which requests can then name", TEXT(NULL)},
    {"workers", &count, AT(config.workers), FOR_SERVE,
     "Searches at once; 0 fits them to the CPUs and memory at hand", RANGE(0, 0, 1024)},
    {"worker-memory", &size, AT(config.worker_memory), FOR_SERVE | FOR_SOLVE,
     "Memory for one search, touched only as needed", RANGE(DEFAULT_WORKER_MEMORY, MIB, 64 * GIB)},
    {"queue", &count, AT(config.queue), FOR_SERVE, "Jobs that may wait for a worker; then 503",
     RANGE(64, 0, 1000000)},
    {"max-cells", &count, AT(config.limits.max_cells), FOR_SERVE | FOR_SOLVE, "Cells in a grid",
     RANGE(DEFAULT_MAX_CELLS, 1, GRID_MAX_CELLS)},
    {"max-body", &size, AT(config.limits.max_body), FOR_SERVE | FOR_SOLVE,
     "A body, before and after decompression", RANGE(DEFAULT_MAX_BODY, 1, 2 * GIB)},
    {"max-answer", &size, AT(config.limits.max_answer), FOR_SERVE | FOR_SOLVE, "An answer",
     RANGE(DEFAULT_MAX_ANSWER, 1, 2 * GIB)},
    {"max-queries", &count, AT(config.limits.max_queries), FOR_SERVE | FOR_SOLVE,
     "Queries in a request", RANGE(DEFAULT_MAX_QUERIES, 1, 1000000)},
    {"buffer-memory", &size, AT(config.buffer_memory), FOR_SERVE,
     "All bodies and answers in flight; then 503", RANGE(256 * MIB, 64 * KIB, 1024 * GIB)},
    {"max-connections", &count, AT(config.max_connections), FOR_SERVE,
     "Open connections; then the longest idle is closed", RANGE(4096, 1, 1000000)},
    {"idle-timeout", &duration, AT(config.idle_timeout), FOR_SERVE,
     "How long a connection may stay unused", RANGE(SECONDS(75), NS_PER_MS, DAY)},
    {"solve-timeout", &duration, AT(config.solve_timeout), FOR_SERVE,
     "Time to solve a request, waiting included; then 504", RANGE(SECONDS(10), NS_PER_MS, DAY)},
    {"request-timeout", &duration, AT(config.request_timeout), FOR_SERVE,
     "Time to send headers and body, and again to read the answer",
     RANGE(SECONDS(30), NS_PER_MS, DAY)},
    {"drain-delay", &duration, AT(config.drain_delay), FOR_SERVE,
     "After SIGTERM, time to keep serving with /readyz failing", RANGE(0, 0, DAY)},
    {"drain-timeout", &duration, AT(config.drain_timeout), FOR_SERVE,
     "After that, time to finish what is in flight", RANGE(SECONDS(20), 0, DAY)},
    {"cors-origins", &origins, AT(config.cors_origins), FOR_SERVE,
     "Origins whose pages may call, with commas between; " CORS_LOCAL " by default with --maps",
     TEXT("*")},
    {"api-key", &key, AT(config.api_key), FOR_SERVE,
     "Makes searches and maps need \"Authorization: Bearer KEY\"", TEXT(NULL)},
    {"api-key-file", &file, AT(api_key_file), FOR_SERVE,
     "Reads the key from a file, out of sight of ps", TEXT(NULL)},
    {"trusted-proxies", &proxies, AT(config.trusted_proxies), FOR_SERVE,
     "Addresses or ranges whose X-Forwarded-For the access log believes", TEXT(NULL)},
    {"log", &log_level, AT(config.log_level), FOR_SERVE, "JSON lines on standard error",
     TEXT("info")},
    {"cpu", &cpu, AT(cpu), FOR_SERVE | FOR_SOLVE, "portable switches the vector code off",
     TEXT("auto")},
};

static_assert(COUNT_OF(table) <= 32, "Settings.given has a bit for each");

static const Setting *const table_end = table + COUNT_OF(table);

typedef struct {
    char text[48];
} Label;

static Label flag_of(const Setting *setting)
{
    Label label;
    snprintf(label.text, sizeof label.text, "--%s", setting->name);
    return label;
}

static Label variable_of(const Setting *setting)
{
    Label label;
    snprintf(label.text, sizeof label.text, "GRIDSOLVE_%s", setting->name);
    for (char *at = label.text; *at; at++)
        *at = (char)(*at == '-' ? '_' : toupper(*at));
    return label;
}

static uint32_t bit_of(const Setting *setting)
{
    return UINT32_C(1) << (setting - table);
}

static const Setting *find(const Settings *settings, Bytes name)
{
    for (const Setting *setting = table; setting < table_end; setting++)
        if ((setting->audience & settings->audience) && bytes_equal(name, setting->name))
            return setting;
    return NULL;
}

static bool apply(Settings *settings, const Setting *setting, const char *origin, const char *text,
                  Problem *problem)
{
    return setting->kind->read(setting, origin, text, (char *)settings + setting->offset, problem);
}

Settings settings_defaults(Audience audience)
{
    Settings settings = {.audience = audience};
    Problem unused;
    for (const Setting *setting = table; setting < table_end; setting++) {
        if (setting->kind->noun)
            memcpy((char *)&settings + setting->offset, &setting->initial, sizeof setting->initial);
        else if (setting->initial_text)
            apply(&settings, setting, setting->name, setting->initial_text, &unused);
    }
    return settings;
}

bool settings_has(const Settings *settings, Bytes name)
{
    return find(settings, name) != NULL;
}

bool settings_set(Settings *settings, Bytes name, const char *value, Problem *problem)
{
    const Setting *setting = find(settings, name);
    if (!setting)
        return fail(problem, PROBLEM_UNKNOWN_FIELD, "There is no flag %s. --help lists them.",
                    excerpt(name).text);
    if (!value)
        return fail(problem, PROBLEM_INVALID_FIELD, "--%s needs a value: --%s %s.", setting->name,
                    setting->name, setting->kind->placeholder);
    settings->given |= bit_of(setting);
    return apply(settings, setting, flag_of(setting).text, value, problem);
}

// An empty variable counts as unset, since that is how Compose passes on an unset one. For the key,
// check_variable() has the last word.
static bool apply_variable(Settings *settings, const Setting *setting, Problem *problem)
{
    Label variable = variable_of(setting);
    const char *text = getenv(variable.text);
    // Kubernetes sets GRIDSOLVE_PORT=tcp://... wherever there is a Service named gridsolve.
    if (setting->offset == AT(config.port) &&
        (!text || !*text || bytes_start_with(bytes_of(text), "tcp://"))) {
        variable = (Label){"PORT"};
        text = getenv(variable.text);
    }
    if (!text || !*text)
        return true;
    settings->given |= bit_of(setting);
    return apply(settings, setting, variable.text, text, problem);
}

static bool load_key(const char *path, char *field, Problem *problem)
{
    if (*field)
        return fail(problem, PROBLEM_INVALID_FIELD,
                    "Both --api-key and --api-key-file are set, as flags or variables. Keep one.");
    char text[2 * MAX_API_KEY_LENGTH];
    FILE *stream = fopen(path, "re");
    size_t length = stream ? fread(text, 1, sizeof text, stream) : 0;
    int error = !stream || ferror(stream) ? errno : 0;
    if (stream)
        fclose(stream);
    if (error)
        return fail(problem, PROBLEM_INVALID_FIELD, "Cannot read --api-key-file %s: %s.",
                    excerpt(bytes_of(path)).text, strerror(error));
    return store_key("--api-key-file", (Bytes){text, length}, field, problem);
}

static const Setting *setting_of(Variable variable)
{
    for (const Setting *setting = table; setting < table_end; setting++)
        if (bytes_equal(variable.name, variable_of(setting).text))
            return setting;
    return NULL;
}

// The setting that an unknown variable was probably meant as, or NULL. Any name that speaks of a
// guard counts while that guard is off.
static const Setting *meant_by(const Settings *settings, Variable variable)
{
    static const char *const key_words[] = {"key", "token", "secret", "passw", "auth", NULL};
    static const char *const origin_words[] = {"cors", "origin", NULL};
    for (const Setting *setting = table; setting < table_end; setting++)
        if (variable_resembles(variable, variable_of(setting).text))
            return setting;
    if (!*settings->config.api_key && variable_mentions(variable, key_words))
        return find(settings, bytes_of("api-key"));
    if (cors_allows_all(settings->config.cors_origins) && variable_mentions(variable, origin_words))
        return find(settings, bytes_of("cors-origins"));
    return NULL;
}

// A slip must not start a service that is more open than was meant. No message shows a value.
static bool check_variable(const Settings *settings, Variable variable, Problem *problem)
{
    if (variable_is_from_kubernetes(variable))
        return true;
    const Setting *setting = setting_of(variable);
    if (!setting) {
        const Setting *meant = meant_by(settings, variable);
        return !meant || fail(problem, PROBLEM_UNKNOWN_FIELD,
                              "The variable %s is not a setting. If you meant %s, rename it; "
                              "otherwise unset it.",
                              excerpt(variable.name).text, variable_of(meant).text);
    }
    bool gives_key = setting->offset == AT(config.api_key) || setting->offset == AT(api_key_file);
    if (gives_key && !*settings->config.api_key)
        return fail(problem, PROBLEM_INVALID_FIELD,
                    "%s is set but empty, as when a secret is missing. Give it a value, or unset "
                    "it to serve without a key.",
                    variable_of(setting).text);
    return true;
}

bool settings_finish(Settings *settings, Problem *problem)
{
    for (const Setting *setting = table; setting < table_end; setting++) {
        bool open =
            (setting->audience & settings->audience) && !(settings->given & bit_of(setting));
        if (open && !apply_variable(settings, setting, problem))
            return false;
    }
    if (settings->api_key_file &&
        !load_key(settings->api_key_file, settings->config.api_key, problem))
        return false;
    for (char **entry = environ; settings->audience == FOR_SERVE && entry && *entry; entry++)
        if (!check_variable(settings, variable_split(*entry), problem))
            return false;
    // Maps are the operator's data, and any page that someone opens can call a local service.
    const Setting *cors = find(settings, bytes_of("cors-origins"));
    if (cors && settings->config.maps && !(settings->given & bit_of(cors)))
        settings->config.cors_origins = CORS_LOCAL;
    return true;
}

void settings_add_flags(const Settings *settings, Flags *flags)
{
    for (const Setting *setting = table; setting < table_end; setting++)
        if (setting->audience & settings->audience)
            flags_add(flags, setting->name, false);
}

bool settings_parse(Settings *settings, Audience audience, int argc, char **argv, Problem *problem)
{
    *settings = settings_defaults(audience);
    Flags flags;
    flags_open(&flags, argc, argv);
    settings_add_flags(settings, &flags);
    for (Argument argument; flags_next(&flags, &argument);) {
        if (argument.kind == ARGUMENT_OPERAND)
            return fail(problem, PROBLEM_UNKNOWN_FIELD,
                        "\"%s\" is not a flag. Write settings as --port 9000; --help lists them.",
                        excerpt(bytes_of(argument.value)).text);
        if (!settings_set(settings, argument.name, argument.value, problem))
            return false;
    }
    return settings_finish(settings, problem);
}

void settings_print_help(Audience audience, FILE *out)
{
    for (const Setting *setting = table; setting < table_end; setting++) {
        if (!(setting->audience & audience))
            continue;
        const Kind *kind = setting->kind;
        QuantityText number = quantity_text(setting->initial, kind->quantity);
        const char *initial = kind->noun ? number.text : setting->initial_text;
        fprintf(out, "  --%s %-*s %s\n      %s (default: %s)\n", setting->name,
                28 - (int)strlen(setting->name), kind->placeholder, variable_of(setting).text,
                setting->help, initial ? initial : "none");
    }
}

void settings_print_usage(const char *command, const char *about, Audience audience)
{
    printf("Usage: gridsolve %s [--SETTING VALUE]...\n\n%s\n\n"
           "Each setting is a flag and a variable; the flag wins.\n\n",
           command, about);
    settings_print_help(audience, stdout);
}
