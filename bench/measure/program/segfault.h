/* Telling an overflow from a wild pointer by where the fault was, as a debugger would. */
#ifndef BENCH_MEASURE_PROGRAM_SEGFAULT_H
#define BENCH_MEASURE_PROGRAM_SEGFAULT_H

typedef enum {
    SEGFAULT_UNSEEN, /* none died of one, or the system allows no tracing */
    SEGFAULT_ELSEWHERE,
    SEGFAULT_MAIN_STACK,
    SEGFAULT_THREAD_STACK
} segfault_place;

/* Forks, and returns in the child, which is to become the program. The parent traces it and all
 * that it starts, puts in `place` that of a SIGSEGV that kills any of them, and exits when the
 * child ends.
 */
void fork_under_tracer(volatile segfault_place *place);

#endif
