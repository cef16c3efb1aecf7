/* Reading the clocks, and timing the fixed loops that calibrate a run. */
#include "bench/support/clock.h"

#include "src/pcg32.h"

#include <time.h>

static int64_t read_clock(clockid_t which) {
    struct timespec now;
    clock_gettime(which, &now);
    return now.tv_sec * SECOND + now.tv_nsec;
}

int64_t wall_clock_ns(void) {
    return read_clock(CLOCK_MONOTONIC);
}

int64_t cpu_clock_ns(void) {
    return read_clock(CLOCK_PROCESS_CPUTIME_ID);
}

double clock_read_cost_ns(void) {
    const int reads = 20000;
    int64_t start = wall_clock_ns(), end = start;
    for (int i = 0; i < reads; i++)
        end = wall_clock_ns();
    return (double)(end - start) / reads;
}

/* This loop is aligned and never inlined, so that changes elsewhere in the program do not alter its
 * speed. */
__attribute__((noinline, aligned(64))) static void calibration_loop(pcg32 rng, int iterations) {
    volatile uint8_t table[256] = {0};
    for (int i = 0; i < iterations; i++) {
        uint32_t draw = pcg32_next(&rng);
        for (int shift = 0; shift < 32; shift += 8)
            table[draw >> shift & 255] += 1;
        if (table[draw % 251] & 1)
            table[draw % 241] ^= 2;
    }
}

int64_t calibration_ns(void) {
    calibration_loop(pcg32_seeded(0, 0), 100); /* This first call maps the loop's pages in. */
    /* Use a new random stream each time, because the branch predictor would learn a fixed one. */
    int64_t start = wall_clock_ns();
    calibration_loop(pcg32_seeded((uint64_t)start, 0), 20000);
    return wall_clock_ns() - start;
}

double draw_cost_ns(void) {
    const int draws = 4000000;
    int64_t start = wall_clock_ns();
    pcg32 rng = pcg32_seeded((uint64_t)start, 0);
    uint32_t sum = 0;
    for (int i = 0; i < draws; i++)
        sum += pcg32_next(&rng);
    __asm__ volatile("" : : "r"(sum) : "memory"); /* so that the loop is not optimised away */
    return (double)(wall_clock_ns() - start) / draws;
}
