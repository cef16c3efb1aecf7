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

/* Aligned and kept apart, so that changes elsewhere in the program do not move its speed. */
__attribute__((noinline, aligned(64))) static void churn(pcg32 rng, int turns) {
    volatile uint8_t table[256] = {0};
    for (int i = 0; i < turns; i++) {
        uint32_t draw = pcg32_next(&rng);
        for (int shift = 0; shift < 32; shift += 8)
            table[draw >> shift & 255] += 1;
        if (table[draw % 251] & 1)
            table[draw % 241] ^= 2;
    }
}

int64_t calibration_ns(void) {
    churn(pcg32_seeded(0, 0), 100); /* to fault its pages in */
    /* A new stream each time: the branch predictor would learn a fixed one. */
    int64_t start = wall_clock_ns();
    churn(pcg32_seeded((uint64_t)start, 0), 20000);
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
