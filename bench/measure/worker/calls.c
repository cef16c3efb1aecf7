/* Counting the depth of calls in a plug-in that was built with -finstrument-functions. */
#include "bench/measure/worker/worker.h"

static size_t calls, most_calls;

/* The compiler calls these at each function's entry and exit. They replace glibc's versions, which
 * do nothing. */
// NOLINTBEGIN(bugprone-reserved-identifier)
__attribute__((visibility("default"))) void __cyg_profile_func_enter(void *function, void *caller);
__attribute__((visibility("default"))) void __cyg_profile_func_exit(void *function, void *caller);

void __cyg_profile_func_enter(void *function, void *caller) {
    (void)function;
    (void)caller;
    calls++;
    if (calls > most_calls)
        most_calls = calls;
}

void __cyg_profile_func_exit(void *function, void *caller) {
    (void)function;
    (void)caller;
    calls--;
}
// NOLINTEND(bugprone-reserved-identifier)

void restart_call_count(void) {
    calls = most_calls = 1;
}

size_t take_most_calls(void) {
    size_t most = most_calls > 0 ? most_calls - 1 : 0;
    calls = most_calls = 0;
    return most;
}
