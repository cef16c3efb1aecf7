/* Progress on standard error: a bar with the time left on a terminal, plain lines elsewhere. */
#ifndef BENCH_SUPPORT_PROGRESS_H
#define BENCH_SUPPORT_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    double total, done; /* in any unit of work */
    const char *label;
    int64_t started_ns, drawn_ns;
    bool on_terminal;
} progress;

progress progress_start(double total);

/* Names the next piece of work: the line that a log gets. */
void progress_announce(progress *bar, const char *label);
void progress_advance(progress *bar, double work);

/* Clears the bar, at the end or before a message. */
void progress_clear(progress *bar);

#endif
