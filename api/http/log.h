// JSON lines on standard error.
//
// A thread of its own does the writing, so a pipe that nobody reads holds up no request: once the
// backlog is full, lines are dropped and counted.
#pragma once

#include "base/buffer.h"
#include "http/config.h"

// Starts the writing thread. False, with errno set, if it cannot.
bool log_open(LogLevel level);

// Stops it, after waiting a second at most for the backlog to be written.
void log_close(void);

// Starts a line, or returns false if its level is off. Add fields, then call log_end().
bool log_begin(Buffer *line, LogLevel level, const char *event);

// These add a field. A long text is cut short, and NULL leaves the field out.
void log_text(Buffer *line, const char *name, const char *text);
void log_number(Buffer *line, const char *name, uint64_t number);
void log_flag(Buffer *line, const char *name, bool flag);
void log_milliseconds(Buffer *line, const char *name, uint64_t nanoseconds);
void log_end(Buffer *line);

// Logs a whole line with one field, "message".
void log_message(LogLevel level, const char *event, const char *format, ...) PRINTF_LIKE(3, 4);

uint64_t log_dropped_lines(void);
