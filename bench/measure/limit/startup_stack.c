/* Measuring the stack that a real program uses besides its search: to start, and to call printf. */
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

static double measure_printing(void) {
    guarded_stack stack = stack_create(BASE_STACK_BYTES);
    stack_call(&stack, print_numbers, NULL);
    double bytes = (double)stack_used(&stack);
    stack_destroy(&stack);
    return bytes;
}

startup_stack measure_startup_stack(void) {
    startup_stack measured = {.least_start_bytes = INFINITY};
    for (int start = 0; start < PROGRAM_STARTS; start++) {
        double bytes = (double)measure_stack_at_program_start();
        measured.least_start_bytes = fmin(measured.least_start_bytes, bytes);
        measured.most_start_bytes = fmax(measured.most_start_bytes, bytes);
    }
    measured.printing_bytes = measure_printing();
    measured.bytes = ceil((measured.most_start_bytes + measured.printing_bytes) / 1024) * 1024;
    return measured;
}
