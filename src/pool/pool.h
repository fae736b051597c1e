// Worker threads, each with an arena mapped at start, behind a bounded queue.
//
// Nobody knows how long a task is until it has run. So while every worker is busy, a new task is
// first tried by express workers, which allow only so much counted work and memory: a multilevel
// feedback queue, in which a task that outgrows one tier starts again in the next. Only a task that
// has outgrown them all, or has waited a while, needs a place in the queue, and the longest lose
// theirs first. So long tasks neither hold up short ones nor get them refused.
#pragma once

#include <sys/queue.h>

#include "base/arena.h"
#include "base/meter.h"

typedef struct Pool Pool;
typedef struct Task Task;

typedef enum {
    TASK_RAN,
    TASK_REFUSED, // the queue had no place for it
    TASK_EXPIRED, // its deadline passed while it waited
    TASK_STOPPED, // by pool_stop() or pool_cancel(); it may have run, in part or in full
} TaskEnd;

// The caller owns a task, and leaves it alone from pool_submit() until `finish` is called.
struct Task {
    // Returns false if it ran out of counted work or of memory. It may then be run again with more.
    bool (*run)(Task *task, Arena *workspace, Meter *meter);
    void (*finish)(Task *task); // called exactly once, on any thread
    uint64_t deadline;          // on clock_now()
    TaskEnd end;                // set for `finish`

    // The pool's, which start zeroed.
    uint64_t submitted;
    size_t tier;
    bool waiting;
    atomic_bool stopped;
    TAILQ_ENTRY(Task) link;
};

typedef struct {
    size_t workers;
    size_t worker_memory;
    size_t queue_length;
    uint64_t express_wait; // nanoseconds; after that, a waiting task needs a place in the queue
    uint64_t idle_trim;    // nanoseconds; after that, an idle worker gives its pages back
} PoolSettings;

typedef struct {
    size_t busy;    // workers, not counting express ones
    size_t waiting; // tasks, in the queue or for an express worker
} PoolLoad;

// The most memory that a pool's threads can use, each with a stack of this size.
size_t pool_memory(size_t workers, size_t worker_memory, size_t stack_size);

// Starts the workers. NULL, with errno set, when memory or threads are lacking.
Pool *pool_open(PoolSettings settings);

// Cancels what is left, and waits for the workers.
void pool_close(Pool *pool);

// Runs or queues a task. Its `finish` may be called before this returns.
void pool_submit(Pool *pool, Task *task);

// Ends the waiting tasks whose deadline has passed, and refuses those that now need a place and
// have none. Call it now and then: while all are busy, nothing else looks.
void pool_expire(Pool *pool, uint64_t now);

// Ends one task, running or waiting, as soon as can be. It does nothing to one that has ended.
void pool_stop(Pool *pool, Task *task);

// Ends all tasks, running, waiting and yet to come, as soon as can be.
void pool_cancel(Pool *pool);

PoolLoad pool_load(Pool *pool);
