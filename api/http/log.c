#include "http/log.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#include "base/clock.h"
#include "codec/escape.h"

enum {
    MAX_TEXT_LENGTH = 256,
    PAGE_SIZE = 256 << 10,
};

typedef struct {
    size_t length;
    char text[PAGE_SIZE];
} Page;

// Lines are added to one page while the other is written.
static Page pages[2];
static Page *filling = pages;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
static bool closing;

static pthread_t writer;
static LogLevel threshold;
static _Atomic uint64_t dropped;

// A pipe takes up to PIPE_BUF bytes in one piece, so whole lines that fit in that are never mixed
// with the lines of another process.
static size_t next_piece(Bytes text)
{
    const char *newline = memrchr(text.data, '\n', MIN(text.length, (size_t)PIPE_BUF));
    return newline ? (size_t)(newline + 1 - text.data) : text.length;
}

static void write_out(Bytes text)
{
    while (text.length) {
        ssize_t written = write(STDERR_FILENO, text.data, next_piece(text));
        if (written > 0)
            text = bytes_between(text.data + written, bytes_end(text));
        else if (errno == EAGAIN || errno == EINTR)
            poll(&(struct pollfd){.fd = STDERR_FILENO, .events = POLLOUT}, 1, -1);
        else
            break;
    }
    for (size_t i = 0; i < text.length; i++)
        dropped += text.data[i] == '\n';
}

// Returns an empty page only when it is time to stop.
static Page *take_page(void)
{
    pthread_mutex_lock(&lock);
    while (!filling->length && !closing)
        pthread_cond_wait(&changed, &lock);
    Page *page = filling;
    filling = &pages[page == pages];
    filling->length = 0;
    pthread_mutex_unlock(&lock);
    return page;
}

static void *write_pages(void *unused)
{
    for (Page *page = take_page(); page->length; page = take_page())
        write_out((Bytes){page->text, page->length});
    return unused;
}

bool log_open(LogLevel level)
{
    threshold = level;
    errno = pthread_create(&writer, NULL, write_pages, NULL);
    return errno == 0;
}

void log_close(void)
{
    pthread_mutex_lock(&lock);
    closing = true;
    pthread_cond_signal(&changed);
    pthread_mutex_unlock(&lock);

    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec++;
    if (pthread_timedjoin_np(writer, NULL, &deadline) != 0)
        pthread_detach(writer);
}

bool log_begin(Buffer *line, LogLevel level, const char *event)
{
    static const char *const level_names[] = {"error", "info", "access"};
    if (level > threshold)
        return false;
    struct timespec now;
    struct tm utc;
    char time[32];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(time, sizeof time, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &utc));
    *line = buffer_make(NULL, PAGE_SIZE);
    buffer_print(line, "{\"time\":\"%s.%03ldZ\",\"level\":\"%s\",\"event\":\"%s\"", time,
                 now.tv_nsec / (long)NS_PER_MS, level_names[level], event);
    return true;
}

void log_text(Buffer *line, const char *name, const char *text)
{
    if (!text)
        return;
    buffer_print(line, ",\"%s\":", name);
    write_json_string(line, (Bytes){text, strnlen(text, MAX_TEXT_LENGTH)});
}

void log_number(Buffer *line, const char *name, uint64_t number)
{
    buffer_print(line, ",\"%s\":%" PRIu64, name, number);
}

void log_flag(Buffer *line, const char *name, bool flag)
{
    buffer_print(line, ",\"%s\":%s", name, flag ? "true" : "false");
}

void log_milliseconds(Buffer *line, const char *name, uint64_t nanoseconds)
{
    buffer_print(line, ",\"%s\":%" PRIu64 ".%03" PRIu64, name, nanoseconds / NS_PER_MS,
                 nanoseconds % NS_PER_MS / 1000);
}

void log_end(Buffer *line)
{
    buffer_put(line, "}\n");
    pthread_mutex_lock(&lock);
    if (line->fault || line->length > PAGE_SIZE - filling->length) {
        dropped++;
    } else {
        memcpy(filling->text + filling->length, line->data, line->length);
        filling->length += line->length;
        pthread_cond_signal(&changed);
    }
    pthread_mutex_unlock(&lock);
    buffer_release(line);
}

void log_message(LogLevel level, const char *event, const char *format, ...)
{
    Buffer line;
    if (!log_begin(&line, level, event))
        return;
    char message[MAX_TEXT_LENGTH + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    log_text(&line, "message", message);
    log_end(&line);
}

uint64_t log_dropped_lines(void)
{
    return dropped;
}
