/* Throwing and catching errors, with setjmp and longjmp. */
#include "bench/support/errors.h"

#include "bench/support/sanitizer.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

_Thread_local mb_error last_error;
static _Thread_local jmp_buf *innermost;
static _Atomic bool has_ended_in_error;

bool try_call(void (*work)(void *context), void *context) {
    jmp_buf here;
    jmp_buf *outer = innermost;
    innermost = &here;
    if (setjmp(here) != 0) {
        innermost = outer;
        return false;
    }
    work(context);
    innermost = outer;
    return true;
}

void rethrow(void) {
    if (!innermost) { /* Only a test runs outside every try_call. */
        fprintf(stderr, "mazebench: %s\n", last_error.message);
        abort();
    }
    longjmp(*innermost, 1);
}

void rethrow_after(void (*work)(void *context), void *context) {
    mb_error first = last_error;
    try_call(work, context);
    last_error = first;
    rethrow();
}

void excuse_leaks_at_exit(void) {
    has_ended_in_error = true;
}

#if SANITIZED
/* LeakSanitizer calls this at exit. */
__attribute__((visibility("default"))) int __lsan_is_turned_off(void) {
    return has_ended_in_error;
}
#endif
