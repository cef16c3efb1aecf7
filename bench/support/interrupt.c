/* The handler of SIGINT, SIGTERM and SIGHUP. */
#include "bench/support/interrupt.h"

#include "src/fail.h"

#include <signal.h>
#include <unistd.h>

static volatile sig_atomic_t caught_signal, is_catching;
static _Atomic int fatal_spans; /* a count, because several jobs may each be in one */
static const char *volatile unfinished_file;

static void on_signal(int number) {
    static const char message[] = "\nmazebench: interrupted; the rows finished so far are saved\n";
    caught_signal = number;
    if (is_catching && fatal_spans == 0)
        return;
    if (unfinished_file)
        unlink(unfinished_file);
    if (is_catching)
        (void)!write(STDERR_FILENO, message, sizeof message - 1);
    signal(number, SIG_DFL);
    raise(number);
}

static void handle(int number, bool even_if_ignored) {
    const struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    struct sigaction before;
    sigaction(number, NULL, &before);
    if (even_if_ignored || before.sa_handler != SIG_IGN)
        sigaction(number, &action, NULL);
}

void catch_interrupts(void) {
    is_catching = true;
    handle(SIGINT, true);
    handle(SIGTERM, true);
    handle(SIGHUP, false); /* nohup ignores it */
}

int interrupting_signal(void) {
    return caught_signal;
}

void set_interrupts_fatal(bool fatal) {
    fatal_spans += fatal ? 1 : -1;
    if (fatal && caught_signal)
        raise(caught_signal);
}

void remove_if_interrupted(const char *path) {
    const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    unfinished_file = path;
    for (size_t i = 0; path && i < COUNT_OF(numbers); i++)
        handle(numbers[i], false);
}
