/* From records to a verdict. */
#ifndef BENCH_GATE_GATE_H
#define BENCH_GATE_GATE_H

#include "bench/results/record.h"

/* Whether a solver was wrong or crashed, or a side that was required is not safe. */
bool has_fault(const run_record *record);

#endif
