#include "cli/job_command.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/diagnostic.h"
#include "cli/files.h"
#include "cli/job_flags.h"
#include "cli/map_folder.h"

static bool read_input(const char *file, Buffer *body, Problem *problem)
{
    if (file)
        return read_file(file, body, problem);
    if (isatty(STDIN_FILENO))
        fputs("Type or paste a grid, then press Ctrl-D.\n", stderr);
    return read_stream(stdin, "standard input", body, problem);
}

static bool wants_colour(void)
{
    const char *no_colour = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return isatty(STDOUT_FILENO) && !(no_colour && *no_colour) &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}

static bool run(JobKind kind, const JobFlags *flags, Bytes body, Reply *reply)
{
    const Config *config = &flags->settings.config;
    Arena workspace;
    if (!arena_open(&workspace, config->worker_memory))
        return fail(&reply->problem, PROBLEM_OVERLOADED,
                    "Cannot map %zu bytes to work in. Lower --worker-memory.",
                    config->worker_memory);
    Job job = {
        .kind = kind,
        .body = body,
        .path = flags->file,
        .read_beside = flags->file ? read_beside : NULL,
        .options = flags->options,
        .option_count = flags->option_count,
        .limits = config->limits,
        .prefer_plain = true,
        .colour = wants_colour(),
    };
    cpu_choose(flags->settings.cpu);
    job_run(&job, &workspace, &(Meter){0}, reply);
    // The folder is read only once the request proves to name a map.
    Catalog catalog = {0};
    job.maps = &catalog;
    if (reply->problem.code == PROBLEM_UNKNOWN_MAP &&
        map_folder_load_once(config, flags->map, &catalog, &reply->problem))
        job_run(&job, &workspace, &(Meter){0}, reply);
    catalog_close(&catalog);
    arena_close(&workspace);
    return reply->problem.code == PROBLEM_NONE;
}

static bool answer(JobKind kind, int argc, char **argv, Reply *reply)
{
    JobFlags flags = {.options = calloc((size_t)argc, sizeof(Option))};
    if (!flags.options)
        return fail(&reply->problem, PROBLEM_OVERLOADED, "There is no memory for the arguments.");
    bool parsed = job_flags_parse(&flags, kind, argc, argv, &reply->problem);
    Buffer body = buffer_make(NULL, flags.settings.config.limits.max_body);
    bool answered = parsed && (!flags.has_body || read_input(flags.file, &body, &reply->problem)) &&
                    run(kind, &flags, buffer_bytes(&body), reply);
    buffer_release(&body);
    free(flags.options);
    return answered;
}

static void print_answer(const Reply *reply)
{
    Bytes text = buffer_bytes(&reply->answer);
    fwrite(text.data, 1, text.length, stdout);
    if (!reply_is_png(reply) && text.length && text.data[text.length - 1] != '\n')
        putchar('\n');
}

static int finish_output(void)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return EXIT_SUCCESS;
    fprintf(stderr, "gridsolve: Cannot write to standard output: %s.\n", strerror(errno));
    return EXIT_FAILURE;
}

int command_job(JobKind kind, int argc, char **argv)
{
    if (asks_for_help(argc, argv)) {
        job_flags_print_help(kind, stdout);
        return finish_output();
    }
    Reply reply = {0};
    if (!answer(kind, argc, argv, &reply)) {
        print_problem(&reply.problem, stderr);
        return reply.problem.code == PROBLEM_OVERLOADED ? EXIT_FAILURE : EXIT_BAD_INPUT;
    }
    if (reply_is_png(&reply) && isatty(STDOUT_FILENO)) {
        fputs("gridsolve: A PNG would garble the terminal. Add > solved.png, or use --format "
              "ascii.\n",
              stderr);
        buffer_release(&reply.answer);
        return EXIT_BAD_INPUT;
    }
    print_answer(&reply);
    int status = finish_output();
    if (reply.broke_unasked && (isatty(STDOUT_FILENO) || isatty(STDERR_FILENO)))
        fputs("gridsolve: This breaks a wall, as the default allows. Add --max-breaks 0 to break "
              "none.\n",
              stderr);
    buffer_release(&reply.answer);
    return status;
}
