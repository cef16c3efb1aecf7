/* Drawing the progress bar, and estimating the time left. */
#include "bench/support/progress.h"

#include "bench/support/clock.h"
#include "bench/support/terminal.h"

#include <math.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

enum {
    BAR_WIDTH = 20
};

typedef struct {
    double total, done;
    const char *label;
    int64_t started_ns, drawn_ns;
    bool on_terminal, is_shown;
} progress;

static progress bar;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; /* Jobs share the bar. */

void progress_start(const char *label, double total) {
    bar = (progress){.total = total, .label = label, .on_terminal = isatty(STDERR_FILENO)};
    bar.started_ns = bar.drawn_ns = wall_clock_ns();
}

static double share_done(void) {
    return bar.total > 0 ? fmin(bar.done / bar.total, 1) : 0;
}

static void draw(void) {
    double share = share_done();
    bar.drawn_ns = wall_clock_ns();
    bar.is_shown = true;
    write_control_code(stderr, "\r");
    fprintf(stderr, "[%-*.*s] %3.0f%%", BAR_WIDTH, (int)(share * (double)BAR_WIDTH),
            "####################", 100 * share);
    if (share > 0.02) {
        long left = lround((double)(bar.drawn_ns - bar.started_ns) / SECOND * (1 - share) / share);
        fprintf(stderr, "  %ld:%02ld left", left / 60, left % 60);
    }
    fprintf(stderr, "  %.36s", on_one_line(bar.label));
    write_control_code(stderr, "\033[K");
}

void progress_announce(const char *label) {
    pthread_mutex_lock(&lock);
    bar.label = label;
    if (bar.on_terminal)
        draw();
    else
        fprintf(stderr, "[%3.0f%%] %s\n", 100 * share_done(), on_one_line(label));
    pthread_mutex_unlock(&lock);
}

void progress_advance(double work) {
    pthread_mutex_lock(&lock);
    bar.done += work;
    if (bar.on_terminal && wall_clock_ns() - bar.drawn_ns > 200 * MILLISECOND)
        draw();
    pthread_mutex_unlock(&lock);
}

void progress_clear(void) {
    pthread_mutex_lock(&lock);
    if (bar.is_shown)
        write_control_code(stderr, "\r\033[K");
    bar.is_shown = false;
    pthread_mutex_unlock(&lock);
}
