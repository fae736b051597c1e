#include "pool/pool.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>

#include "base/clock.h"

enum {
    FULL_TIER = 2, // the workers proper; the tiers below are express
    TIER_COUNT,
    WORKERS_PER_EXPRESS = 8,
};

// Each tier has threads of its own, so a trial in one never holds up the tier below.
static const struct {
    uint64_t work_limit;
    size_t memory;
} tiers[TIER_COUNT] = {
    {3000000, 32 * MIB},  // about 10 ms: a million cells with a few breaks
    {40000000, 64 * MIB}, // about 100 ms: the same with costs, or as a field
    [FULL_TIER] = {0, SIZE_MAX},
};

typedef TAILQ_HEAD(Tasks, Task) Tasks;

typedef struct Worker {
    Pool *pool;
    size_t tier;
    pthread_t thread;
    Arena workspace;
    pthread_cond_t wake;
    Task *task; // NULL while it is idle
    struct Worker *next_idle;
} Worker;

struct Pool {
    PoolSettings settings;
    pthread_mutex_t lock;
    Tasks waiting; // of every tier, oldest first
    size_t waiting_in[TIER_COUNT];
    // Stacks: the last to finish has the warmest memory, and the rest stay untouched.
    Worker *idle[TIER_COUNT];
    bool cancelled, closing;
    size_t worker_count;
    Worker workers[];
};

static size_t threads_in(size_t tier, size_t workers)
{
    return tier == FULL_TIER ? workers : divide_up(workers, WORKERS_PER_EXPRESS);
}

size_t pool_memory(size_t workers, size_t worker_memory, size_t stack_size)
{
    size_t total = 0;
    for (size_t tier = 0; tier < TIER_COUNT; tier++)
        total += threads_in(tier, workers) * (MIN(worker_memory, tiers[tier].memory) + stack_size);
    return total;
}

static void add_waiting(Pool *pool, Task *task)
{
    Task *older = TAILQ_LAST(&pool->waiting, Tasks);
    while (older && older->submitted > task->submitted)
        older = TAILQ_PREV(older, Tasks, link);
    if (older)
        TAILQ_INSERT_AFTER(&pool->waiting, older, task, link);
    else
        TAILQ_INSERT_HEAD(&pool->waiting, task, link);
    task->waiting = true;
    pool->waiting_in[task->tier]++;
}

static void remove_waiting(Pool *pool, Task *task)
{
    TAILQ_REMOVE(&pool->waiting, task, link);
    task->waiting = false;
    pool->waiting_in[task->tier]--;
}

// Tasks end under the lock, and are finished once it has been let go.
static void end(Task *task, TaskEnd how, Tasks *ended)
{
    task->end = how;
    TAILQ_INSERT_TAIL(ended, task, link);
}

static void unlock_and_finish(Pool *pool, Tasks *ended)
{
    pthread_mutex_unlock(&pool->lock);
    for (Task *task = TAILQ_FIRST(ended), *next; task; task = next) {
        next = TAILQ_NEXT(task, link);
        task->finish(task);
    }
}

static bool needs_place(const Pool *pool, const Task *task, uint64_t now)
{
    return task->tier == FULL_TIER || now >= task->submitted + pool->settings.express_wait;
}

// Refuses what the queue has no places for: those known to be longest, and of those the newest.
static void shed(Pool *pool, uint64_t now, Tasks *ended)
{
    size_t count = 0;
    for (Task *task = TAILQ_FIRST(&pool->waiting); task; task = TAILQ_NEXT(task, link))
        count += needs_place(pool, task, now);
    size_t excess = count - MIN(count, pool->settings.queue_length);
    for (size_t tier = TIER_COUNT; tier-- > 0;) {
        for (Task *task = TAILQ_LAST(&pool->waiting, Tasks), *older; task && excess; task = older) {
            older = TAILQ_PREV(task, Tasks, link);
            if (task->tier != tier || !needs_place(pool, task, now))
                continue;
            remove_waiting(pool, task);
            end(task, TASK_REFUSED, ended);
            excess--;
        }
    }
}

