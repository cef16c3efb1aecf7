/* Ctrl-C and other requests to stop, for commands that have something to save first. */
#ifndef BENCH_SUPPORT_INTERRUPT_H
#define BENCH_SUPPORT_INTERRUPT_H

/* From now on such a signal is only noted, and the next trial fails as "interrupted". */
void catch_interrupts(void);

/* The signal that was caught, or 0. */
int interrupting_signal(void);

#endif
