/* A stack of an exact size with a guard region below it, and calls that run on it.
 *
 * It is entered by a context switch, not as a thread, so that no thread block takes a share of it
 * and the solver's malloc is the ordinary one. */
#ifndef BENCH_MEASURE_GUARDED_STACK_H
#define BENCH_MEASURE_GUARDED_STACK_H

#include "bench/support/support.h"

#define LEAST_STACK_BYTES ((size_t)16 << 10)
#define MOST_STACK_BYTES ((size_t)1 << 40)

typedef struct {
    char *base; /* the lowest usable byte; the guard lies below */
    size_t size;
} guarded_stack;

/* The pages cost nothing until they are touched. */
bool stack_create(size_t size, guarded_stack *stack, mb_error *error);
void stack_destroy(guarded_stack *stack);

/* For a child process: from now on a fault in the guard sets `overflowed` and ends the process. Any
 * other fault still ends it by its signal. */
void stack_watch(const guarded_stack *stack, volatile bool *overflowed);

void stack_call(const guarded_stack *stack, void (*function)(void *), void *argument);

/* The bytes from the top down to the deepest one written since the last stack_wipe. */
size_t stack_used(const guarded_stack *stack);
void stack_wipe(const guarded_stack *stack);

#endif
