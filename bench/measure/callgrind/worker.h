/* A worker's half of counting under Callgrind. callgrind.h is the harness's half.
 *
 * A count must not depend on what the process did before, or on the length of a path or of the
 * environment. So the heap, the stack and the simulated processor all start from a known state. */
#ifndef BENCH_MEASURE_CALLGRIND_WORKER_H
#define BENCH_MEASURE_CALLGRIND_WORKER_H

#include <mazebench/solver.h>
#include <stdbool.h>

/* Returns whether this program was built with Valgrind's header, without which it cannot count. */
bool can_ask_callgrind(void);

/* Uses up every free block, and moves the top of the heap to a round address. */
void settle_heap(void);

/* Starts the simulation, with empty caches, and runs `work` in it. */
void simulate(void (*work)(void *context), void *context);

/* Runs one solve, whose counts become the next part of Callgrind's dump. */
mb_outcome solve_counted(mb_solve_fn *solve, const mb_problem *problem, mb_path *path);

/* These do the same for the MB_RUN of a wrapper. They ignore their context. */
void start_counting(void *context);
void stop_counting(void *context);

#endif
