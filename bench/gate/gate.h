/* From records to a verdict. docs/comparing.md gives the rules. */
#ifndef BENCH_GATE_GATE_H
#define BENCH_GATE_GATE_H

#include "bench/results/record.h"

/* From the mildest to the gravest. */
typedef enum {
    GATE_PASSED,
    GATE_UNDECIDED, /* a race could not tell */
    GATE_BLIND,     /* it could not compare what it was asked to; an mb_error says why */
    GATE_FAILED
} gate_verdict;

static inline gate_verdict graver(gate_verdict one, gate_verdict other) {
    return one > other ? one : other;
}

/* On all that a run holds: wrong or crashed solvers, a required side, a race and claims. */
gate_verdict judge_run(const run_record *record, mb_error *error);

#endif
