/* A wrapper whose search has known costs, and whose set-up has far larger ones with -DCOSTLY. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <mazebench/wrap.h>

#ifndef RUNS
#define RUNS 1
#endif
#ifndef ANSWER
#define ANSWER 1
#endif

static void *volatile kept;

/* It is static and has one caller, so a compiler would like to merge it into the wrapper. */
static void search(void) {
    volatile char frame[20000];
    for (size_t i = 0; i < sizeof frame; i++)
        frame[i] = 1;
    kept = malloc(1000);
    free(kept);
}

#ifdef COSTLY
static void spend(void) {
    volatile char frame[1 << 20];
    for (size_t i = 0; i < sizeof frame; i += 64)
        frame[i] = 1;
    kept = malloc(1 << 20);
    memset(kept, 1, 1 << 20);
    free(kept);
    usleep(COSTLY);
}
#else
static void spend(void) {
}
#endif

MB_WRAP(costs) {
#ifdef COSTLY
    char grid[700][700];
#else
    char grid[9][9];
#endif
    MB_FILL(grid, 0, 1);
    spend();
    for (int run = 0; run < RUNS; run++)
        MB_RUN(search());
    spend();
    return ANSWER;
}
