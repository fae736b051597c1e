// Settings from flags and variables: what is taken, and what is refused.
#include "cli/settings.h"

#include <stdlib.h>

#include "base/clock.h"
#include "cli/quantity.h"
#include "support/test.h"

// Words that hold "=" and start with a capital are variables; the rest are arguments.
typedef const char *const Words[6];

static bool parse(Audience audience, Words words, Settings *settings, Problem *problem)
{
    char *arguments[6] = {"command"};
    int count = 1;
    clearenv();
    for (size_t i = 0; words[i]; i++) {
        if (words[i][0] >= 'A' && words[i][0] <= 'Z' && strchr(words[i], '='))
            putenv((char *)words[i]);
        else
            arguments[count++] = (char *)words[i];
    }
    return settings_parse(settings, audience, count, arguments, problem);
}

static Config config_of(Words words)
{
    Settings settings;
    Problem problem;
    REQUIRE(parse(FOR_SERVE, words, &settings, &problem), "%s", problem.detail);
    return settings.config;
}

TEST(the_defaults_are_the_documented_ones)
{
    Config config = config_of((Words){NULL});
    ck_assert_str_eq(config.host, "127.0.0.1");
    ck_assert_str_eq(config.cors_origins, "*");
    ck_assert_str_eq(config.api_key, "");
    ck_assert_int_eq(config.log_level, LOG_INFO);
    const uint64_t pairs[][2] = {
        {config.port, 8080},
        {config.worker_memory, 256 * MIB},
        {config.queue, 64},
        {config.limits.max_cells, 16777216},
        {config.limits.max_body, 64 * MIB},
        {config.limits.max_answer, 64 * MIB},
        {config.limits.max_queries, 10000},
        {config.buffer_memory, 256 * MIB},
        {config.max_connections, 4096},
        {config.idle_timeout, 75 * NS_PER_SECOND},
        {config.solve_timeout, 10 * NS_PER_SECOND},
        {config.request_timeout, 30 * NS_PER_SECOND},
        {config.drain_delay, 0},
        {config.drain_timeout, 20 * NS_PER_SECOND},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        ck_assert_uint_eq(pairs[i][0], pairs[i][1]);
}

// As a Kubernetes secret that was made from a file has.
TEST(a_key_loses_its_final_line_break)
{
    ck_assert_str_eq(config_of((Words){"GRIDSOLVE_API_KEY=hunter2\r\n"}).api_key, "hunter2");
}

static const struct {
    Words words;
    size_t port;
} ports[] = {
    {{"--port", "1"}, 1},
    {{"--port=1", "--port=2"}, 2},
    {{"PORT=3"}, 3},
    {{"PORT=3", "GRIDSOLVE_PORT=4"}, 4},
    {{"PORT=3", "GRIDSOLVE_PORT="}, 3},
    {{"PORT=3", "GRIDSOLVE_PORT=tcp://10.0.0.1:80"}, 3},
    {{"GRIDSOLVE_PORT=tcp://10.0.0.1:80"}, 8080},
    {{"GRIDSOLVE_PORT=nonsense", "--port", "5"}, 5},
};

TEST_EACH(a_flag_beats_a_variable_which_beats_port, COUNT_OF(ports))
{
    ck_assert_uint_eq(config_of(ports[round].words).port, ports[round].port);
}

static const struct {
    Words words;
    const char *message;
} mistakes[] = {
    {{"--port", "65536"}, "--port is \"65536\", but must be a whole number from 0 to 65535."},
    {{"PORT=http"}, "PORT is \"http\""},
    {{"GRIDSOLVE_WORKER_MEMORY=256"}, "from 1MiB to 64GiB"},
    {{"--solve-timeout", "0"}, "from 1ms to 86400s"},
    {{"--queue", "-1"}, "\"-1\""},
    {{"--queue"}, "--queue needs a value"},
    {{"--api-key", "--log", "info"}, "--api-key needs a value"},
    {{"--max_cells=1"}, "no flag --max_cells"},
    {{"9000"}, "\"9000\" is not a flag"},
    {{"--log", "inf"}, "error|info|access"},
    {{"--cpu", ""}, "auto|portable"},
    {{"--host="}, "--host is empty"},
    {{"--cors-origins", "https://a.example/"}, "final slash"},
    {{"--api-key", ""}, "1 to 512"},
    {{"--api-key", "my hunter2"}, "without spaces"},
    {{"--api-key-file", "/dev/null"}, "--api-key-file must give a key"},
    {{"--api-key-file", "/dev/null/none"}, "Cannot read"},
    {{"--api-key-file", "/"}, "Is a directory"},
    {{"--api-key-file", "/dev/null", "GRIDSOLVE_API_KEY=hunter2"}, "Keep one"},
    {{"GRIDSOLVE_API_KEY="}, "GRIDSOLVE_API_KEY is set but empty"},
    {{"GRIDSOLVE_API_KEY_FILE="}, "GRIDSOLVE_API_KEY_FILE is set but empty"},
    {{"GRIDSOLVE_APIKEY=hunter2"},
     "GRIDSOLVE_APIKEY is not a setting. If you meant GRIDSOLVE_API_KEY,"},
    {{"GRIDSOLV_API_KEY=hunter2"}, "meant GRIDSOLVE_API_KEY,"},
    {{"Gridsolve-api-key=hunter2"}, "meant GRIDSOLVE_API_KEY,"},
    {{"GRIDSOLVE_API_TOKEN=hunter2"}, "meant GRIDSOLVE_API_KEY,"},
    {{"GRIDSOLVE_KEY=hunter2"}, "meant GRIDSOLVE_API_KEY,"},
    {{"GRIDSOLVE_APIKEY_FILE=hunter2"}, "meant GRIDSOLVE_API_KEY_FILE,"},
    {{"GRIDSOLVE_ALLOWED_ORIGINS=x"}, "meant GRIDSOLVE_CORS_ORIGINS,"},
    {{"GRIDSOLVE_WORKER=2"}, "meant GRIDSOLVE_WORKERS,"},
    {{"GRIDSOLVE_PROT=80"}, "meant GRIDSOLVE_PORT,"},
    {{"--trusted-proxies", "proxy"}, "addresses or ranges"},
};

TEST_EACH(a_mistake_is_named_and_a_key_is_not, COUNT_OF(mistakes))
{
    Problem problem;
    ck_assert(!parse(FOR_SERVE, mistakes[round].words, &(Settings){0}, &problem));
    ck_assert_msg(strstr(problem.detail, mistakes[round].message), "%s", problem.detail);
    ck_assert_ptr_null(strstr(problem.detail, "hunter2"));
}

static const Words harmless[] = {
    {"GRIDSOLVE_SERVICE_HOST=10.0.0.1", "GRIDSOLVE_SERVICE_PORT_HTTP=80",
     "GRIDSOLVE_PORT_80_TCP_PROTO=tcp", "GRIDSOLVE_2_PORT=tcp://10.0.0.1:80"},
    {"GRIDSOLVE_AUTH_SERVICE_HOST=10.0.0.1", "GRIDSOLVE_AUTH_PORT=udp://10.0.0.1:80",
     "GRIDSOLVE_AUTH_PORT_80_TCP_ADDR=10.0.0.1", "GRIDSOLVE_AUTH_SERVICE_PORT=80"},
    {"GRIDSOLVE=x", "GRIDSOLVE_URL=x", "GRIDSOLVE_HOME=x", "GRIDSOLVE_VERSION=x", "API_KEY=x"},
    {"GRIDSOLVE_WORKERS=", "GRIDSOLVE_CORS_ORIGINS="},
    {"GRIDSOLVE_API_KEY=", "GRIDSOLVE_CLIENT_TOKEN=x", "--api-key", "k"},
};

TEST_EACH(other_variables_do_not_stop_the_start, COUNT_OF(harmless))
{
    ck_assert_uint_eq(config_of(harmless[round]).port, 8080);
}

TEST(a_command_ignores_the_variables_of_the_others)
{
    Settings settings;
    Words words = {"GRIDSOLVE_QUEUE=nonsense", "GRIDSOLVE_MAX_CELLS=9", "--cpu", "portable"};
    ck_assert(parse(FOR_SOLVE, words, &settings, &(Problem){0}));
    ck_assert(settings.config.limits.max_cells == 9 && settings.cpu == CPU_PORTABLE);
    ck_assert(!settings_has(&settings, bytes_of("queue")));
}

#define REFUSED UINT64_MAX

static const struct {
    QuantityKind kind;
    const char *text;
    uint64_t value;
} quantities[] = {
    {QUANTITY_COUNT, "010", 10},
    {QUANTITY_COUNT, "", REFUSED},
    {QUANTITY_COUNT, "1.0", REFUSED},
    {QUANTITY_COUNT, "1e3", REFUSED},
    {QUANTITY_COUNT, "4,096", REFUSED},
    {QUANTITY_COUNT, "18446744073709551617", REFUSED},
    {QUANTITY_BYTES, "1025", 1025},
    {QUANTITY_BYTES, "64 MiB", 64 * MIB},
    {QUANTITY_BYTES, "64m", 64 * MIB},
    {QUANTITY_BYTES, "64MB", 64000000},
    {QUANTITY_BYTES, "1.5Gi", 1536 * MIB},
    {QUANTITY_BYTES, "1.1GiB", 1181116006},
    {QUANTITY_BYTES, "0.3M", 314572},
    {QUANTITY_BYTES, "0.3MB", 300000},
    {QUANTITY_BYTES, "1.3333333333333333G", 1431655765},
    {QUANTITY_BYTES, "1.5", REFUSED},
    {QUANTITY_BYTES, "5s", REFUSED},
    {QUANTITY_BYTES, "17179869184G", REFUSED},
    {QUANTITY_NANOSECONDS, "0", 0},
    {QUANTITY_NANOSECONDS, "0.25", 250 * NS_PER_MS},
    {QUANTITY_NANOSECONDS, "0.3333333333333333", 333333333},
    {QUANTITY_NANOSECONDS, "250ms", 250 * NS_PER_MS},
    {QUANTITY_NANOSECONDS, "2m", 120 * NS_PER_SECOND},
    {QUANTITY_NANOSECONDS, "1.", REFUSED},
    {QUANTITY_NANOSECONDS, "0.00000000000000000000001", REFUSED},
};

TEST_EACH(a_quantity_is_read_to_the_last_unit_or_refused, COUNT_OF(quantities))
{
    QuantityKind kind = quantities[round].kind;
    uint64_t value = REFUSED;
    bool parsed = quantity_parse(quantities[round].text, kind, &value);
    ck_assert_uint_eq(value, quantities[round].value);
    ck_assert_int_eq(parsed, value != REFUSED);
    uint64_t again;
    ck_assert(quantity_parse(quantity_text(value, kind).text, kind, &again) && again == value);
}
