// Worker threads, each with an arena mapped at start, behind a bounded queue.
//
// Light and heavy tasks wait in two lanes that take turns. In a full queue a light task takes the
// place of the newest heavy one, up to half of the places, so neither kind can starve the other.
#pragma once

#include "base/arena.h"
#include "base/meter.h"

typedef struct Pool Pool;
typedef struct Task Task;

typedef enum {
    TASK_RAN,
    TASK_REFUSED,   // the queue had no place for it
    TASK_EXPIRED,   // its deadline passed while it waited
    TASK_CANCELLED, // by pool_cancel(); it may have run, in part or in full
} TaskEnd;

// The caller owns a task, and leaves it alone from pool_submit() until `finish` is called.
struct Task {
    void (*run)(Task *task, Arena *workspace, Meter *meter);
    void (*finish)(Task *task); // called exactly once, on any thread
    uint64_t deadline;          // on clock_now()
    bool light;
    TaskEnd end; // set for `finish`
    Task *next;
};

typedef struct {
    size_t busy;
    size_t waiting;
} PoolLoad;

// NULL, with errno set, when memory or threads are lacking.
Pool *pool_open(size_t workers, size_t worker_memory, size_t queue_length);

// Cancels what is left, and waits for the workers.
void pool_close(Pool *pool);

void pool_submit(Pool *pool, Task *task);

// Ends the waiting tasks whose deadline has passed. Call it now and then: while every worker is
// busy, nothing else looks at them.
void pool_expire(Pool *pool, uint64_t now);

// Ends all tasks, running, waiting and yet to come, as soon as can be.
void pool_cancel(Pool *pool);

PoolLoad pool_load(Pool *pool);