// Gives a task to an idle worker, or has it wait in a tier. Returns the worker to wake, if any.
static Worker *place(Pool *pool, Task *task, size_t tier, Tasks *ended)
{
    Worker *worker = pool->idle[FULL_TIER] ? pool->idle[FULL_TIER] : pool->idle[tier];
    task->tier = tier;
    if (worker) {
        pool->idle[worker->tier] = worker->next_idle;
        worker->task = task;
        return worker;
    }
    add_waiting(pool, task);
    if (tier == FULL_TIER)
        shed(pool, clock_now(), ended);
    return NULL;
}

static void wake(Worker *worker)
{
    if (worker)
        pthread_cond_signal(&worker->wake);
}

// A worker proper takes the oldest task of all. An express worker takes the newest of its tier, so
// that a burst of long tasks does not delay the short one that comes after it.
static Task *next_for(Pool *pool, size_t tier)
{
    if (tier == FULL_TIER)
        return TAILQ_FIRST(&pool->waiting);
    Task *task = pool->waiting_in[tier] ? TAILQ_LAST(&pool->waiting, Tasks) : NULL;
    while (task && task->tier != tier)
        task = TAILQ_PREV(task, Tasks, link);
    return task;
}

static void take_next(Pool *pool, Worker *worker)
{
    worker->task = next_for(pool, worker->tier);
    if (worker->task) {
        remove_waiting(pool, worker->task);
    } else {
        worker->next_idle = pool->idle[worker->tier];
        pool->idle[worker->tier] = worker;
    }
}

static void perform(Pool *pool, Worker *worker, Task *task)
{
    Meter meter = {.work_limit = tiers[worker->tier].work_limit,
                   .deadline = task->deadline,
                   .cancelled = &task->stopped};
    bool expired = clock_now() >= task->deadline;
    bool outgrew = !expired && !task->run(task, &worker->workspace, &meter);

    Tasks ended = TAILQ_HEAD_INITIALIZER(ended);
    pthread_mutex_lock(&pool->lock);
    if (task->stopped)
        end(task, TASK_STOPPED, &ended);
    else if (outgrew && worker->tier != FULL_TIER)
        wake(place(pool, task, worker->tier + 1, &ended));
    else
        end(task, expired ? TASK_EXPIRED : TASK_RAN, &ended);
    // In this order, whoever hears that a task has ended finds its place free.
    take_next(pool, worker);
    unlock_and_finish(pool, &ended);
}

// Returns NULL when the pool closes.
static Task *await_task(Pool *pool, Worker *worker)
{
    uint64_t due = clock_now() + pool->settings.idle_trim;
    struct timespec trim_time = {(time_t)(due / NS_PER_SECOND), (long)(due % NS_PER_SECOND)};
    pthread_mutex_lock(&pool->lock);
    for (bool trimmed = false; !worker->task && !pool->closing;) {
        if (trimmed) {
            pthread_cond_wait(&worker->wake, &pool->lock);
        } else if (pthread_cond_timedwait(&worker->wake, &pool->lock, &trim_time) == ETIMEDOUT) {
            pthread_mutex_unlock(&pool->lock);
            arena_trim(&worker->workspace);
            trimmed = true;
            pthread_mutex_lock(&pool->lock);
        }
    }
    Task *task = worker->task;
    pthread_mutex_unlock(&pool->lock);
    return task;
}

static void *work(void *argument)
{
    Worker *worker = argument;
    for (Task *task; (task = await_task(worker->pool, worker));)
        perform(worker->pool, worker, task);
    return NULL;
}

static int add_worker(Pool *pool, size_t tier)
{
    Worker *worker = &pool->workers[pool->worker_count];
    *worker = (Worker){.pool = pool, .tier = tier, .next_idle = pool->idle[tier]};
    if (!arena_open(&worker->workspace, MIN(pool->settings.worker_memory, tiers[tier].memory)))
        return ENOMEM;
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(&worker->wake, &attributes);
    pthread_condattr_destroy(&attributes);
    int error = pthread_create(&worker->thread, NULL, work, worker);
    if (error) {
        arena_close(&worker->workspace);
        return error;
    }
    pthread_setname_np(worker->thread, tier == FULL_TIER ? "worker" : "express");
    pool->idle[tier] = worker;
    pool->worker_count++;
    return 0;
}

