// Linked into a copy of the program that is built with AddressSanitizer, this makes the Nth
// request for memory or a thread fail, the libraries' included. N is $FAIL_AT. All others go on to
// the sanitizer, which watches for what the failure breaks or leaks.
#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

// The sanitizer allocates before it is ready to check anything.
#define UNCHECKED __attribute__((no_sanitize("address", "undefined")))

__typeof__(malloc) __interceptor_malloc;
__typeof__(calloc) __interceptor_calloc;
__typeof__(realloc) __interceptor_realloc;
__typeof__(mmap) __interceptor_mmap;
__typeof__(pthread_create) __interceptor_pthread_create;

static atomic_long countdown;
// False while the sanitizer starts or ends a thread, where it cannot survive a failure.
static _Thread_local bool exposed;

__attribute__((constructor)) static void arm(void)
{
    const char *setting = getenv("FAIL_AT");
    countdown = setting ? strtol(setting, NULL, 10) : 0;
    exposed = true;
}

// The leak check at exit needs memory of its own.
__attribute__((destructor)) static void disarm(void)
{
    exposed = false;
}

UNCHECKED static bool fails(void)
{
    static const char note[] = "{\"event\":\"injected\"}\n";
    if (!exposed || --countdown != 0 || write(STDERR_FILENO, note, sizeof note - 1) < 0)
        return false;
    errno = ENOMEM;
    return true;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's are reserved
UNCHECKED void *malloc(size_t size)
{
    return fails() ? NULL : __interceptor_malloc(size);
}

UNCHECKED void *calloc(size_t count, size_t size)
{
    return fails() ? NULL : __interceptor_calloc(count, size);
}

UNCHECKED void *realloc(void *block, size_t size)
{
    return fails() ? NULL : __interceptor_realloc(block, size);
}

UNCHECKED void *mmap(void *address, size_t size, int protection, int flags, int file, off_t offset)
{
    return fails() ? MAP_FAILED
                   : __interceptor_mmap(address, size, protection, flags, file, offset);
}

typedef struct {
    void *(*run)(void *);
    void *argument;
} Start;

static void *run_exposed(void *context)
{
    Start start = *(Start *)context;
    free(context);
    exposed = true;
    void *result = start.run(start.argument);
    exposed = false;
    return result;
}

int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *),
                   void *argument)
{
    Start *start = malloc(sizeof *start);
    if (!start)
        return EAGAIN;
    *start = (Start){run, argument};
    exposed = false;
    int error = __interceptor_pthread_create(thread, attributes, run_exposed, start);
    exposed = true;
    return error;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
