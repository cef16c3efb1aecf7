#include "bench/measure/limit/safe_side.h"

#include "bench/measure/worker/guarded_stack.h"
#include "bench/measure/worker/host.h"

#include <math.h>
#include <stdio.h>

static void print_numbers(void *unused) {
    (void)unused;
    static char text[64];
    volatile double number = 0.5; /* so that the compiler leaves the work to the library */
    snprintf(text, sizeof text, "%d %f", (int)number, number);
}

static bool measure_printing(double *bytes, mb_error *error) {
    guarded_stack stack;
    if (!stack_create(BASE_STACK_BYTES, &stack, error))
        return false;
    stack_call(&stack, print_numbers, NULL);
    *bytes = (double)stack_used(&stack);
    stack_destroy(&stack);
    return true;
}

bool measure_allowance(allowance *measured, mb_error *error) {
    *measured = (allowance){.least_start_bytes = INFINITY};
    for (int start = 0; start < PROGRAM_STARTS; start++) {
        size_t bytes;
        if (!measure_program_start(&bytes, error))
            return false;
        measured->least_start_bytes = fmin(measured->least_start_bytes, (double)bytes);
        measured->most_start_bytes = fmax(measured->most_start_bytes, (double)bytes);
    }
    if (!measure_printing(&measured->printing_bytes, error))
        return false;
    measured->bytes = ceil((measured->most_start_bytes + measured->printing_bytes) / 1024) * 1024;
    return true;
}
