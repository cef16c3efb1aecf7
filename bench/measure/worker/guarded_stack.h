/* A stack of an exact size with a guard region below it, and calls that run on it.
 *
 * It is entered by a context switch, not as a thread, so that no thread block takes a share of it
 * and the solver's malloc is the ordinary one. */
#ifndef BENCH_MEASURE_WORKER_GUARDED_STACK_H
#define BENCH_MEASURE_WORKER_GUARDED_STACK_H

#include "bench/support/support.h"

#define LEAST_STACK_BYTES ((size_t)16 << 10)
#define BASE_STACK_BYTES ((size_t)8 << 20) /* what a stack that must be ample starts from */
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

/* For a child process: from now on a fault in the guard sets `overflow` and ends the process. Any
 * other fault still ends it by its signal. */
void stack_watch(const guarded_stack *stack, volatile overflow_kind *overflow);

void stack_call(const guarded_stack *stack, void (*function)(void *), void *argument);

/* The bytes from the top down to the deepest one written since the last stack_wipe. */
size_t stack_used(const guarded_stack *stack);
/* The bytes of its pages that are in memory. Ask this first: stack_used maps a page. */
size_t stack_resident(const guarded_stack *stack);
void stack_wipe(const guarded_stack *stack);

#endif
