/* Trouble is whatever ends a command with exit code 2: bad input, a failed write, an interrupt. A
 * solver's failure is a result, and is never trouble.
 *
 * A function that meets trouble gives up, as libpng and Lua do: control goes straight back to the
 * innermost `attempt`. main has the outermost, and prints the reason. Nothing is freed on the way,
 * so never give up while holding a lock. */
#ifndef BENCH_SUPPORT_TROUBLE_H
#define BENCH_SUPPORT_TROUBLE_H

#include "src/fail.h"

#include <stdbool.h>

/* Why this thread gave up. It is also the mb_error to pass to the library. */
extern _Thread_local mb_error trouble;

/* Returns false if the work gave up. */
bool attempt(void (*work)(void *context), void *context);

/* For the reason that is in `trouble` already. */
_Noreturn void give_up(void);

/* Likewise, after some work to save what can be saved. If that gives up too, it goes untold. */
_Noreturn void give_up_after(void (*work)(void *context), void *context);

#define GIVE_UP(...) (describe_error(&trouble, __VA_ARGS__), give_up())

/* Takes the status of a library call that was given &trouble. */
static inline void insist(mb_status status) {
    if (status != MB_OK)
        give_up();
}

#endif
