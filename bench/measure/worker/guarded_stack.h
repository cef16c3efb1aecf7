/* A stack of an exact size with a guard region below it, and calls that run on it.
 *
 * The stack is entered by a context switch, not by a new thread, so no thread data takes part of it
 * and the solver's malloc is the ordinary one. */
#ifndef BENCH_MEASURE_WORKER_GUARDED_STACK_H
#define BENCH_MEASURE_WORKER_GUARDED_STACK_H

#include "bench/support/support.h"

#define LEAST_STACK_BYTES ((size_t)16 << 10)
#define BASE_STACK_BYTES ((size_t)8 << 20) /* the smallest ample stack */
#define MOST_STACK_BYTES ((size_t)1 << 40)

typedef struct {
    char *base; /* the lowest usable byte; the guard lies below */
    size_t size;
    size_t guard_size;
} guarded_stack;

typedef enum {
    OVERFLOW_NONE,
    OVERFLOW_AT_THE_END,
    OVERFLOW_BY_A_LEAP /* a large frame, in code built without stack probes */
} overflow_kind;

/* Maps a stack, whose pages cost nothing until they are touched. On failure, stack_create throws,
 * and try_stack_create returns false with the reason in last_error. */
guarded_stack stack_create(size_t size);
bool try_stack_create(size_t size, guarded_stack *stack);
void stack_destroy(guarded_stack *stack);

/* Makes a fault in the guard set `overflow` and end the process, which must be a child. Any other
 * fault still ends the process by its signal. */
void stack_watch(const guarded_stack *stack, volatile overflow_kind *overflow);

void stack_call(const guarded_stack *stack, void (*function)(void *), void *argument);

/* Returns the bytes from the top of the stack to the deepest byte written since the last
 * stack_wipe. */
size_t stack_used(const guarded_stack *stack);
/* Returns the bytes of the stack's pages that are in memory. Call this before stack_used, which
 * maps a page. */
size_t stack_resident(const guarded_stack *stack);
void stack_wipe(const guarded_stack *stack);

#endif
