#include "bench/support/progress.h"

#include "bench/support/clock.h"

#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

enum {
    BAR_WIDTH = 20
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; /* jobs share a bar */

progress progress_start(double total) {
    return (progress){.total = total,
                      .label = "",
                      .started_ns = wall_clock_ns(),
                      .on_terminal = isatty(STDERR_FILENO)};
}

static double share_done(const progress *bar) {
    return bar->total > 0 ? fmin(bar->done / bar->total, 1) : 0;
}

static void draw(progress *bar) {
    double share = share_done(bar);
    bar->drawn_ns = wall_clock_ns();
    fprintf(stderr, "\r[%-*.*s] %3.0f%%", BAR_WIDTH, (int)(share * (double)BAR_WIDTH),
            "####################", 100 * share);
    if (share > 0.02) {
        long left =
            lround((double)(bar->drawn_ns - bar->started_ns) / SECOND * (1 - share) / share);
        fprintf(stderr, "  %ld:%02ld left", left / 60, left % 60);
    }
    fprintf(stderr, "  %.36s\033[K", bar->label);
}

void progress_announce(progress *bar, const char *label) {
    pthread_mutex_lock(&lock);
    bar->label = label;
    if (bar->on_terminal)
        draw(bar);
    else
        fprintf(stderr, "[%3.0f%%] %s\n", 100 * share_done(bar), label);
    pthread_mutex_unlock(&lock);
}

void progress_advance(progress *bar, double work) {
    pthread_mutex_lock(&lock);
    bar->done += work;
    if (bar->on_terminal && wall_clock_ns() - bar->drawn_ns > 200 * MILLISECOND)
        draw(bar);
    pthread_mutex_unlock(&lock);
}

void progress_clear(progress *bar) {
    if (bar->on_terminal && bar->drawn_ns)
        fputs("\r\033[K", stderr);
}
