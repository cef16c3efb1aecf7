#include "bench/support/interrupt.h"

#include "src/fail.h"

#include <signal.h>

static volatile sig_atomic_t caught_signal;

static void note_signal(int number) {
    caught_signal = number;
}

void catch_interrupts(void) {
    const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    const struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        struct sigaction before;
        sigaction(numbers[i], &action, &before);
        if (numbers[i] == SIGHUP && before.sa_handler == SIG_IGN) /* under nohup */
            sigaction(SIGHUP, &before, NULL);
    }
}

int interrupting_signal(void) {
    return caught_signal;
}
