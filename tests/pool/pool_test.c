// The pool of workers: its tiers, its queue, deadlines and stopping.
#include "pool/pool.h"

#include <errno.h>
#include <sched.h>
#include <semaphore.h>
#include <sys/mman.h>

#include "base/clock.h"
#include "support/test.h"

typedef struct {
    Task task;
    uint64_t work; // spent before anything else
    char name;
    bool endless;     // runs until its meter stops it
    atomic_bool held; // runs until this is cleared
    atomic_bool began;
    atomic_int trials; // runs that ran out of work
    atomic_int finishes;
    const Arena *workspace;
} Probe;

static sem_t finished;
static char order[16];
static atomic_size_t run_count;

static bool run(Task *task, Arena *workspace, Meter *meter)
{
    Probe *probe = (Probe *)task;
    if (meter_spend(meter, probe->work) == STATUS_OUT_OF_WORK) {
        probe->trials++;
        return false;
    }
    *ARENA_KEEP(workspace, char, 1) = 1;
    arena_reset(workspace);
    size_t position = run_count++;
    if (position < sizeof order - 1)
        order[position] = probe->name;
    probe->workspace = workspace;
    probe->began = true;
    while (probe->held || (probe->endless && meter_spend(meter, 100000) == STATUS_OK))
        sched_yield();
    return true;
}

static void finish(Task *task)
{
    ((Probe *)task)->finishes++;
    sem_post(&finished);
}

// Lower-case names are short, and capitals too long for any express worker. '~' is between.
static Probe probe_named(char name)
{
    return (Probe){{.run = run, .finish = finish, .deadline = UINT64_MAX},
                   .name = name,
                   .work = name == '~'   ? 10000000
                           : name >= 'a' ? 0
                                         : 1000000000};
}

#define EXPRESS_WAIT (1000 * NS_PER_SECOND)

static Pool *open_pool(size_t workers, size_t queue_length)
{
    sem_init(&finished, 0, 0);
    memset(order, 0, sizeof order);
    run_count = 0;
    return pool_open((PoolSettings){.workers = workers,
                                    .worker_memory = 64 * KIB,
                                    .queue_length = queue_length,
                                    .express_wait = EXPRESS_WAIT,
                                    .idle_trim = NS_PER_MS});
}

static void await_finishes(size_t count)
{
    while (count--)
        sem_wait(&finished);
}

static void occupy(Pool *pool, Probe *blocker, char name)
{
    *blocker = probe_named(name);
    blocker->held = true;
    pool_submit(pool, &blocker->task);
    while (!blocker->began)
        sched_yield();
}

// Submits a task, and waits until it has ended or has a place in the queue.
static void settle(Pool *pool, Probe *probe)
{
    size_t waiting = pool_load(pool).waiting;
    pool_submit(pool, &probe->task);
    while (!probe->finishes && (probe->trials < 2 || pool_load(pool).waiting == waiting))
        sched_yield();
}

static const struct {
    size_t queue_length;
    const char *submitted, *ran;
} turns[] = {
    {0, "Aa~", "_a~"},
    {1, "AaB~", "_a~A"},
    {3, "ABCDabc", "_abcABC"},
};

