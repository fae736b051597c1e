// A whole job, from bytes and options to bytes. The input is a line such as
// "/solve?path&wall=0" or "/field", and then the body.
#include "base/cpu.h"
#include "codec/read/json.h"
#include "fuzz/fuzz.h"

enum { MOST_OPTIONS = 16, WORK_LIMIT = 1 << 20 };

// Takes what comes before the first `mark`, or everything, and the mark too.
static Bytes take_until(Bytes *rest, char mark)
{
    const char *found = memchr(rest->data, mark, rest->length);
    Bytes taken = bytes_between(rest->data, found ? found : bytes_end(*rest));
    *rest = bytes_between(found ? found + 1 : bytes_end(*rest), bytes_end(*rest));
    return taken;
}

static size_t split_options(Bytes query, Option options[MOST_OPTIONS])
{
    size_t count = 0;
    for (; query.length && count < MOST_OPTIONS; count++) {
        Bytes pair = take_until(&query, '&'), value = pair;
        Bytes name = take_until(&value, '=');
        options[count] = (Option){name, name.length < pair.length ? value : (Bytes){0}};
    }
    return count;
}

// By its first letter, which the fuzzer finds sooner than a whole name.
static JobKind kind_of(Bytes route)
{
    for (JobKind kind = 0; route.length > 1 && kind < JOB_KIND_COUNT; kind++)
        if (route.data[1] == job_command(kind)[0])
            return kind;
    return JOB_SOLVE;
}

static void require_json(Bytes text)
{
    Problem problem;
    FUZZ_REQUIRE(json_check_body(text, &(Meter){0}, &problem) ||
                 problem.code == PROBLEM_REQUEST_TOO_LARGE);
}

// The answer, or else the problem's document.
static Reply run(const Job *given, CpuChoice cpu)
{
    cpu_choose(cpu);
    Job job = *given;
    job.body = fuzz_body(given->body, cpu == CPU_AUTO ? '1' : ']');
    Reply reply;
    job_run(&job, fuzz_arena(), &(Meter){.work_limit = WORK_LIMIT}, &reply);
    if (reply.problem.code != PROBLEM_NONE) {
        FUZZ_REQUIRE(reply.answer.length == 0 && reply.problem.detail[0]);
        problem_write(&reply.problem, &reply.answer);
    }
    if (strstr(reply.content_type, "json"))
        require_json(buffer_bytes(&reply.answer));
    return reply;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Bytes body = {(const char *)data, size}, query = take_until(&body, '\n');
    Bytes route = take_until(&query, '?');
    Option options[MOST_OPTIONS];
    Job job = {.kind = kind_of(route),
               .body = body,
               .options = options,
               .option_count = split_options(query, options),
               .limits = FUZZ_LIMITS,
               .prefer_plain = route.length == 0,
               .colour = route.length == 0};
    Reply fast = run(&job, CPU_AUTO), portable = run(&job, CPU_PORTABLE);
    if (!fast.problem.outgrew_workspace && !portable.problem.outgrew_workspace)
        FUZZ_REQUIRE(fast.answer.length == portable.answer.length &&
                     memcmp(fast.answer.data, portable.answer.data, fast.answer.length) == 0);
    buffer_release(&fast.answer);
    buffer_release(&portable.answer);
    return 0;
}
