/* Ctrl-C and other requests to stop. */
#ifndef BENCH_SUPPORT_INTERRUPT_H
#define BENCH_SUPPORT_INTERRUPT_H

#include <stdbool.h>

/* For a command that has something to save first. From now on such a signal is only noted, and the
 * next trial gives up as "interrupted". */
void catch_interrupts(void);

/* The signal that was caught, or 0. */
int interrupting_signal(void);

/* In pairs, around long work that cannot look for the signal, such as making a large maze: it ends
 * the program at once. What was saved before stays, marked as cut short. */
void set_interrupts_fatal(bool fatal);

/* A half-written file to remove if a signal ends the program, or NULL for none. */
void remove_if_interrupted(const char *path);

#endif
