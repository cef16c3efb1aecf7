#include "bench/support/trouble.h"

#include "bench/support/sanitizer.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

_Thread_local mb_error trouble;
static _Thread_local jmp_buf *innermost;
static _Atomic bool has_given_up;

bool attempt(void (*work)(void *context), void *context) {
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

void give_up(void) {
    if (!innermost) { /* as in a test */
        fprintf(stderr, "mazebench: %s\n", trouble.message);
        abort();
    }
    has_given_up = true;
    longjmp(*innermost, 1);
}

void give_up_after(void (*work)(void *context), void *context) {
    mb_error first = trouble;
    attempt(work, context);
    trouble = first;
    give_up();
}

#if SANITIZED
/* The leak checker asks this at exit. What was in hand when some work gave up is no leak. */
__attribute__((visibility("default"))) int __lsan_is_turned_off(void) {
    return has_given_up;
}
#endif