TEST_EACH(short_tasks_pass_the_long_ones_that_fill_the_queue, COUNT_OF(turns))
{
    Pool *pool = open_pool(1, turns[round].queue_length);
    Probe blocker, probes[8];
    size_t count = strlen(turns[round].submitted);
    occupy(pool, &blocker, '_');
    for (size_t i = 0; i < count; i++) {
        probes[i] = probe_named(turns[round].submitted[i]);
        settle(pool, &probes[i]);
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

TEST_EACH(an_express_worker_takes_the_newest_and_a_worker_the_oldest, 2)
{
    Pool *pool = open_pool(1, 0);
    Probe blockers[3], probes[] = {probe_named('a'), probe_named('b'), probe_named('c')};
    occupy(pool, &blockers[0], '_');
    occupy(pool, &blockers[2], '~');
    occupy(pool, &blockers[1], 'x');
    for (size_t i = 0; i < COUNT_OF(probes); i++)
        pool_submit(pool, &probes[i].task);
    blockers[round].held = false;
    await_finishes(4);
    ck_assert_str_eq(order, round ? "_~xcba" : "_~xabc");
    blockers[!round].held = blockers[2].held = false;
    pool_close(pool);
}

TEST(a_task_that_waits_long_for_an_express_worker_takes_the_place_of_a_longer_one)
{
    Pool *pool = open_pool(1, 1);
    Probe blocker, express;
    Probe longest = probe_named('A'), older = probe_named('a'), newer = probe_named('b');
    occupy(pool, &blocker, '_');
    settle(pool, &longest);
    occupy(pool, &express, 'x');
    pool_submit(pool, &older.task);
    pool_submit(pool, &newer.task);
    pool_expire(pool, clock_now());
    ck_assert_uint_eq(pool_load(pool).waiting, 3);
    pool_expire(pool, clock_now() + EXPRESS_WAIT);
    ck_assert(longest.task.end == TASK_REFUSED && newer.task.end == TASK_REFUSED);
    express.held = false;
    await_finishes(4);
    ck_assert_str_eq(order, "_xa");
    blocker.held = false;
    pool_close(pool);
}

TEST(one_task_can_be_stopped_running_or_waiting)
{
    Pool *pool = open_pool(1, 2);
    Probe running = probe_named('A'), waiting = probe_named('B'), other = probe_named('C');
    running.endless = true;
    pool_submit(pool, &running.task);
    settle(pool, &waiting);
    settle(pool, &other);
    pool_stop(pool, &waiting.task);
    pool_stop(pool, &running.task);
    await_finishes(3);
    pool_stop(pool, &other.task);
    ck_assert(running.task.end == TASK_STOPPED && waiting.task.end == TASK_STOPPED);
    ck_assert(!waiting.began && other.task.end == TASK_RAN && other.finishes == 1);
    pool_close(pool);
}

TEST(an_idle_worker_gives_its_pages_back_and_works_on)
{
    Pool *pool = open_pool(1, 0);
    for (int i = 0; i < 2; i++) {
        Probe probe;
        occupy(pool, &probe, '_');
        unsigned char resident = 0;
        ck_assert(mincore(probe.workspace->base, 1, &resident) == 0 && resident & 1);
        probe.held = false;
        await_finishes(1);
        while (mincore(probe.workspace->base, 1, &resident) == 0 && resident & 1)
            sched_yield();
    }
    pool_close(pool);
}

TEST(workers_have_arenas_of_their_own_and_the_warmest_is_used)
{
    Pool *pool = open_pool(2, 0);
    Probe first, second, later = probe_named('A');
    occupy(pool, &first, '_');
    occupy(pool, &second, '_');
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
    Probe blocker, express;
    Probe swept = probe_named('A'), late = probe_named('B'), patient = probe_named('C');
    occupy(pool, &blocker, '_');
    occupy(pool, &express, 'x');
    swept.task.deadline = 1;
    late.task.deadline = 2;
    pool_submit(pool, &late.task);
    pool_submit(pool, &swept.task);
    pool_submit(pool, &patient.task);
    pool_expire(pool, 1);
    ck_assert(swept.finishes == 1 && late.finishes == 0);
    blocker.held = false;
    await_finishes(4);
    express.held = false;
    ck_assert_str_eq(order, "_xC");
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
        ck_assert(probes[i].finishes == 1 && probes[i].task.end == TASK_STOPPED);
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
    ck_assert_ptr_null(pool_open((PoolSettings){.workers = 2, .worker_memory = SIZE_MAX / 2}));
    ck_assert_int_eq(errno, ENOMEM);
}
