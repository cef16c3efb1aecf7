/* An error is whatever ends a command with exit code 2: bad input, a failed write or an interrupt.
 * A solver's failure is a result, and is never an error.
 *
 * A function that meets an error throws it, with longjmp, as libpng and Lua do. Control goes
 * straight back to the innermost try_call. main has the outermost one, and prints the message.
 * Nothing is freed or unlocked on the way, so never throw while holding a lock. If a caller can
 * recover from a failure, return a status to it in place of throwing. */
#ifndef BENCH_SUPPORT_ERRORS_H
#define BENCH_SUPPORT_ERRORS_H

#include "src/fail.h"

#include <stdbool.h>

/* The message of this thread's last error. It is also the mb_error to pass to the library. */
extern _Thread_local mb_error last_error;

/* Calls a function, and returns false if it threw. Catch an error only to save results or release
 * something before throwing it again, or to carry it to another thread or process. */
bool try_call(void (*work)(void *context), void *context);

/* Throws the error that is already in last_error. */
_Noreturn void rethrow(void);

/* Calls a function that saves what can be saved, and then throws the error that is in last_error.
 * If that function throws too, its own error is dropped. */
_Noreturn void rethrow_after(void (*work)(void *context), void *context);

#define THROW(...) (describe_error(&last_error, __VA_ARGS__), rethrow())

/* main calls this when an error has ended the command. What the abandoned functions held is then
 * not reported as leaked. */
void excuse_leaks_at_exit(void);

/* Throws if a library call, which was given &last_error, has failed. */
static inline void check_status(mb_status status) {
    if (status != MB_OK)
        rethrow();
}

#endif
