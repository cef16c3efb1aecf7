/* Reading the totals from a Callgrind dump, which has one part for each solve. */
#include "bench/measure/callgrind/callgrind.h"

#include <stdlib.h>
#include <string.h>

#define EVENTS_LINE "events: Ir Dr Dw I1mr D1mr D1mw ILmr DLmr DLmw Bc Bcm Bi Bim\n"
#define TOTALS_KEY "totals:"

/* The events are listed in the order of EVENTS_LINE. */
typedef enum {
    INSTRUCTIONS,
    READS,
    WRITES,
    L1_FETCH_MISSES,
    L1_READ_MISSES,
    L1_WRITE_MISSES,
    LL_FETCH_MISSES,
    LL_READ_MISSES,
    LL_WRITE_MISSES,
    CONDITIONAL_BRANCHES,
    CONDITIONAL_MISSES,
    INDIRECT_BRANCHES,
    INDIRECT_MISSES,
    EVENT_COUNT
} event;

/* Callgrind leaves out the zeros at the end of a line. strtod returns 0 for each missing number. */
static void take_totals(char *text, metrics *counts) {
    double totals[EVENT_COUNT];
    for (size_t i = 0; i < EVENT_COUNT; i++)
        totals[i] = strtod(text, &text);
    counts->instructions = totals[INSTRUCTIONS];
    counts->data_reads = totals[READS];
    counts->data_writes = totals[WRITES];
    counts->sim_l1_misses = totals[L1_READ_MISSES] + totals[L1_WRITE_MISSES];
    counts->sim_ll_misses = totals[LL_READ_MISSES] + totals[LL_WRITE_MISSES];
    counts->sim_branch_misses = totals[CONDITIONAL_MISSES] + totals[INDIRECT_MISSES];
}

bool read_dump_part(FILE *dump, metrics *counts) {
    char *line = NULL;
    size_t capacity = 0;
    bool has_our_events = false;
    bool at_totals = false;
    while (!at_totals && getline(&line, &capacity, dump) > 0) {
        has_our_events |= strcmp(line, EVENTS_LINE) == 0;
        at_totals = starts_with(line, TOTALS_KEY);
    }
    bool is_whole = at_totals && has_our_events && strchr(line, '\n');
    if (is_whole)
        take_totals(line + strlen(TOTALS_KEY), counts);
    free(line);
    return is_whole;
}
