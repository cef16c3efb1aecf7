/* Ctrl-C and other requests to stop. */
#ifndef BENCH_SUPPORT_INTERRUPT_H
#define BENCH_SUPPORT_INTERRUPT_H

#include <stdbool.h>

/* Lets a command save its results before it stops. From now on a request to stop is only recorded,
 * and the next trial throws the error "interrupted". */
void catch_interrupts(void);

/* Returns the signal that was caught, or 0 if none was. */
int interrupting_signal(void);

/* Call this with true before long work that cannot check for a signal, such as making a large maze,
 * and with false afterwards. In between, a signal ends the program at once. Results that were
 * already saved stay, and are marked as cut short. */
void set_interrupts_fatal(bool fatal);

/* Names a half-written file to remove if a signal ends the program. NULL names no file. */
void remove_if_interrupted(const char *path);

#endif