Pool *pool_open(PoolSettings settings)
{
    size_t threads = settings.workers + FULL_TIER * threads_in(0, settings.workers);
    Pool *pool = malloc(sizeof *pool + threads * sizeof(Worker));
    if (!pool)
        return NULL;
    *pool = (Pool){.settings = settings, .lock = PTHREAD_MUTEX_INITIALIZER};
    TAILQ_INIT(&pool->waiting);
    int error = 0;
    for (size_t tier = 0; tier < TIER_COUNT; tier++)
        for (size_t i = 0; !error && i < threads_in(tier, settings.workers); i++)
            error = add_worker(pool, tier);
    if (!error)
        return pool;
    pool_close(pool);
    errno = error;
    return NULL;
}

void pool_close(Pool *pool)
{
    if (!pool)
        return;
    pool_cancel(pool);
    pthread_mutex_lock(&pool->lock);
    pool->closing = true;
    pthread_mutex_unlock(&pool->lock);
    for (Worker *worker = pool->workers; worker < pool->workers + pool->worker_count; worker++) {
        wake(worker);
        pthread_join(worker->thread, NULL);
        arena_close(&worker->workspace);
    }
    free(pool);
}

void pool_submit(Pool *pool, Task *task)
{
    Tasks ended = TAILQ_HEAD_INITIALIZER(ended);
    Worker *worker = NULL;
    task->submitted = clock_now();
    pthread_mutex_lock(&pool->lock);
    if (pool->cancelled)
        end(task, TASK_STOPPED, &ended);
    else
        worker = place(pool, task, 0, &ended);
    unlock_and_finish(pool, &ended);
    wake(worker);
}

void pool_expire(Pool *pool, uint64_t now)
{
    Tasks ended = TAILQ_HEAD_INITIALIZER(ended);
    pthread_mutex_lock(&pool->lock);
    for (Task *task = TAILQ_FIRST(&pool->waiting), *next; task; task = next) {
        next = TAILQ_NEXT(task, link);
        if (now >= task->deadline) {
            remove_waiting(pool, task);
            end(task, TASK_EXPIRED, &ended);
        }
    }
    shed(pool, now, &ended);
    unlock_and_finish(pool, &ended);
}

static void stop(Pool *pool, Task *task, Tasks *ended)
{
    task->stopped = true;
    if (task->waiting) {
        remove_waiting(pool, task);
        end(task, TASK_STOPPED, ended);
    }
}

void pool_stop(Pool *pool, Task *task)
{
    Tasks ended = TAILQ_HEAD_INITIALIZER(ended);
    pthread_mutex_lock(&pool->lock);
    stop(pool, task, &ended);
    unlock_and_finish(pool, &ended);
}

void pool_cancel(Pool *pool)
{
    Tasks ended = TAILQ_HEAD_INITIALIZER(ended);
    pthread_mutex_lock(&pool->lock);
    pool->cancelled = true;
    while (!TAILQ_EMPTY(&pool->waiting))
        stop(pool, TAILQ_FIRST(&pool->waiting), &ended);
    for (Worker *worker = pool->workers; worker < pool->workers + pool->worker_count; worker++)
        if (worker->task)
            stop(pool, worker->task, &ended);
    unlock_and_finish(pool, &ended);
}

PoolLoad pool_load(Pool *pool)
{
    PoolLoad load = {0};
    pthread_mutex_lock(&pool->lock);
    for (Worker *worker = pool->workers; worker < pool->workers + pool->worker_count; worker++)
        load.busy += worker->tier == FULL_TIER && worker->task;
    for (size_t tier = 0; tier < TIER_COUNT; tier++)
        load.waiting += pool->waiting_in[tier];
    pthread_mutex_unlock(&pool->lock);
    return load;
}
