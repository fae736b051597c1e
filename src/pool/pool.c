#include "pool/pool.h"

#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdlib.h>

#include "base/clock.h"

typedef struct {
    Task *first, *last;
    size_t length;
} Lane;

typedef struct Worker {
    Pool *pool;
    pthread_t thread;
    Arena workspace;
    sem_t wake;
    Task *task; // what it was woken for; NULL to quit
    struct Worker *next_idle;
} Worker;

struct Pool {
    pthread_mutex_t lock;
    Lane light, heavy;
    bool heavy_is_next;
    size_t queue_length;
    size_t busy;
    Worker *idle; // a stack: the last to finish has the warmest memory, and the rest stay untouched
    atomic_bool cancelled;
    size_t worker_count;
    Worker workers[];
};

static void lane_push(Lane *lane, Task *task)
{
    task->next = NULL;
    *(lane->length++ ? &lane->last->next : &lane->first) = task;
    lane->last = task;
}

static Task *lane_pop(Lane *lane)
{
    if (!lane->length)
        return NULL;
    Task *task = lane->first;
    lane->first = task->next;
    lane->length--;
    return task;
}

static Task *lane_pop_newest(Lane *lane)
{
    for (size_t older = lane->length - 1; older > 0; older--)
        lane_push(lane, lane_pop(lane));
    return lane_pop(lane);
}

static void lane_move_due(Lane *lane, uint64_t now, Lane *due)
{
    for (size_t left = lane->length; left > 0; left--) {
        Task *task = lane_pop(lane);
        lane_push(task->deadline <= now ? due : lane, task);
    }
}

static void finish(Task *task, TaskEnd end)
{
    task->end = end;
    task->finish(task);
}

static TaskEnd perform(Worker *worker, Task *task)
{
    if (clock_now() >= task->deadline)
        return TASK_EXPIRED;
    Meter meter = {.deadline = task->deadline, .cancelled = &worker->pool->cancelled};
    task->run(task, &worker->workspace, &meter);
    return worker->pool->cancelled ? TASK_CANCELLED : TASK_RAN;
}

// The next task to have its turn. Without one, the worker is idle from here on.
static Task *take_next(Worker *worker)
{
    Pool *pool = worker->pool;
    pthread_mutex_lock(&pool->lock);
    bool heavy = pool->heavy.length && (pool->heavy_is_next || !pool->light.length);
    Task *task = lane_pop(heavy ? &pool->heavy : &pool->light);
    pool->heavy_is_next = task && !heavy;
    if (!task) {
        pool->busy--;
        worker->next_idle = pool->idle;
        pool->idle = worker;
    }
    pthread_mutex_unlock(&pool->lock);
    return task;
}

static Task *await_task(Worker *worker)
{
    while (sem_wait(&worker->wake) != 0)
        continue;
    Task *task = worker->task;
    worker->task = NULL;
    return task;
}

static void *work(void *argument)
{
    Worker *worker = argument;
    for (Task *task = await_task(worker); task;) {
        TaskEnd end = perform(worker, task);
        // In this order, whoever hears that a task has ended finds its place free.
        Task *next = take_next(worker);
        finish(task, end);
        task = next ? next : await_task(worker);
    }
    return NULL;
}

static int add_worker(Pool *pool, size_t memory)
{
    Worker *worker = &pool->workers[pool->worker_count];
    *worker = (Worker){.pool = pool, .next_idle = pool->idle};
    if (!arena_open(&worker->workspace, memory))
        return ENOMEM;
    sem_init(&worker->wake, 0, 0);
    int error = pthread_create(&worker->thread, NULL, work, worker);
    if (error) {
        arena_close(&worker->workspace);
        return error;
    }
    pthread_setname_np(worker->thread, "worker");
    pool->idle = worker;
    pool->worker_count++;
    return 0;
}

Pool *pool_open(size_t workers, size_t worker_memory, size_t queue_length)
{
    Pool *pool = malloc(sizeof *pool + workers * sizeof(Worker));
    if (!pool)
        return NULL;
    *pool = (Pool){.lock = PTHREAD_MUTEX_INITIALIZER, .queue_length = queue_length};
    while (pool->worker_count < workers) {
        int error = add_worker(pool, worker_memory);
        if (error) {
            pool_close(pool);
            errno = error;
            return NULL;
        }
    }
    return pool;
}

void pool_close(Pool *pool)
{
    if (!pool)
        return;
    pool_cancel(pool);
    for (Worker *worker = pool->workers; worker < pool->workers + pool->worker_count; worker++) {
        sem_post(&worker->wake);
        pthread_join(worker->thread, NULL);
        arena_close(&worker->workspace);
    }
    free(pool);
}

// Returns the task that is left without a place, if any.
static Task *enqueue(Pool *pool, Task *task)
{
    bool full = pool->light.length + pool->heavy.length == pool->queue_length;
    if (full && !(task->light && pool->light.length < pool->queue_length / 2))
        return task;
    lane_push(task->light ? &pool->light : &pool->heavy, task);
    return full ? lane_pop_newest(&pool->heavy) : NULL;
}

void pool_submit(Pool *pool, Task *task)
{
    Worker *worker = NULL;
    Task *unplaced = NULL;
    pthread_mutex_lock(&pool->lock);
    bool cancelled = pool->cancelled;
    if (cancelled) {
        unplaced = task;
    } else if (pool->idle) {
        worker = pool->idle;
        worker->task = task;
        pool->idle = worker->next_idle;
        pool->busy++;
    } else {
        unplaced = enqueue(pool, task);
    }
    pthread_mutex_unlock(&pool->lock);

    if (worker)
        sem_post(&worker->wake);
    if (unplaced)
        finish(unplaced, cancelled ? TASK_CANCELLED : TASK_REFUSED);
}

static void end_waiting(Pool *pool, uint64_t due_by, TaskEnd end)
{
    Lane due = {0};
    pthread_mutex_lock(&pool->lock);
    lane_move_due(&pool->light, due_by, &due);
    lane_move_due(&pool->heavy, due_by, &due);
    pthread_mutex_unlock(&pool->lock);
    while (due.length)
        finish(lane_pop(&due), end);
}

void pool_expire(Pool *pool, uint64_t now)
{
    end_waiting(pool, now, TASK_EXPIRED);
}

void pool_cancel(Pool *pool)
{
    pool->cancelled = true;
    end_waiting(pool, UINT64_MAX, TASK_CANCELLED);
}

PoolLoad pool_load(Pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    PoolLoad load = {pool->busy, pool->light.length + pool->heavy.length};
    pthread_mutex_unlock(&pool->lock);
    return load;
}
