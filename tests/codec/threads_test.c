// Jobs on several threads at once, which share cJSON's allocation hooks.
#include <pthread.h>
#include <stdlib.h>

#include "codec/job.h"
#include "support/test.h"

// Every other job has too small an arena, so that parses fail as well as succeed.
static void *run_jobs(void *wrong)
{
    static const char body[200 + BUFFER_SLACK] =
        "{\"grid\":[\"010\"],\"queries\":[{\"goal\":[0,1]},{\"goal\":[0,2],\"max_breaks\":0}]}";
    Job job = {.body = bytes_of(body), .limits = DEFAULT_LIMITS, .prefer_plain = true};
    Arena arenas[2];
    if (!arena_open(&arenas[0], 4 * MIB) || !arena_open(&arenas[1], 768))
        abort();
    for (int i = 0; i < 1000; i++) {
        Reply reply;
        job_run(&job, &arenas[i % 2], &(Meter){0}, &reply);
        *(int *)wrong += i % 2 ? !reply.problem.outgrew_workspace
                               : !bytes_equal(buffer_bytes(&reply.answer), "2\n-1\n");
        buffer_release(&reply.answer);
    }
    arena_close(&arenas[0]);
    arena_close(&arenas[1]);
    return NULL;
}

TEST(threads_parse_side_by_side)
{
    pthread_t threads[4];
    int wrong[COUNT_OF(threads)] = {0};
    codec_init();
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        ck_assert_int_eq(pthread_create(&threads[i], NULL, run_jobs, &wrong[i]), 0);
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        pthread_join(threads[i], NULL);
        ck_assert_int_eq(wrong[i], 0);
    }
}
