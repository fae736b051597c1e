#include "pool/pool.h"

#include <errno.h>
#include <sched.h>
#include <semaphore.h>

#include "base/clock.h"
#include "support/test.h"

typedef struct {
    Task task;
    char name;
    bool endless;     // runs until its meter stops it
    atomic_bool held; // runs until this is cleared
    atomic_bool began;
    atomic_int finishes;
    const Arena *workspace;
} Probe;

static sem_t finished;
static char order[16];
static atomic_size_t run_count;

static void run(Task *task, Arena *workspace, Meter *meter)
{
    Probe *probe = (Probe *)task;
    size_t position = run_count++;
    if (position < sizeof order - 1)
        order[position] = probe->name;
    probe->workspace = workspace;
    probe->began = true;
    while (probe->held || (probe->endless && meter_spend(meter, 100000) == STATUS_OK))
        sched_yield();
}

static void finish(Task *task)
{
    ((Probe *)task)->finishes++;
    sem_post(&finished);
}

// Lower-case names are light.
static Probe probe_named(char name)
{
    return (Probe){{.run = run, .finish = finish, .deadline = UINT64_MAX, .light = name >= 'a'},
                   .name = name};
}

static Pool *open_pool(size_t workers, size_t queue_length)
{
    sem_init(&finished, 0, 0);
    memset(order, 0, sizeof order);
    run_count = 0;
    return pool_open(workers, 64 * KIB, queue_length);
}

static void await_finishes(size_t count)
{
    while (count--)
        sem_wait(&finished);
}

static void occupy(Pool *pool, Probe *blocker)
{
    *blocker = probe_named('_');
    blocker->held = true;
    pool_submit(pool, &blocker->task);
    while (!blocker->began)
        sched_yield();
}

static const struct {
    size_t queue_length;
    const char *submitted, *ran;
} turns[] = {
    {0, "Aa", "_"},           {1, "AaB", "_A"},      {3, "ABCD", "_ABC"},     {3, "abcd", "_abc"},
    {6, "ABCabc", "_aAbBcC"}, {4, "ABCDa", "_aABC"}, {4, "ABCDabc", "_aAbB"}, {4, "abcAd", "_aAbc"},
};

TEST_EACH(lanes_take_turns_and_share_the_places, COUNT_OF(turns))
{
    Pool *pool = open_pool(1, turns[round].queue_length);
    Probe blocker, probes[8];
    size_t count = strlen(turns[round].submitted);
    occupy(pool, &blocker);
    for (size_t i = 0; i < count; i++) {
        probes[i] = probe_named(turns[round].submitted[i]);
        pool_submit(pool, &probes[i].task);
    }
    ck_assert_uint_eq(pool_load(pool).busy, 1);
    ck_assert_uint_eq(pool_load(pool).waiting, turns[round].queue_length);
    blocker.held = false;
    await_finishes(count + 1);

    ck_assert_str_eq(order, turns[round].ran);
    for (size_t i = 0; i < count; i++)
        ck_assert_int_eq(probes[i].task.end, probes[i].began ? TASK_RAN : TASK_REFUSED);
    ck_assert_uint_eq(pool_load(pool).busy, 0);
    pool_close(pool);
}

TEST(workers_have_arenas_of_their_own_and_the_warmest_is_used)
{
    Pool *pool = open_pool(2, 0);
    Probe first, second, later = probe_named('A');
    occupy(pool, &first);
    occupy(pool, &second);
    ck_assert_ptr_ne(first.workspace->base, second.workspace->base);
    ck_assert_uint_eq(first.workspace->size, 64 * KIB);
    first.held = false;
    await_finishes(1);
    second.held = false;
    await_finishes(1);
    pool_submit(pool, &later.task);
    await_finishes(1);
    ck_assert_ptr_eq(later.workspace, second.workspace);
    pool_close(pool);
}

TEST(a_task_whose_time_passes_in_the_queue_never_runs)
{
    Pool *pool = open_pool(1, 3);
    Probe blocker, swept = probe_named('A'), late = probe_named('B'), patient = probe_named('C');
    occupy(pool, &blocker);
    swept.task.deadline = 1;
    late.task.deadline = 2;
    pool_submit(pool, &late.task);
    pool_submit(pool, &swept.task);
    pool_submit(pool, &patient.task);
    pool_expire(pool, 1);
    ck_assert(swept.finishes == 1 && late.finishes == 0);
    blocker.held = false;
    await_finishes(4);
    ck_assert_str_eq(order, "_C");
    ck_assert(swept.task.end == TASK_EXPIRED && late.task.end == TASK_EXPIRED);
    pool_close(pool);
}

TEST(a_running_task_is_stopped_by_its_deadline)
{
    Pool *pool = open_pool(1, 0);
    Probe probe = probe_named('A');
    probe.endless = true;
    probe.task.deadline = clock_now() + 20 * NS_PER_MS;
    pool_submit(pool, &probe.task);
    await_finishes(1);
    ck_assert_uint_ge(clock_now(), probe.task.deadline);
    pool_close(pool);
}

TEST(cancelling_ends_running_waiting_and_later_tasks)
{
    Pool *pool = open_pool(1, 5);
    Probe probes[] = {probe_named('A'), probe_named('B'), probe_named('C')};
    probes[0].endless = true;
    pool_submit(pool, &probes[0].task);
    pool_submit(pool, &probes[1].task);
    pool_cancel(pool);
    pool_submit(pool, &probes[2].task);
    pool_close(pool);
    for (size_t i = 0; i < COUNT_OF(probes); i++)
        ck_assert(probes[i].finishes == 1 && probes[i].task.end == TASK_CANCELLED);
    ck_assert(!probes[2].began);
}

TEST(every_task_is_finished_exactly_once)
{
    static Probe probes[5000];
    Pool *pool = open_pool(3, 8);
    for (size_t i = 0; i < COUNT_OF(probes); i++) {
        probes[i] = probe_named(i % 3 ? 'A' : 'a');
        probes[i].task.deadline = i % 7 ? UINT64_MAX : 1;
        pool_submit(pool, &probes[i].task);
        if (i % 5 == 0)
            pool_expire(pool, clock_now());
    }
    pool_close(pool);
    for (size_t i = 0; i < COUNT_OF(probes); i++)
        REQUIRE(probes[i].finishes == 1, "task %zu finished %d times", i, probes[i].finishes);
}

TEST(memory_that_cannot_be_mapped_is_an_error_at_start)
{
    ck_assert_ptr_null(pool_open(2, SIZE_MAX / 2, 1));
    ck_assert_int_eq(errno, ENOMEM);
}
